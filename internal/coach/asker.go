package coach

import (
	"context"
	"math/big"
	"time"

	"former/board"
	"former/puzzle"
	"former/solve"
)

// An Asker puts one person's questions to the solver. A question that needs a
// search may fail with [ErrBusy], and one that needs a proof with
// [solve.ErrUnfinished].
type Asker struct {
	service  *Service
	identity identity
	limit    time.Duration // for one search
}

// Known is [Service.Known].
func (a Asker) Known(ctx context.Context, date puzzle.Date) (puzzle.Puzzle, error) {
	return a.service.Known(ctx, date)
}

// Served is [Service.Served].
func (a Asker) Served(ctx context.Context, today puzzle.Date, seed string) (puzzle.Puzzle, error) {
	return a.service.Served(ctx, today, seed)
}

// Review replays moves on start, and finds the best total after each. A click on
// an empty cell gives a [board.EmptyClickError].
func (a Asker) Review(ctx context.Context, start board.Board, moves []board.Cell) (puzzle.Review, error) {
	if _, err := start.Replay(moves); err != nil {
		return puzzle.Review{}, err
	}
	return ask(ctx, a, start, moves, (*solve.Analysis).Review)
}

// Totals finds the worth of every click in a position, counted from there. The
// position is start or a later one of the same game.
func (a Asker) Totals(ctx context.Context, start, at board.Board) (puzzle.Totals, error) {
	return ask(ctx, a, start, at, (*solve.Analysis).Totals)
}

// Count returns the number of shortest games from a position, which is start or
// a later one of the same game. At the memory limit it gives [solve.ErrTooMany].
func (a Asker) Count(ctx context.Context, start, at board.Board) (*big.Int, error) {
	return ask(ctx, a, start, at, (*solve.Analysis).Count)
}

// Finish returns a shortest way on from a position, which is start or a later
// one of the same game.
func (a Asker) Finish(ctx context.Context, start, at board.Board) ([]board.Cell, error) {
	solution, err := ask(ctx, a, start, at, prove)
	if err != nil {
		return nil, err
	}
	return solution.Moves, nil
}

// prove fails unless its solution is proven, but returns it all the same.
func prove(analysis *solve.Analysis, ctx context.Context, at board.Board) (solve.Solution, error) { //nolint:revive // shaped as a method of the analysis
	solution, err := analysis.Solve(ctx, at)
	if err == nil && !solution.Optimal() {
		err = solve.ErrUnfinished
	}
	return solution, err
}

// ask calls a method of start's analysis in each of the asker's turns until it
// has answered, and returns what the last call did.
func ask[Arg, Answer any](ctx context.Context, a Asker, start board.Board, arg Arg,
	method func(*solve.Analysis, context.Context, Arg) (Answer, error),
) (answer Answer, err error) {
	s := a.service
	err = s.searches.run(ctx, a.identity, a.limit, func(ctx context.Context) error {
		return s.analyses.use(start, s.budget.searchLimit(a.identity.rank), func(analysis *solve.Analysis) (err error) {
			answer, err = method(analysis, ctx, arg)
			return err
		})
	})
	return answer, err
}
