package league

import (
	"context"

	"former/internal/discord/bot"
	"former/internal/discord/message"
	"former/internal/league"
	"former/internal/league/scores"
	"former/puzzle"
)

// recordMessage answers the command in a message's menu. The score gets the date of the message.
func (r *request) recordMessage(ctx context.Context) (message.Draft, error) {
	m := r.Message
	moves, err := league.ReadNumber(m.Text)
	switch {
	case m.Author != r.User || m.FromBot:
		err = bot.Refusal(r.refusals().Message.Others)
	case m.Forwarded:
		err = bot.Refusal(r.refusals().Message.Forwarded)
	case err == nil:
		return r.enter(ctx, scores.Report{Date: puzzle.DateAt(m.Time), Moves: moves, Source: m.ID, Written: m.Time})
	}
	return message.Draft{}, err
}

func (r *request) submitScore(ctx context.Context) (message.Draft, error) {
	moves, err := league.ReadNumber(r.Text)
	if err != nil {
		return message.Draft{}, err
	}
	return r.enter(ctx, r.report(r.Today, moves))
}

func (r *request) correctedMoves() (int, error) { return league.ReadNumber(r.Text) }
