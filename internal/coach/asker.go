package coach

import (
	"cmp"
	"context"
	"math/big"
	"time"

	"former/board"
	"former/internal/coach/queue"
	"former/puzzle"
	"former/solve"
)

// An Asker puts one person's questions to the solver. A question that needs a
// search may fail with [queue.ErrBusy], and a question that needs a proof with
// [solve.ErrUnfinished].
type Asker struct {
	queue.Asker
	Limit time.Duration // for one search
	// Pay, if set, is called before each search, and may refuse the search. An answer that needs no search is free.
	Pay func() error
	// Firsts, if set, is asked before a search for totals or needed joins, and is given what the search finds.
	Firsts Firsts

	coach *Coach
}

// Count returns the number of shortest games from a position, which is start or
// a later position of the same game. At the memory limit it gives [solve.ErrTooMany].
func (a Asker) Count(ctx context.Context, start, at board.Board) (*big.Int, error) {
	return ask(ctx, a, start, at, (*solve.Analysis).Count)
}

// Finish returns a shortest solution of the position at, which is start or a later position of that
// game. For a while it returns the same solution, so that a position's hints and steps agree.
func (a Asker) Finish(ctx context.Context, start, at board.Board) ([]board.Cell, error) {
	if p, found := a.coach.Recent(at); found && p.Optimal() {
		return p.Moves, nil
	}
	solution, err := ask(ctx, a, start, at, prove)
	if err != nil {
		return nil, err
	}
	a.coach.Remember(puzzle.Puzzle{Board: at, Moves: solution.Moves, LowerBound: solution.LowerBound})
	return solution.Moves, nil
}

// Openings counts the first clicks that keep a board's optimum.
func (a Asker) Openings(ctx context.Context, b board.Board) (puzzle.Openings, error) {
	return ask(ctx, a, b, b, (*solve.Analysis).Openings)
}

// Position solves a board that has no date. At the time limit it returns the best solution found.
func (a Asker) Position(ctx context.Context, b board.Board) (puzzle.Puzzle, error) {
	if p, found := a.coach.Recent(b); found {
		return p, nil
	}
	p, err := a.Solve(ctx, puzzle.Puzzle{Board: b})
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	if first, found, _ := a.coach.recent.PeekOrAdd(b, p); found { // another request solved the board meanwhile
		return first, nil
	}
	return p, nil
}

// Solve gives p a solution by the configured search, and settles for an unproven solution
// when the time is up. A player's request that is cancelled gets no solution.
func (a Asker) Solve(ctx context.Context, p puzzle.Puzzle) (puzzle.Puzzle, error) {
	search := prove
	if a.coach.options.Search == solve.Log {
		search = a.logSearch
	}
	solution, err := ask(ctx, a, p.Board, p.Board, search)
	switch {
	case err != nil && ctx.Err() != nil && a.Rank != queue.Operator:
		return puzzle.Puzzle{}, ctx.Err()
	case err != nil && solution.Moves == nil:
		return puzzle.Puzzle{}, err
	}
	p.Moves, p.LowerBound = solution.Moves, solution.LowerBound
	return p, nil
}

// logSearch runs the quick search that proves nothing, in the memory set aside for the unused analysis.
func (a Asker) logSearch(_ *solve.Analysis, ctx context.Context, b board.Board) (solve.Solution, error) { //nolint:revive // shaped as a method of the analysis
	options := a.coach.options
	options.Memory = max(solve.MinMemory, a.coach.Budget.searchLimit(a.Rank))
	solution, err := solve.Solve(ctx, b, options)
	return solution, cmp.Or(err, ctx.Err())
}

// prove solves a position. Without a proof, it returns its best solution and [solve.ErrUnfinished].
func prove(analysis *solve.Analysis, ctx context.Context, at board.Board) (solve.Solution, error) { //nolint:revive // shaped as a method of the analysis
	solution, err := analysis.Solve(ctx, at)
	if err == nil && !solution.Optimal() {
		err = solve.ErrUnfinished
	}
	return solution, err
}

// ask calls method on start's analysis, again in each turn that the queue gives the asker,
// until the method has answered. It returns the last call's result.
func ask[Arg, Answer any](ctx context.Context, a Asker, start board.Board, arg Arg,
	method func(*solve.Analysis, context.Context, Arg) (Answer, error),
) (answer Answer, err error) {
	c := a.coach
	err = a.search(ctx, func(ctx context.Context) error {
		return c.analyses.use(start, c.Budget.searchLimit(a.Rank), func(analysis *solve.Analysis) (err error) {
			answer, err = method(analysis, ctx, arg)
			return err
		})
	})
	return answer, err
}

// search pays for work, and runs it in the asker's turn.
func (a Asker) search(ctx context.Context, work func(context.Context) error) error {
	if a.Pay != nil {
		if err := a.Pay(); err != nil {
			return err
		}
	}
	return a.coach.searches.Run(ctx, a.Asker, a.Limit, work)
}
