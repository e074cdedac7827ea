package site

import (
	"context"
	"iter"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"former/internal/dates"
	"former/internal/link"
	"former/internal/web/site/local"
	"former/puzzle"
	"former/solve"
)

// Dates yields the dates that a site offers now, latest first.
func Dates(offerToday bool) iter.Seq[puzzle.Date] {
	return func(yield func(puzzle.Date) bool) {
		date := link.Web{Today: offerToday}.Latest(puzzle.Today())
		for dates.HasBoard(date) && yield(date) {
			date--
		}
	}
}

// solveAll returns a [local.Line] for each date. Each core takes a date of its own.
func solveAll(ctx context.Context, all []puzzle.Date) (string, error) {
	lines := make([]string, len(all))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, date := range all {
		group.Go(func() (err error) {
			lines[i], err = solveDate(ctx, date)
			return err
		})
	}
	err := group.Wait()
	return strings.Join(lines, ""), err
}

func solveDate(ctx context.Context, date puzzle.Date) (string, error) {
	p, err := dates.Predicted(date)
	if err != nil {
		return "", err
	}
	analysis, err := solve.NewAnalysis(p.Board, solve.Options{Threads: 1, Memory: 256 << 20})
	if err != nil {
		return "", err
	}
	defer analysis.Close()
	solution, err := analysis.Solve(ctx, p.Board)
	if err != nil {
		return "", err
	}
	totals, err := analysis.Totals(ctx, p.Board) // fails if the solution was cut short
	if err != nil {
		return "", err
	}
	p.Moves, p.LowerBound, p.Openings = solution.Moves, solution.LowerBound, totals.Openings()
	joins, err := analysis.Joins(ctx, p.Board) // at the memory limit, the date goes without
	return local.Line(p, puzzle.First{Totals: totals, Joins: joins, HasJoins: err == nil}), ctx.Err()
}
