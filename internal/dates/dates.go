// Package dates knows which board each date has: the operator's correction, or else
// the board that NRK served, or else the formula's. It has the coach solve that board,
// and keeps the solution, the first totals and the needed joins.
package dates

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"sync"
	"time"

	"former/internal/coach"
	"former/internal/formula"
	"former/puzzle"
)

// NRKPatience is how long someone at a terminal is kept waiting for NRK.
const NRKPatience = 5 * time.Second

// An OtherDateError is the date whose seed NRK serves in place of today's.
type OtherDateError puzzle.Date

func (e OtherDateError) Error() string {
	return fmt.Sprintf("NRK serves the seed of %s, so its cache or this host's clock is off", puzzle.Date(e))
}

// A Store keeps puzzles across restarts, as store.Store does. A Store reports its own faults.
type Store interface {
	Puzzle(context.Context, puzzle.Date) (puzzle.Puzzle, error)
	// SavePuzzle merges a puzzle with the stored puzzle of its date, and returns the result.
	SavePuzzle(context.Context, puzzle.Puzzle) (puzzle.Puzzle, error)
	ForgetPuzzle(context.Context, puzzle.Date) error
	ServedOn(ctx context.Context, seed string) (puzzle.Date, error)
	// First returns the first totals and the needed joins that are stored for p's date and board.
	First(ctx context.Context, p puzzle.Puzzle) (puzzle.First, error)
	SaveFirst(ctx context.Context, p puzzle.Puzzle, first puzzle.First) error
}

// A Calendar gives each date's puzzle, and is safe for concurrent use. It has today's
// board in memory, so that players get the posted board even while the store is failing.
type Calendar struct {
	Coach *coach.Coach

	store Store // may be nil
	log   *slog.Logger

	mu          sync.Mutex
	current     map[puzzle.Date]puzzle.Puzzle // of the days around today, as predicted or served
	corrections map[puzzle.Date]puzzle.Puzzle // as the store last gave them
	proofTried  map[puzzle.Date]time.Time
}

// New returns a calendar. With a nil store, the calendar knows only the given corrections.
func New(st Store, c *coach.Coach, log *slog.Logger, corrections ...puzzle.Puzzle) *Calendar {
	calendar := &Calendar{
		Coach: c, store: st, log: log,
		current: map[puzzle.Date]puzzle.Puzzle{}, corrections: map[puzzle.Date]puzzle.Puzzle{}, proofTried: map[puzzle.Date]time.Time{},
	}
	for _, p := range corrections {
		calendar.corrections[p.Date] = p
	}
	return calendar
}

// Known returns the operator's correction of a date, or else the board that NRK
// served, or else the predicted board, with its solution if it has been solved.
// It starts no search, and its only error is [formula.ErrTooEarly].
func (c *Calendar) Known(ctx context.Context, date puzzle.Date) (puzzle.Puzzle, error) {
	p, err := Predicted(date)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	stored, wasRead := c.stored(ctx, date)
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case IsCorrection(stored):
		c.corrections[date] = stored
	case wasRead:
		delete(c.corrections, date)
	}
	if correction, ok := c.corrections[date]; ok {
		return correction, nil
	}
	if stored.Date != 0 {
		p = stored
	}
	if current, ok := c.current[date]; ok {
		p = Better(p, current)
	}
	return p, nil
}

func (c *Calendar) stored(ctx context.Context, date puzzle.Date) (p puzzle.Puzzle, wasRead bool) {
	if c.store == nil {
		return puzzle.Puzzle{}, false
	}
	p, err := c.store.Puzzle(context.WithoutCancel(ctx), date)
	if p.Solved() && otherPredictedDate(p) != 0 { // a wrong clock has stored another date's board under this date
		_ = c.store.ForgetPuzzle(ctx, date)
		return puzzle.Puzzle{}, true
	}
	return p, err == nil
}

// Served takes the seed that NRK serves today, and returns what is then known
// of today. A known seed of another date is an [OtherDateError], and changes nothing.
func (c *Calendar) Served(ctx context.Context, today puzzle.Date, seed string) (puzzle.Puzzle, error) {
	known, err := c.Known(ctx, today)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	served := puzzle.Puzzle{Date: today, Seed: seed, Confirmed: true, Board: formula.Board(seed)}
	if other := c.otherDate(ctx, served, known); other != 0 {
		return puzzle.Puzzle{}, OtherDateError(other)
	}
	served = Better(known, served)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.makeCurrent(served) // even if the date is corrected, since the correction may be undone
	if IsCorrection(known) {
		return known, nil
	}
	return served, nil
}

func (c *Calendar) otherDate(ctx context.Context, served, known puzzle.Puzzle) puzzle.Date {
	if AsPredicted(served) || served.Seed == known.Seed {
		return 0
	}
	if other := otherPredictedDate(served); other != 0 {
		return other
	}
	var other puzzle.Date
	if c.store != nil {
		other, _ = c.store.ServedOn(ctx, served.Seed)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if yesterday := c.current[served.Date-1]; yesterday.Seed == served.Seed {
		return yesterday.Date
	}
	if other == served.Date || other > served.Date && !known.Confirmed { // the clock was ahead when the later date was stored
		return 0
	}
	return other
}

// Keep merges a solved puzzle with what is known of its date, and returns the result.
// Keep fails only for moves that do not clear the board.
func (c *Calendar) Keep(ctx context.Context, p puzzle.Puzzle) (puzzle.Puzzle, error) {
	if err := CheckMoves(p); err != nil {
		return puzzle.Puzzle{}, err
	}
	p, replaced := c.add(p)
	if replaced || c.store == nil {
		return p, nil
	}
	saved, err := c.store.SavePuzzle(ctx, p)
	if err != nil {
		c.log.Warn("cannot write a solution", "date", p.Date, "error", err)
		return p, nil
	}
	return saved, nil
}

// add merges a solved puzzle into c.current, unless NRK has replaced the date's board during
// the search. A correction is kept only in the store, where the operator may undo it.
func (c *Calendar) add(p puzzle.Puzzle) (merged puzzle.Puzzle, replaced bool) {
	if IsCorrection(p) {
		return p, false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	current := c.current[p.Date]
	if current.Confirmed && current.Seed != p.Seed {
		return p, true
	}
	p = Better(current, p)
	if current.Date != 0 || near(p.Date, puzzle.Today()) {
		c.makeCurrent(p)
	}
	return p, false
}

// makeCurrent puts p in c.current, and drops the dates more than two days from p's. The caller holds c.mu.
func (c *Calendar) makeCurrent(p puzzle.Puzzle) {
	maps.DeleteFunc(c.current, func(date puzzle.Date, _ puzzle.Puzzle) bool { return date < p.Date-2 || date > p.Date+2 })
	c.current[p.Date] = p
}

func near(date, today puzzle.Date) bool { return today-1 <= date && date <= today+1 }
