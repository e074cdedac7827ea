package dates

import (
	"context"

	"former/internal/coach"
	"former/puzzle"
)

// StoredTotals returns the totals of the first clicks on p's board, if they have been kept. It starts no search.
func (c *Calendar) StoredTotals(ctx context.Context, p puzzle.Puzzle) (puzzle.Totals, bool) {
	if c.store == nil || p.Date == 0 {
		return puzzle.Totals{}, false
	}
	totals, err := c.store.Totals(ctx, p)
	return totals, err == nil && len(totals.Clicks) > 0
}

// FirstTotals returns the totals of the first clicks on p's board. If they are not stored, it searches
// for them, and keeps them if p has a date. Totals that the store fails to take are searched for again.
func (c *Calendar) FirstTotals(ctx context.Context, asker coach.Asker, p puzzle.Puzzle) (puzzle.Totals, error) {
	if totals, ok := c.StoredTotals(ctx, p); ok {
		return totals, nil
	}
	totals, err := asker.Totals(ctx, p.Board, p.Board)
	if err != nil || c.store == nil || p.Date == 0 {
		return totals, err
	}
	if err := c.store.SaveTotals(context.WithoutCancel(ctx), p, totals); err != nil {
		c.log.Warn("cannot write the first clicks' totals", "date", p.Date, "error", err)
	}
	return totals, nil
}
