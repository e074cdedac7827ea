package main

import (
	"context"
	"errors"
	"math/big"

	"former/board"
	"former/puzzle"
	"former/solve"
)

// A question is a method of Analysis that takes a position.
type question[Answer any] = func(*solve.Analysis, context.Context, board.Board) (Answer, error)

func analysisAPI() {
	is[func(board.Board, board.Board) bool](new(solve.MayReach))
	is[func(board.Board, solve.Options) (*solve.Analysis, error)](new(solve.NewAnalysis))
	is[func(*solve.Analysis) board.Board](new((*solve.Analysis).Board))
	is[func(*solve.Analysis)](new((*solve.Analysis).Close))
	is[func(*solve.Analysis) int64](new((*solve.Analysis).Memory))
	is[func(*solve.Analysis, int64)](new((*solve.Analysis).SetLimit))
	is[func(*solve.Analysis, context.Context, []board.Cell) (solve.Review, error)](new((*solve.Analysis).Review))
	is[question[*big.Int]](new((*solve.Analysis).Count))
	is[question[int]](new((*solve.Analysis).Optimum), new((*solve.Analysis).ReachedIn))
	is[question[solve.Verdict]](new((*solve.Analysis).Judge))
	is[question[solve.Openings]](new((*solve.Analysis).Openings))
	is[question[solve.Solution]](new((*solve.Analysis).Solve))
	is[question[solve.Totals]](new((*solve.Analysis).Totals))
	is[error](&solve.ErrTooMany, &solve.ErrUnreachable)

	// Package solve's names are aliases, so solveAPI pins package puzzle's too.
	is[puzzle.ClickTotal](new(solve.ClickTotal))
	is[puzzle.Openings](new(solve.Openings))
	is[puzzle.Review](new(solve.Review))
	is[puzzle.ReviewedMove](new(solve.ReviewedMove))
	is[puzzle.Totals](new(solve.Totals))
	is[puzzle.Verdict](new(solve.Verdict))
}

func analysis() {
	ctx := context.Background()
	b := must(board.Parse(pastGrid))
	position := must(b.Replay(must(board.ParseMoves("B2 G5 A1"))))[2].After
	a := must(solve.NewAnalysis(b, solve.Options{}))
	defer a.Close()
	verdict := must(a.Judge(ctx, position))
	want(all(verdict.Optimum, verdict.ReachedIn, verdict.Remaining(), verdict.BestTotal()), "[13 3 12 15]")
	totals := must(a.Totals(ctx, b))
	want([]any{totals.Optimum, totals.Clicks[0], totals.Openings().Best, totals.Openings().All}, "[13 {A6 14} 13 34]")

	later := must(solve.NewAnalysis(position, solve.Options{}))
	defer later.Close()
	_, err := later.Optimum(ctx, b)
	want(all(solve.MayReach(b, position), solve.MayReach(position, b), errors.Is(err, solve.ErrUnreachable)), "[true false true]")
}
