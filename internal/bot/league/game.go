package league

import (
	"context"
	"slices"
	"time"

	"former/internal/bot"
	"former/internal/discord"
	"former/internal/league"
	"former/internal/message"
	"former/internal/scores"
	"former/internal/wording"
	"former/puzzle"
)

// OfferToCount returns the button that counts a finished game as its player's score. It
// returns none where there is no league, or if the date is not open.
func OfferToCount(asked *bot.Request, date puzzle.Date, moves int) []discord.Button {
	r := &request{Request: asked}
	if r.checkLeague() != nil || league.CheckDate(date, r.Today) != nil {
		return nil
	}
	// The game is dated just before its review, whose better clicks count as help only for later games.
	count := press{Action: countGame, Date: date, Moves: moves, Source: r.ID, Written: time.Now().UnixMilli() - 1, Player: r.User}
	return []discord.Button{count.button(scoreWords.In(r.Language()).Game.Count.With(wording.Moves(r.Language(), moves)))}
}

// countGame enters a reviewed game. The button reports the same source at every press, so a second press adds no try.
func (r *request) countGame(ctx context.Context) (message.Draft, error) {
	p := r.press
	if p.Player != r.User {
		return message.Draft{}, bot.Refusal(scoreWords.In(r.PlayerLanguage).Game.Others)
	}
	return r.enter(ctx, scores.Report{Date: p.Date, Moves: p.Moves, Source: p.Source, Written: time.UnixMilli(p.Written)})
}

// OfferAgain returns the button of [OfferToCount] from the message whose button was pressed, if the game is
// the presser's. A new offer would be dated after the review's better clicks, and so would be marked as helped.
func OfferAgain(r *bot.Request) []discord.Button {
	return slices.DeleteFunc(slices.Clone(r.Message.Buttons), func(b discord.Button) bool {
		p, ok := parsePress(b.ID)
		return !ok || p.Action != countGame || p.Player != r.User
	})
}
