package dates

import (
	"cmp"
	"context"
	"time"

	"former/internal/coach"
	"former/puzzle"
)

// proofInterval is how often a request may try again to prove a date.
const proofInterval = time.Hour

// Solved returns a date's puzzle, which it solves and keeps if the puzzle is not stored.
// If the stored solution has no proof, one request an hour tries again for a proof.
func (c *Calendar) Solved(ctx context.Context, asker coach.Asker, date puzzle.Date) (puzzle.Puzzle, error) {
	p, err := c.Known(ctx, date)
	if err != nil || p.Solved() && (p.Optimal() || !c.Improvable(p) || !c.takeProofTry(date)) {
		return p, err
	}
	solved, err := asker.Solve(ctx, p)
	switch {
	case err != nil && p.Solved():
		return p, nil
	case err != nil:
		return puzzle.Puzzle{}, err
	case !solved.Optimal():
		c.takeProofTry(date) // this search counts as the hour's try at a proof
	}
	return c.Keep(ctx, solved)
}

// Rated is [Calendar.Solved] with the openings counted too, if the solution is proven.
func (c *Calendar) Rated(ctx context.Context, asker coach.Asker, date puzzle.Date) (puzzle.Puzzle, error) {
	p, err := c.Solved(ctx, asker, date)
	if err != nil {
		return p, err
	}
	return c.rate(ctx, asker, p)
}

// rate counts and keeps the openings of a proven puzzle that lacks them.
func (c *Calendar) rate(ctx context.Context, asker coach.Asker, p puzzle.Puzzle) (_ puzzle.Puzzle, err error) {
	if !p.Optimal() || !c.Improvable(p) {
		return p, nil
	}
	if p.Openings, err = asker.Openings(ctx, p.Board); err != nil {
		return puzzle.Puzzle{}, err
	}
	return c.Keep(ctx, p)
}

// Daily solves a date's board at full strength, ahead of every request, counts the openings, finds
// the first totals and the needed joins, and keeps them all. When ctx or the time limit ends, Daily keeps the best so far.
func (c *Calendar) Daily(ctx context.Context, p puzzle.Puzzle) (puzzle.Puzzle, error) {
	operator := c.Coach.Operator()
	ctx, cancel := context.WithTimeout(ctx, operator.Limit)
	defer cancel()

	if known, _ := c.Known(ctx, p.Date); known.Seed == p.Seed {
		p = Better(known, p)
	}
	if !p.Solved() || !p.Optimal() {
		solved, err := operator.Solve(ctx, p)
		if err != nil {
			return puzzle.Puzzle{}, err
		}
		// The solution is kept first, so that a crash while counting loses little.
		if p, err = c.Keep(ctx, solved); err != nil {
			return puzzle.Puzzle{}, err
		}
	}
	rated, err := c.rate(ctx, operator, p)
	if err != nil {
		c.log.Info("the openings were not counted", "date", p.Date, "reason", err)
		return p, nil
	}
	if c.store != nil && rated.Optimal() {
		operator = c.About(operator, rated)
		_, totalsErr := operator.Totals(ctx, p.Board, p.Board)
		if _, err := operator.Joins(ctx, p.Board, p.Board); err != nil || totalsErr != nil {
			c.log.Info("the first totals or the needed joins were not found", "date", p.Date, "reason", cmp.Or(totalsErr, err))
		}
	}
	return rated, nil
}

// takeProofTry reports whether it is time for another try at a date's proof, and counts that try.
func (c *Calendar) takeProofTry(date puzzle.Date) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.proofTried[date]) < proofInterval {
		return false
	}
	c.proofTried[date] = time.Now()
	return true
}

// Improvable reports whether [Calendar.Daily] could add a proof or a count of openings to p.
func (c *Calendar) Improvable(p puzzle.Puzzle) bool { return c.Coach.Improvable(p) }
