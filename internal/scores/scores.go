// Package scores runs the servers' leagues. It checks players' reports by the rules
// of package league, keeps the tries in the store, and works out tables from them.
package scores

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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

// Servers returns the servers that have players.
func (s *Service) Servers(ctx context.Context) ([]string, error) { return s.store.LeagueServers(ctx) }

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
