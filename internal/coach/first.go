package coach

import (
	"context"

	"former/board"
	"former/puzzle"
	"former/solve"
)

// Firsts keeps what is known of boards before their first move. It may keep nothing about a board.
type Firsts interface {
	First(context.Context, board.Board) puzzle.First
	KeepFirst(context.Context, board.Board, puzzle.First)
}

// Totals finds, for each click in the position at, the length of the shortest finish that
// starts with that click. The position is start, or a later position of the same game.
func (a Asker) Totals(ctx context.Context, start, at board.Board) (puzzle.Totals, error) {
	if kept := a.first(ctx, at).Totals; len(kept.Clicks) > 0 {
		return kept, nil
	}
	totals, err := ask(ctx, a, start, at, (*solve.Analysis).Totals)
	if err == nil {
		a.addToFirst(ctx, at, func(f *puzzle.First) { f.Totals = totals })
	}
	return totals, err
}

// Joins returns the needed joins of the position at, as [solve.Analysis.Joins] does.
func (a Asker) Joins(ctx context.Context, start, at board.Board) (joins []board.Tiles, err error) {
	if kept := a.first(ctx, at); kept.HasJoins {
		return kept.Joins, nil
	}
	joins, found := a.coach.joins.Get(at)
	if !found {
		if joins, err = ask(ctx, a, start, at, (*solve.Analysis).Joins); err != nil {
			return nil, err
		}
		a.coach.joins.Add(at, joins)
	}
	a.addToFirst(ctx, at, func(f *puzzle.First) { f.Joins, f.HasJoins = joins, true })
	return joins, nil
}

func (a Asker) first(ctx context.Context, at board.Board) puzzle.First {
	if a.Firsts == nil {
		return puzzle.First{}
	}
	return a.Firsts.First(ctx, at)
}

func (a Asker) addToFirst(ctx context.Context, at board.Board, add func(*puzzle.First)) {
	if a.Firsts != nil {
		ctx = context.WithoutCancel(ctx)
		first := a.Firsts.First(ctx, at)
		add(&first)
		a.Firsts.KeepFirst(ctx, at, first)
	}
}
