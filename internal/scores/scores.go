// Package scores runs the servers' leagues. It checks players' reports by the rules
// of package league, keeps the tries in the store, and works out tables from them.
package scores

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"golang.org/x/sync/semaphore"

	"former/internal/dates"
	"former/internal/league"
	"former/internal/store"
	"former/puzzle"
)

// ErrNotStored is wrapped by the error of a change that the store did not take.
var ErrNotStored = errors.New("the change could not be stored")

// ErrUnmarked means that help could not be marked, and that the mark may have cost the player points.
var ErrUnmarked = errors.New("the help could not be marked")

// ErrNoScore means that the score to be changed is not there.
var ErrNoScore = errors.New("there is no such score")

// ErrTold means that a score has been announced already.
var ErrTold = errors.New("the score has been announced")

// A Service is safe for several goroutines.
type Service struct {
	store     *store.Store
	calendar  *dates.Calendar
	overrides overrides

	solving *semaphore.Weighted // held while solving a date whose par the store lacks
	ranking *semaphore.Weighted // held while working out a table
}

// New returns the leagues in a store. The calendar may be nil if scores are only to be deleted.
func New(st *store.Store, calendar *dates.Calendar) *Service {
	return &Service{store: st, calendar: calendar, overrides: newOverrides(), solving: semaphore.NewWeighted(1), ranking: semaphore.NewWeighted(1)}
}

// A Request is the interaction or message behind a change.
type Request = store.Request

// Table returns a server's standings in the period that holds date.
func (s *Service) Table(ctx context.Context, server string, period league.Period, date puzzle.Date) (league.Table, error) {
	table, unsolved, err := s.rank(ctx, server, period, date, nil)
	if len(unsolved) == 0 {
		return table, err
	}
	pars, err := s.solve(ctx, unsolved) // outside s.ranking, so that no other table waits for the solver
	if err != nil {
		return league.Table{}, err
	}
	table, _, err = s.rank(ctx, server, period, date, pars)
	return table, err
}

// rank works out a table from the stored pars and extraPars, and returns the dates that have neither.
// Only one table is worked out at a time, which bounds the memory and leaves a core to scores and posts.
func (s *Service) rank(ctx context.Context, server string, period league.Period, date puzzle.Date, extraPars map[puzzle.Date]league.Par,
) (table league.Table, unsolved []puzzle.Date, err error) {
	if err := s.ranking.Acquire(ctx, 1); err != nil {
		return league.Table{}, nil, err
	}
	defer s.ranking.Release(1)
	h, err := s.store.HistorySince(ctx, server, period.Start(date))
	if err != nil {
		return league.Table{}, nil, err
	}
	maps.Copy(h.Pars, extraPars)
	return h.Table(period, date), h.Unsolved(), nil
}

// Servers returns the servers that have players.
func (s *Service) Servers(ctx context.Context) ([]string, error) { return s.store.LeagueServers(ctx) }

// View returns a server's league as a player sees it.
func (s *Service) View(ctx context.Context, server, player string, today puzzle.Date) (league.View, error) {
	own, err := s.store.PlayerHistory(ctx, server, player)
	if err == nil {
		err = s.addPars(ctx, own)
	}
	if err != nil {
		return league.View{}, err
	}
	set, err := s.store.TriesByManager(ctx, server, player)
	if err != nil {
		return league.View{}, err
	}
	open, err := s.standings(ctx, server, today-1, today)
	view := league.View{Profile: own.Profile(player, today), Today: open.Standing(player, today), Yesterday: open.Standing(player, today-1)}
	for _, score := range view.Scores {
		if slices.Contains(set, score.Try) {
			view.ByManager = append(view.ByManager, score)
		}
	}
	return view, err
}

func (s *Service) Standing(ctx context.Context, server, player string, date puzzle.Date) (league.Standing, error) {
	h, err := s.standings(ctx, server, date, date)
	return h.Standing(player, date), err
}

// standings returns the history that the standings on a few dates need. That is
// the dates' whole weeks where only a week's best days give points.
func (s *Service) standings(ctx context.Context, server string, from, through puzzle.Date) (league.History, error) {
	h, err := s.history(ctx, server, from, through)
	if err != nil || h.Rules.Best == league.DaysInWeek {
		return h, err
	}
	return s.history(ctx, server, league.Week.Start(from), league.Week.End(through))
}

// Tell returns the sender's standing on an open date, for announcing to a channel. It
// gives ErrTold if that score has been announced before.
func (s *Service) Tell(ctx context.Context, r Request, date puzzle.Date) (league.Standing, error) {
	if err := CheckDate(r, date); err != nil {
		return league.Standing{}, err
	}
	standing, err := s.Standing(ctx, r.Server, r.Player, date)
	if err != nil || standing.Score.Moves == 0 {
		return league.Standing{}, cmp.Or(err, ErrNoScore)
	}
	if first, err := s.store.MarkTold(ctx, r, standing.Score.Try); err != nil || !first {
		return league.Standing{}, cmp.Or(notStored(err), ErrTold)
	}
	return standing, nil
}

// Shown records that a player who asks in a server is shown a move of a date's board, so that the player's later scores for
// that date are marked as helped, in every server. The error is [ErrUnmarked] if the move must not be shown.
func (s *Service) Shown(ctx context.Context, server, player string, date puzzle.Date) error {
	if date < league.FirstOpen(puzzle.Today()) {
		return nil
	}
	err := s.store.SaveShown(ctx, player, date, time.Now())
	if err == nil {
		return nil
	}
	if costs, unknown := s.store.MarkWouldCost(ctx, server, player, date); costs || unknown != nil {
		return fmt.Errorf("%w: %w", ErrUnmarked, err)
	}
	return err
}

// ToggleReminder turns the sender's reminder on in a channel, or off, and reports
// whether the reminder is now on.
func (s *Service) ToggleReminder(ctx context.Context, r Request, channel string) (on bool, err error) {
	on, err = s.store.ToggleReminder(ctx, r, channel)
	return on, notStored(err)
}

// Forget deletes a player's data in every server, and reports whether there was any. No message that the player
// wrote until when is read afterwards. With [store.ErrInCopies] the data is deleted, but may remain in a backup.
func (s *Service) Forget(ctx context.Context, player string, when time.Time) (found bool, err error) {
	if found, err = s.store.ForgetPlayer(ctx, player, when); errors.Is(err, store.ErrInCopies) {
		return found, err
	}
	return found, notStored(err)
}

// RemoveScore deletes a player's score for any date, on behalf of a server's manager.
func (s *Service) RemoveScore(ctx context.Context, r Request, player string, date puzzle.Date) (found bool, err error) {
	s.overrides.note(player)
	found, err = s.store.RemoveTries(ctx, r, player, date)
	return found, notStored(err)
}

// RemovePlayer deletes a player's data in one server, on behalf of the server's manager.
func (s *Service) RemovePlayer(ctx context.Context, r Request, player string) (found bool, err error) {
	s.overrides.note(player)
	found, err = s.store.RemovePlayer(ctx, r, player)
	return found, notStored(err)
}

// notStored wraps a failure of the store in ErrNotStored. ErrTooManyTries is a
// refusal, and is returned unwrapped.
func notStored(err error) error {
	if err == nil || errors.Is(err, league.ErrTooManyTries) || errors.Is(err, ErrNotStored) {
		return err
	}
	return fmt.Errorf("%w: %w", ErrNotStored, err)
}
