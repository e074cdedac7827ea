package daily

import (
	"context"
	"fmt"

	"former/fetch"
	"former/internal/store"
	"former/puzzle"
)

// predicted returns the formula's seed for a date, or "" before its first.
func predicted(date puzzle.Date) string {
	seed, _ := fetch.Seed(date.Midnight())
	return seed
}

// Lagging returns the other date within a week of today for which seed is
// predicted or recorded, or zero. Such a seed comes from a stale cache or a
// wrong clock, and says nothing about today. The store may be nil.
func Lagging(ctx context.Context, st *store.Store, today puzzle.Date, seed string) puzzle.Date {
	if seed == predicted(today) {
		return 0
	}
	for date := today - 7; date <= today+7; date++ {
		var recorded puzzle.Puzzle
		if st != nil {
			recorded, _ = st.Puzzle(ctx, date) // the store reports its own fault
		}
		if date != today && (seed == predicted(date) || seed == recorded.Seed) {
			return date
		}
	}
	return 0
}

// ask returns the seed that settles today.
func (c *Cycle) ask(ctx context.Context, today puzzle.Date) (string, error) {
	seed, err := c.NRK.TodaySeed(ctx)
	if err != nil {
		return "", err
	}
	if other := Lagging(ctx, c.Store, today, seed); other != 0 {
		return "", fmt.Errorf("NRK serves the seed of %s, so its cache or this host's clock is off", other)
	}
	if seed == predicted(today) {
		c.Log.Info("NRK confirmed the predicted board", "date", today)
	} else {
		c.Log.Warn("NRK serves another board than the predicted one", "date", today, "seed", fmt.Sprintf("%.64s", seed))
	}
	return seed, nil
}

func (c *Cycle) confirm(ctx context.Context, d day) {
	d.puzzle.Confirmed = true
	_, _ = c.Store.SavePuzzle(ctx, d.puzzle)
}

// readPage gets one try a day, since the link of an earlier day will do.
func (c *Cycle) readPage(ctx context.Context, today puzzle.Date) {
	link, err := c.NRK.Link(ctx)
	switch {
	case err == nil:
		_ = c.Store.SaveNote(ctx, linkNote, link)
	case ctx.Err() == nil:
		c.Log.Info("no link from the game's page", "reason", err)
	default:
		return
	}
	_ = c.Store.SaveNote(ctx, linkDateNote, today.String())
}
