package league

import (
	"context"
	"errors"
	"log/slog"

	"former/internal/bot"
	"former/internal/league"
	"former/internal/scores"
	"former/internal/wording"
)

var refusalWords = wording.Load[refusals]("league-refusal")

type refusals struct {
	Place struct{ Direct, Off string }
	Moves struct {
		None, Several, Unclear, Other, Few string
		Many, Tries, Below                 wording.Phrase
	}
	Date struct {
		Closed, Future   string
		Yesterday, Other wording.Phrase
	}
	Message    struct{ Others, Forwarded string }
	Change     struct{ Unsaved, Missing, Unknown, Several, Manager, Mixed string }
	Invitation wording.Phrase
}

func (r *request) refusals() *refusals { return refusalWords.In(r.PlayerLanguage) }

// worded turns one of the league's own errors into a [bot.Refusal], and returns any
// other error as it is. A failure of the store is also logged.
func worded(log *slog.Logger, l wording.Language, err error) error {
	if err == nil || errors.Is(err, context.Canceled) {
		return err
	}
	w := refusalWords.In(l)
	if below, ok := errors.AsType[league.BelowParError](err); ok {
		return bot.Refusal(w.Moves.Below.With(below.Moves, wording.Date(l, below.Date), below.Par.LowerBound))
	}
	if errors.Is(err, scores.ErrNotStored) {
		log.Error("a player's change to the league is lost", "error", err)
	}
	for _, known := range []struct {
		err error
		why string
	}{
		{league.ErrNoResult, w.Moves.None},
		{league.ErrSeveralResults, w.Moves.Several},
		{league.ErrUnclear, w.Moves.Unclear},
		{league.ErrOtherGame, w.Moves.Other},
		{league.ErrNoMoves, w.Moves.Few},
		{league.ErrTooManyMoves, w.Moves.Many.With(league.MostMoves)},
		{league.ErrTooManyTries, w.Moves.Tries.With(league.MostTries)},
		{league.ErrClosed, w.Date.Closed},
		{league.ErrFuture, w.Date.Future},
		{scores.ErrNoScore, w.Change.Missing},
		{scores.ErrNoPlayer, w.Change.Unknown},
		{scores.ErrSeveralPlayers, w.Change.Several},
		{scores.ErrNotStored, w.Change.Unsaved},
	} {
		if errors.Is(err, known.err) {
			return bot.Refusal(known.why)
		}
	}
	return err
}
