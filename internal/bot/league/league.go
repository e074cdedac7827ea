// Package league is the league in Discord: /former-league, and the ways to enter a score.
// To add a command, declare the command in Feature, and word it in wording's command.yaml.
package league

import (
	"context"

	"former/internal/bot"
	"former/internal/discord"
	"former/internal/league"
	"former/internal/message"
	"former/internal/scores"
	"former/puzzle"
)

// A request is a use of one of the league's commands or buttons.
type request struct {
	*bot.Request
	scores *scores.Service
	sheets *sheets
	press  press // zero for a command
}

type handler func(*request, context.Context) (message.Draft, error)

// Feature declares the league's commands and buttons, and the option with which /former enters a score.
func Feature(leagues *scores.Service) (_ bot.Feature, scoreOption bot.Option) {
	shared := newSheets()
	does := func(place func(*bot.Request) discord.Place, handle handler) bot.Action {
		return bot.Action{Place: place, Answer: func(ctx context.Context, asked *bot.Request) (message.Draft, error) {
			r, err := newRequest(asked, leagues)
			if err != nil {
				return message.Draft{}, err
			}
			r.sheets = shared
			m, err := handle(r, ctx)
			return m, worded(r.Log, r.PlayerLanguage, err)
		}}
	}
	public := func(*bot.Request) discord.Place { return discord.Public }

	// forget, remove and export are not wrapped in inLeague, so that data can be deleted or taken out where the league is off.
	feature := bot.Feature{
		Commands: []bot.Command{
			{Name: "former-league", Subcommands: []bot.Command{
				{Name: "table", Action: does(bot.PublicIfAsked, inLeague((*request).table)), Options: []bot.Option{
					{Name: "period", Type: discord.TextOption, Choices: bot.Choices(league.Periods...)},
					{Name: "date", Type: discord.TextOption, Suggest: bot.SuggestDates},
					{Name: "by", Type: discord.TextOption, Choices: bot.Choices(rankings...)},
					{Name: "public", Type: discord.BoolOption},
				}},
				{Name: "me", Action: does(nil, inLeague((*request).me)), Options: []bot.Option{{Name: "player", Type: discord.UserOption}}},
				{Name: "remind", Action: does(nil, inLeague((*request).remind))},
				{Name: "rules", Action: does(nil, inLeague((*request).rules)), Options: []bot.Option{
					{Name: "days", Type: discord.TextOption, Suggest: bot.SuggestDays},
					{Name: "best", Type: discord.IntegerOption},
					{Name: "helped", Type: discord.BoolOption},
					{Name: "reminder", Type: discord.TextOption},
				}},
				{Name: "set", Action: does(nil, inLeague(asManager((*request).set))), Options: []bot.Option{
					{Name: "player", Type: discord.UserOption, Required: true},
					{Name: "score", Type: discord.IntegerOption, Required: true},
					{Name: "date", Type: discord.TextOption, Suggest: bot.SuggestDates},
				}},
				{Name: "forget", Action: does(nil, (*request).askToForget)},
				{Name: "remove", Action: does(nil, asManager((*request).remove)), Options: []bot.Option{
					{Name: "player", Type: discord.UserOption},
					{Name: "guest", Type: discord.TextOption, Suggest: suggestPlayers(leagues, league.IsGuest)},
					{Name: "date", Type: discord.TextOption, Suggest: bot.SuggestDates},
				}},
				{Name: "merge", Action: does(nil, inLeague(asManager((*request).askToMerge))), Options: []bot.Option{
					{Name: "from", Type: discord.TextOption, Required: true, Suggest: suggestPlayers(leagues, func(string) bool { return true })},
					{Name: "into", Type: discord.UserOption, Required: true},
				}},
				{Name: "export", Action: does(nil, (*request).export), Options: []bot.Option{
					{Name: "format", Type: discord.TextOption, Choices: bot.Choices(asWorkbook, asCSV)},
				}},
				{Name: "import", Action: does(nil, inLeague(asManager((*request).offerImport))), Options: []bot.Option{
					{Name: "file", Type: discord.AttachmentOption},
				}},
			}},
			{Name: "Record Former score", Action: does(nil, inLeague((*request).recordMessage)), Form: pictureForm, OnMessage: true},
		},
		Buttons: []bot.Button{
			{Prefix: enterScore.prefix(), Action: does(nil, inLeague((*request).submitScore)), Form: scoreForm},
			{Prefix: enterPicture.prefix(), Action: does(nil, inLeague((*request).submitPicture))},
			{Prefix: correctScore.prefix(), Action: does(bot.Replacing, inLeague((*request).correct)), Form: scoreForm},
			{Prefix: withdrawScore.prefix(), Action: does(bot.Replacing, inLeague((*request).withdraw))},
			{Prefix: askForYesterday.prefix(), Action: does(bot.Replacing, inLeague((*request).askToMove))},
			{Prefix: askForToday.prefix(), Action: does(bot.Replacing, inLeague((*request).askToMove))},
			{Prefix: moveTry.prefix(), Action: does(bot.Replacing, inLeague((*request).moveAsAsked))},
			{Prefix: enterYesterday.prefix(), Action: does(bot.Replacing, inLeague((*request).enterYesterday))},
			{Prefix: countGame.prefix(), Action: does(nil, inLeague((*request).countGame))},
			{Prefix: tellChannel.prefix(), Action: does(public, inLeague((*request).tellChannel))},
			{Prefix: turnPage.prefix(), Action: does(bot.Replacing, inLeague((*request).table))},
			{Prefix: showOwnPage.prefix(), Action: does(bot.Replacing, inLeague((*request).me))},
			{Prefix: showRival.prefix(), Action: does(bot.Replacing, inLeague((*request).me))},
			{Prefix: toggleReminder.prefix(), Action: does(nil, inLeague((*request).remind))},
			{Prefix: forgetPlayer.prefix(), Action: does(bot.Replacing, (*request).forget)},
			{Prefix: removePlayer.prefix(), Action: does(bot.Replacing, asManager((*request).removePlayer))},
			{Prefix: confirmImport.prefix(), Action: does(bot.Replacing, inLeague(asManager((*request).confirmImport)))},
			{Prefix: pickMember.prefix(), Action: does(bot.Replacing, inLeague(asManager((*request).pickMember)))},
			{Prefix: showNames.prefix(), Action: does(bot.Replacing, inLeague(asManager((*request).showNames)))},
			{Prefix: takeSuggestions.prefix(), Action: does(bot.Replacing, inLeague(asManager((*request).takeSuggestions)))},
			{Prefix: mergePlayers.prefix(), Action: does(bot.Replacing, inLeague(asManager((*request).merge)))},
			{Prefix: undoImport.prefix(), Action: does(bot.Replacing, asManager((*request).undoImport))},
		},
	}
	// The option has no least or greatest value, so that the bot can give the reason for a refusal.
	return feature, bot.Option{Name: "score", Type: discord.IntegerOption, Action: new(does(nil, inLeague((*request).scoreOption)))}
}

func newRequest(asked *bot.Request, leagues *scores.Service) (*request, error) {
	press, known := parsePress(asked.CustomID)
	if asked.CustomID != "" && !known {
		return nil, asked.UnknownButton()
	}
	return &request{Request: asked, scores: leagues, press: press}, nil
}

// change returns the request in the form that package scores takes.
func (r *request) change() scores.Request {
	return scores.Request{ID: r.ID, Server: r.Server, Player: r.User, Name: r.Name, Sent: r.Time}
}

// checkLeague refuses a request from a direct message, or from a server whose league is off.
func (r *request) checkLeague() error {
	switch {
	case r.Server == "":
		return bot.Refusal(r.refusals().Place.Direct)
	case !r.Channels.League(r.Server):
		return bot.Refusal(r.refusals().Place.Off)
	}
	return nil
}

// inLeague wraps a handler that needs a server with a league. If the server has the commands but
// not the bot, the answer to a command also gives the link that invites the bot, if there is room.
func inLeague(handle handler) handler {
	return func(r *request, ctx context.Context) (m message.Draft, err error) {
		if err := r.checkLeague(); err != nil {
			return m, err
		}
		r.Today = puzzle.DateAt(r.Time) // the date when the player acted, even if midnight has passed since
		if m, err = handle(r, ctx); err != nil || r.CustomID != "" || !r.Channels.StillLacksBot(discord.Urgent(ctx), r.Server) {
			return m, err
		}
		invited := m
		if invited.Add(message.Small(refusalWords.In(r.Language()).Invitation.With(r.Invitation()))); invited.Fits() {
			return invited, nil
		}
		return m, nil
	}
}

// asManager requires Manage Server. It also wraps buttons, since a member may lose
// the permission before pressing.
func asManager(handle handler) handler {
	return func(r *request, ctx context.Context) (message.Draft, error) {
		switch {
		case r.Server == "":
			return message.Draft{}, bot.Refusal(r.refusals().Place.Direct)
		case !r.Permissions.Has(discord.ManageServer):
			return message.Draft{}, bot.Refusal(r.refusals().Change.Manager)
		}
		return handle(r, ctx)
	}
}
