package league

import (
	"context"

	"former/internal/discord/api"
	"former/internal/discord/bot"
	"former/internal/discord/message"
	"former/internal/league/scores"
	"former/internal/wording"
)

// confirmPrefix starts the id of the button that confirms an import. The rest is the id of the command's interaction.
const confirmPrefix = "sheet:import:"

var sheetWords = wording.Load[struct {
	Export struct {
		Own, Server  wording.Counted
		None, Zipped string
	}
	Progress struct {
		Waiting                  string
		Reading, Solving, Saving wording.Phrase
	}
	Scores, Players wording.Counted
	Import          struct {
		Ask, Done                wording.Phrase
		Better, Known, Skipped   wording.Counted
		Button, Nothing, Channel string
	}
	Refused struct {
		File, Unfetched, Expired, Unread, Closed, Slow, Stopped string
		More                                                    wording.Phrase
	}
}]("league-sheet")

// sheetFeature declares /former-league export and import, and their buttons.
func sheetFeature(does actionMaker, leagues *scores.Service) ([]bot.Command, []bot.Button) {
	imports := newImports()
	// The button has an action of its own, since newRequest refuses an id that parsePress does not know.
	confirm := bot.Action{Place: bot.Replacing, Answer: func(ctx context.Context, pressed *bot.Request) (message.Draft, error) {
		return asManager(inLeague(imports.confirm))(&request{Request: pressed, scores: leagues}, ctx)
	}}
	// export is not wrapped in inLeague, so that data can be taken out where the league is off.
	return []bot.Command{
		{Name: "export", Action: does(nil, (*request).export)},
		{Name: "import", Action: does(nil, asManager(inLeague(imports.offer))), Options: []bot.Option{{Name: "file", Type: api.AttachmentOption}}},
	}, []bot.Button{{Prefix: confirmPrefix, Action: confirm}}
}
