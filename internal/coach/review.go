package coach

import (
	"context"
	"slices"

	"former/board"
	"former/internal/coach/lesson"
	"former/puzzle"
	"former/solve"
)

// A Review is a rated game, with the reason for each move that lost ground.
type Review struct {
	puzzle.Review
	Mistakes []lesson.Mistake // the costliest first, and then in the order of play
	CutShort bool             // a limit left some mistake without its reason or its way
}

// Rate replays moves on start, and finds the best total after each. A click on an empty cell gives a [board.EmptyClickError].
func (a Asker) Rate(ctx context.Context, start board.Board, moves []board.Cell) (puzzle.Review, error) {
	return ask(ctx, a, start, moves, (*solve.Analysis).Review)
}

// Review is [Asker.Rate] with an explanation of each mistake.
func (a Asker) Review(ctx context.Context, start board.Board, moves []board.Cell) (Review, error) {
	return a.ReviewFrom(ctx, start, moves, 1)
}

// ReviewFrom is [Asker.Review] without the mistakes before the move that has the number first.
func (a Asker) ReviewFrom(ctx context.Context, start board.Board, moves []board.Cell, first int) (r Review, err error) {
	steps, err := start.Replay(moves)
	if err != nil {
		return Review{}, err
	}
	if r.Review, err = a.Rate(ctx, start, moves); err != nil {
		return Review{}, err
	}
	for i, move := range r.Moves {
		if move.Lost > 0 && i+1 >= first {
			r.Mistakes = append(r.Mistakes, lesson.Mistake{Step: steps[i], Number: i + 1, Lost: move.Lost, Better: move.Better, Tiles: steps[i].Taken()})
		}
	}
	slices.SortStableFunc(r.Mistakes, func(a, b lesson.Mistake) int { return b.Lost - a.Lost })

	ctx, cancel := context.WithTimeout(ctx, a.Limit)
	defer cancel()
	for i := range r.Mistakes {
		if err := a.explain(ctx, start, &r.Mistakes[i]); atLimit(err) {
			r.CutShort = true
		} else if err != nil {
			return Review{}, err
		}
	}
	return r, nil
}

// explain gives a mistake the first reason that holds. After an error, the mistake has what had been proven.
func (a Asker) explain(ctx context.Context, start board.Board, m *lesson.Mistake) error {
	joins, err := a.Joins(ctx, start, m.Before)
	if err != nil {
		return err
	}
	taken := m.Taken()
	if i := slices.IndexFunc(joins, func(join board.Tiles) bool { return join&taken != 0 }); i >= 0 {
		m.Reason, m.Tiles = lesson.BreaksJoin, joins[i]
		if m.Way, err = a.way(ctx, start, m.Before, m.Tiles); err == nil {
			m.Better = m.Way[0]
		}
		return err
	}
	switch clicks, err := a.clicks(ctx, start, m.Before, taken); {
	case err != nil:
		return err
	case !slices.ContainsFunc(clicks, func(click board.Tiles) bool { return click&^taken == 0 }):
		m.Reason = lesson.GoesWithOthers
	case !slices.ContainsFunc(clicks, func(click board.Tiles) bool { return taken&^click != 0 }):
		m.Reason = lesson.TooEarly
	}
	return nil
}
