package coach

import (
	"context"
	"fmt"
	"maps"
	"sync"
	"time"

	"former/fetch"
	"former/internal/store"
	"former/puzzle"
)

// NRKPatience is how long someone at a terminal is kept waiting for NRK.
const NRKPatience = 5 * time.Second

// An OtherDateError means that NRK serves the seed of this date, and not today's.
type OtherDateError puzzle.Date

func (e OtherDateError) Error() string {
	return fmt.Sprintf("NRK serves the seed of %s, so its cache or this host's clock is off", puzzle.Date(e))
}

// dates holds boards in memory, so that players get the board of the post whatever
// the state of the store.
type dates struct {
	mu          sync.Mutex
	current     map[puzzle.Date]puzzle.Puzzle // of the days around today, as predicted or served
	corrections map[puzzle.Date]puzzle.Puzzle // as the store last gave them
}

// Predicted returns the board that the formula gives a date, unsolved. Its only
// error is [fetch.ErrTooEarly].
func Predicted(date puzzle.Date) (puzzle.Puzzle, error) {
	seed, err := fetch.Seed(date.Midnight())
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	return puzzle.Puzzle{Date: date, Seed: seed, Board: fetch.Board(seed)}, nil
}

// AsPredicted reports whether p is what the formula gives its date.
func AsPredicted(p puzzle.Puzzle) bool {
	seed, _ := fetch.Seed(p.Date.Midnight())
	return p.Seed == seed || store.IsCorrection(p) && p.Board == fetch.Board(seed)
}

// predictedDates gives the first date of each of the formula's seeds, as far
// ahead as any clock that works at all may be wrong.
var predictedDates = sync.OnceValue(func() map[string]puzzle.Date {
	dates := map[string]puzzle.Date{}
	for date := puzzle.NewDate(2100, time.January, 1); ; date-- {
		seed, err := fetch.Seed(date.Midnight())
		if err != nil {
			return dates
		}
		dates[seed] = date
	}
})

// otherPredictedDate returns the date that p's seed belongs to, if not to p's own.
func otherPredictedDate(p puzzle.Puzzle) puzzle.Date {
	if AsPredicted(p) {
		return 0
	}
	return predictedDates()[p.Seed]
}

// Known returns the operator's correction of a date, or else the board that NRK
// served, or else the predicted board, with its solution if it has been solved.
// It starts no search, and its only error is [fetch.ErrTooEarly].
func (s *Service) Known(ctx context.Context, date puzzle.Date) (puzzle.Puzzle, error) {
	p, err := Predicted(date)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	stored, wasRead := s.stored(ctx, date)
	s.dates.mu.Lock()
	defer s.dates.mu.Unlock()
	switch {
	case store.IsCorrection(stored):
		s.dates.corrections[date] = stored
	case wasRead:
		delete(s.dates.corrections, date)
	}
	if correction, ok := s.dates.corrections[date]; ok {
		return correction, nil
	}
	if stored.Solved() {
		p = stored
	}
	if current, ok := s.dates.current[date]; ok {
		p = store.Better(p, current)
	}
	return p, nil
}

// stored leaves it to the store to report its own faults.
func (s *Service) stored(ctx context.Context, date puzzle.Date) (p puzzle.Puzzle, wasRead bool) {
	if s.store == nil {
		return puzzle.Puzzle{}, false
	}
	p, err := s.store.Puzzle(context.WithoutCancel(ctx), date)
	if p.Solved() && otherPredictedDate(p) != 0 { // an earlier release filed it under a wrong clock
		_ = s.store.ForgetPuzzle(ctx, date)
		return puzzle.Puzzle{}, true
	}
	return p, err == nil
}

// Served takes the seed that NRK serves today, and returns what is then known
// of today. A known seed of another date is an [OtherDateError], and changes nothing.
func (s *Service) Served(ctx context.Context, today puzzle.Date, seed string) (puzzle.Puzzle, error) {
	known, err := s.Known(ctx, today)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	served := puzzle.Puzzle{Date: today, Seed: seed, Confirmed: true, Board: fetch.Board(seed)}
	if other := s.otherDate(ctx, served, known); other != 0 {
		return puzzle.Puzzle{}, OtherDateError(other)
	}
	served = store.Better(known, served)
	s.dates.mu.Lock()
	defer s.dates.mu.Unlock()
	s.dates.hold(served) // also under a correction, which may be undone
	if store.IsCorrection(known) {
		return known, nil
	}
	return served, nil
}

func (s *Service) otherDate(ctx context.Context, served, known puzzle.Puzzle) puzzle.Date {
	if AsPredicted(served) || served.Seed == known.Seed {
		return 0
	}
	if other := otherPredictedDate(served); other != 0 {
		return other
	}
	var other puzzle.Date
	if s.store != nil {
		other, _ = s.store.ServedOn(ctx, served.Seed)
	}
	s.dates.mu.Lock()
	defer s.dates.mu.Unlock()
	if yesterday := s.dates.current[served.Date-1]; yesterday.Seed == served.Seed {
		return yesterday.Date
	}
	if other == served.Date || other > served.Date && !known.Confirmed { // it was the later date's clock that was wrong
		return 0
	}
	return other
}

// keep adds a solution to what is known of its date, and returns the sum. It
// fails only for moves that do not clear the board.
func (s *Service) keep(ctx context.Context, p puzzle.Puzzle) (puzzle.Puzzle, error) {
	if err := store.CheckMoves(p); err != nil {
		return puzzle.Puzzle{}, err
	}
	p, replaced := s.dates.add(p)
	if replaced || s.store == nil {
		return p, nil
	}
	saved, err := s.store.SavePuzzle(ctx, p)
	if err != nil {
		s.log.Warn("cannot write a solution", "date", p.Date, "error", err)
		return p, nil
	}
	return saved, nil
}

// add joins a solved puzzle with what is current, unless NRK has replaced its board
// during the search. A correction is left to the store, where the operator may undo it.
func (d *dates) add(p puzzle.Puzzle) (sum puzzle.Puzzle, replaced bool) {
	if store.IsCorrection(p) {
		return p, false
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	current := d.current[p.Date]
	if current.Confirmed && current.Seed != p.Seed {
		return p, true
	}
	p = store.Better(current, p)
	if current.Date != 0 || near(p.Date, puzzle.Today()) {
		d.hold(p)
	}
	return p, false
}

// hold makes p current, in place of any date that is not near it.
func (d *dates) hold(p puzzle.Puzzle) {
	maps.DeleteFunc(d.current, func(date puzzle.Date, _ puzzle.Puzzle) bool { return date < p.Date-2 || date > p.Date+2 })
	d.current[p.Date] = p
}

func near(date, today puzzle.Date) bool { return today-1 <= date && date <= today+1 }
