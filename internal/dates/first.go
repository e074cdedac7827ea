package dates

import (
	"context"

	"former/board"
	"former/internal/coach"
	"former/puzzle"
)

// About returns an asker who looks in the store before searching for the first totals or the needed
// joins of p's board, and stores what a search finds. Nothing is stored for a puzzle with no date.
func (c *Calendar) About(asker coach.Asker, p puzzle.Puzzle) coach.Asker {
	if c.store != nil && p.Date != 0 {
		asker.Firsts = storedFirst{c, p}
	}
	return asker
}

// storedFirst is the [coach.Firsts] of one date's board. What the store fails to give or to take is searched for again.
type storedFirst struct {
	*Calendar
	puzzle puzzle.Puzzle
}

func (s storedFirst) First(ctx context.Context, b board.Board) (first puzzle.First) {
	if b == s.puzzle.Board {
		first, _ = s.store.First(ctx, s.puzzle)
	}
	return first
}

func (s storedFirst) KeepFirst(ctx context.Context, b board.Board, first puzzle.First) {
	if b != s.puzzle.Board {
		return
	}
	if err := s.store.SaveFirst(ctx, s.puzzle, first); err != nil {
		s.log.Warn("cannot write the first totals and needed joins", "date", s.puzzle.Date, "error", err)
	}
}
