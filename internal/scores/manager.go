package scores

import (
	"cmp"
	"context"

	"former/internal/league"
	"former/puzzle"
)

// Rules returns a server's rules.
func (s *Service) Rules(ctx context.Context, server string) (league.Rules, error) {
	return s.store.Rules(ctx, server)
}

// ChangeRules stores what change makes of a server's rules, and returns the result.
func (s *Service) ChangeRules(ctx context.Context, server string, change func(*league.Rules)) (league.Rules, error) {
	rules, err := s.store.ChangeRules(ctx, server, change)
	return rules, notStored(err)
}

// Set replaces a player's tries for any date up to today, on behalf of a server's manager, and returns the
// date's par. A try below even a predicted par is refused, so that Set never swaps a score for nothing.
func (s *Service) Set(ctx context.Context, r Request, try league.Try, name string) (league.Par, error) {
	if try.Date > puzzle.DateAt(r.Sent) {
		return league.Par{}, league.ErrFuture
	}
	if err := league.CheckMoves(try.Moves); err != nil {
		return league.Par{}, err
	}
	par, err := s.par(ctx, league.Try{Player: r.Player, Date: try.Date}) // any search takes the manager's turn at the solver
	switch {
	case err != nil:
		return par, err
	case !par.Allows(try.Moves):
		return par, league.BelowParError{Date: try.Date, Moves: try.Moves, Par: par}
	}
	s.overrides.note(try.Player)
	return par, notStored(s.store.SetTry(ctx, r, try, name))
}

// IsNew reports whether a server's league has yet to begin: the server has had no
// post, has the default rules, and has no score on a date that is closed.
func (s *Service) IsNew(ctx context.Context, server string, today puzzle.Date) (bool, error) {
	activity, activityErr := s.store.Activity(ctx, server)
	rules, err := s.store.Rules(ctx, server)
	hasPast := len(activity.Posted) > 0 || len(activity.Played) > 0 && activity.Played[0] < league.FirstOpen(today)
	return !hasPast && rules == league.DefaultRules, cmp.Or(activityErr, err)
}
