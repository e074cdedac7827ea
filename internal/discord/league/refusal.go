package bot

import (
	"context"
	"errors"

	"former/internal/discord/api"
	"former/internal/discord/message"
	"former/internal/league"
	"former/internal/league/scores"
)

func (r *request) leagueRefusals() *message.LeagueRefusals { return r.playerLanguage.LeagueRefusals() }

// answerChange is [request.answer] for work that the league may refuse.
func (r *request) answerChange(place api.Place, do work) error {
	return r.answer(place, func(ctx context.Context) (message.Draft, error) {
		m, err := do(ctx)
		if why, ok := r.explainLeague(r.playerLanguage, err); ok {
			err = refusal(why)
		}
		return m, err
	})
}

// refuseChange gives the reason for one of the league's own errors.
func (r *request) refuseChange(err error) error {
	why, _ := r.explainLeague(r.playerLanguage, err)
	return r.refuse(why)
}

// explainLeague reports false for an error that is not the league's. It logs a failure of the store.
func (b *Bot) explainLeague(l message.Language, err error) (why string, ok bool) {
	if err == nil || errors.Is(err, context.Canceled) {
		return "", false
	}
	if below, ok := errors.AsType[league.BelowParError](err); ok {
		return belowPar(l, below), true
	}
	if errors.Is(err, scores.ErrNotStored) {
		b.Log.Error("a player's change to the league is lost", "error", err)
	}
	w := l.LeagueRefusals()
	for _, known := range []struct {
		err error
		why string
	}{
		{league.ErrNoResult, w.Moves.None},
		{league.ErrSeveralResults, w.Moves.Several},
		{league.ErrNoMoves, w.Moves.Few},
		{league.ErrTooManyMoves, w.Moves.Many.With(league.MostMoves)},
		{league.ErrTooManyTries, w.Moves.Tries.With(league.MostTries)},
		{league.ErrClosed, w.Date.Closed},
		{league.ErrFuture, w.Date.Future},
		{scores.ErrNoScore, w.Change.Missing},
		{scores.ErrNotStored, w.Change.Unsaved},
	} {
		if errors.Is(err, known.err) {
			return known.why, true
		}
	}
	return "", false
}

func belowPar(l message.Language, e league.BelowParError) string {
	return l.LeagueRefusals().Moves.Below.With(e.Moves, l.Date(e.Date), e.Par.LowerBound)
}
