package coach

import (
	"context"
	"slices"

	"former/board"
	"former/internal/coach/lesson"
	"former/puzzle"
	"former/solve"
)

// A Review is a reviewed game, with the reason for each move that lost ground.
type Review struct {
	puzzle.Review
	Mistakes []lesson.Mistake // the costliest first, and then in the order of play
}

// Review replays moves on start, finds the best total after each, and explains each
// mistake. A click on an empty cell gives a [board.EmptyClickError].
func (a Asker) Review(ctx context.Context, start board.Board, moves []board.Cell) (Review, error) {
	steps, err := start.Replay(moves)
	if err != nil {
		return Review{}, err
	}
	return ask(ctx, a, start, moves, func(analysis *solve.Analysis, ctx context.Context, moves []board.Cell) (r Review, err error) { //nolint:revive // shaped as a method of the analysis
		if r.Review, err = analysis.Review(ctx, moves); err != nil {
			return Review{}, err
		}
		for i, move := range r.Moves {
			if move.Lost == 0 {
				continue
			}
			rest, err := prove(analysis, ctx, steps[i].Before.Click(move.Better))
			if err != nil {
				return Review{}, err
			}
			r.Mistakes = append(r.Mistakes, lesson.Explain(steps[i], i+1, move.Lost, append([]board.Cell{move.Better}, rest.Moves...)))
		}
		slices.SortStableFunc(r.Mistakes, func(a, b lesson.Mistake) int { return b.Lost - a.Lost })
		return r, nil
	})
}

// Plan returns the plan of [Asker.Finish].
func (a Asker) Plan(ctx context.Context, start, at board.Board) (lesson.Plan, error) {
	game, err := a.Finish(ctx, start, at)
	return lesson.PlanOf(at, game), err
}
