package scores

import (
	"cmp"
	"context"
	"time"

	"former/internal/league"
	"former/internal/store"
	"former/puzzle"
)

// longestDelay is how long Discord lets an interaction be answered. A request may
// change a date that has closed since the request was sent, but only within this time.
const longestDelay = 15 * time.Minute

// A Report is a game as a player reports it.
type Report struct {
	Date  puzzle.Date
	Moves int

	Source  string    // the interaction or message that holds the number
	Written time.Time // the score is marked as helped if the player was shown a move before this time
}

func (r Report) by(player string) store.Entry {
	return store.Entry{Try: league.Try{Player: player, Date: r.Date, Moves: r.Moves}, Source: r.Source, Sent: r.Written}
}

// Enter adds to the sender's tries, and reports whether the try counts. A try
// below the par of a predicted board is kept aside.
func (s *Service) Enter(ctx context.Context, r Request, report Report) (counts bool, err error) {
	entry := report.by(r.Player)
	par, err := s.check(ctx, r, entry.Try)
	if err != nil {
		return false, err
	}
	return par.Allows(entry.Moves), notStored(s.store.AddTry(ctx, r, entry))
}

// Correct replaces all the sender's tries for a date with the reported try.
func (s *Service) Correct(ctx context.Context, r Request, report Report) error {
	entry := report.by(r.Player)
	if _, err := s.check(ctx, r, entry.Try); err != nil {
		return err
	}
	s.overrides.note(r.Player)
	return notStored(s.store.ReplaceTries(ctx, r, entry))
}

// Withdraw deletes the sender's tries for a date, and reports whether there were any.
func (s *Service) Withdraw(ctx context.Context, r Request, date puzzle.Date) (found bool, err error) {
	if err := CheckDate(r, date); err != nil {
		return false, err
	}
	return s.RemoveScore(ctx, r, r.Player, date)
}

// Move gives a date to the sender's try that has the given source. It returns the try's number of moves, and the date that the try had.
func (s *Service) Move(ctx context.Context, r Request, source string, to puzzle.Date) (moves int, from puzzle.Date, err error) {
	moved, from, err := s.moved(ctx, r, source, to)
	if err != nil || from == to {
		return moved.Moves, from, err
	}
	found, err := s.store.ChangeTry(ctx, r.Server, moved)
	if err == nil && !found {
		return 0, 0, ErrNoScore
	}
	return moved.Moves, from, notStored(err)
}

// CheckMove refuses what [Service.Move] would refuse, and changes nothing.
func (s *Service) CheckMove(ctx context.Context, r Request, source string, to puzzle.Date) (moves int, err error) {
	moved, _, err := s.moved(ctx, r, source, to)
	return moved.Moves, err
}

// moved returns the sender's try from a source as the try would be on another date, and the date that the try has.
func (s *Service) moved(ctx context.Context, r Request, source string, to puzzle.Date) (entry store.Entry, from puzzle.Date, err error) {
	if err := CheckDate(r, to); err != nil {
		return entry, 0, err
	}
	if entry, err = s.openEntry(ctx, r, source); err != nil || entry.Player != r.Player {
		return entry, 0, cmp.Or(err, ErrNoScore)
	}
	from, entry.Date = entry.Date, to
	_, err = s.check(ctx, r, entry.Try)
	return entry, from, err
}

// CheckDate refuses a date that was not open when the request was sent.
func CheckDate(r Request, date puzzle.Date) error {
	if date < firstOpen(r) {
		return league.ErrClosed
	}
	return league.CheckDate(date, puzzle.DateAt(r.Sent))
}

func firstOpen(r Request) puzzle.Date {
	return league.FirstOpen(max(puzzle.DateAt(r.Sent), puzzle.DateAt(time.Now().Add(-longestDelay))))
}

// openEntry returns the try with the given source if the try's date is open, and otherwise the zero Entry.
func (s *Service) openEntry(ctx context.Context, r Request, source string) (store.Entry, error) {
	entry, err := s.store.Entry(ctx, r.Server, source, firstOpen(r))
	return entry, notStored(err)
}

// check refuses a try that breaks the league's rules, and otherwise returns the par of the try's date.
func (s *Service) check(ctx context.Context, r Request, try league.Try) (league.Par, error) {
	if err := cmp.Or(CheckDate(r, try.Date), league.CheckMoves(try.Moves)); err != nil {
		return league.Par{}, err
	}
	par, err := s.par(ctx, try)
	if err != nil {
		return league.Par{}, err
	}
	return par, league.CheckPar(try, par)
}

// par returns the par of a try's date. Tables read the store, so par also stores a
// par that the store lacks, as after a full disk or a restored backup.
func (s *Service) par(ctx context.Context, try league.Try) (league.Par, error) {
	p, err := s.calendar.Solved(ctx, s.calendar.Coach.Discord(try.Player), try.Date)
	if err != nil {
		return league.Par{}, err
	}
	if stored, _ := s.store.Puzzle(ctx, try.Date); !stored.Solved() || stored.Seed != p.Seed {
		_, err = s.store.SavePuzzle(ctx, p)
	}
	return league.ParOf(p), notStored(err)
}
