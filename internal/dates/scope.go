package dates

import (
	"context"
	"iter"
	"strings"

	"former/board"
	"former/internal/coach"
	"former/puzzle"
	"former/solve"
)

// RecentDays is how many dates before today are searched for the board that a position comes from.
const RecentDays = 7

// A Scope says which dates' boards a player may mean. No answer names a date after
// Today, unless the player gave that date.
type Scope struct {
	Today puzzle.Date
	Given puzzle.Date // the date that the player named, or zero
}

// Candidates returns the given date's puzzle, or else the recent dates' puzzles, latest first.
func (c *Calendar) Candidates(ctx context.Context, scope Scope) (candidates []puzzle.Puzzle, err error) {
	if scope.Given != 0 {
		p, err := c.Known(ctx, scope.Given)
		return []puzzle.Puzzle{p}, err
	}
	for date := scope.Today; date >= scope.Today-RecentDays; date-- {
		if p, err := c.Known(ctx, date); err == nil {
			candidates = append(candidates, p)
		}
	}
	return candidates, nil
}

// Judge is [coach.Asker.Judge] among a scope's candidates. A nearly empty position
// can come from several dates, and is judged against the latest.
func (c *Calendar) Judge(ctx context.Context, asker coach.Asker, scope Scope, at board.Board) (puzzle.Judgement, error) {
	candidates, err := c.Candidates(ctx, scope)
	if err != nil {
		return puzzle.Judgement{}, err
	}
	return asker.Judge(ctx, candidates, at)
}

// Archive yields a scope's candidates, and then every older date as predicted.
// Among so many boards, a loose match may be chance.
func Archive(candidates []puzzle.Puzzle, scope Scope) iter.Seq[puzzle.Puzzle] {
	return func(yield func(puzzle.Puzzle) bool) {
		for _, p := range candidates {
			if !yield(p) {
				return
			}
		}
		for date := scope.Today - RecentDays - 1; scope.Given == 0; date-- {
			if p, err := Predicted(date); err != nil || !yield(p) {
				return
			}
		}
	}
}

// DateOf returns the latest date in a scope's [Archive] that has a board, or zero.
func (c *Calendar) DateOf(ctx context.Context, scope Scope, b board.Board) puzzle.Date {
	candidates, _ := c.Candidates(ctx, scope) // a date with no board matches nothing
	for p := range Archive(candidates, scope) {
		if p.Board == b {
			return p.Date
		}
	}
	return 0
}

// Sources returns the dates that a position may come from, latest first. A position with few tiles fits
// many dates by chance, so the fewer tiles it has, the fewer dates are tried. A given date always is.
func (c *Calendar) Sources(ctx context.Context, scope Scope, at board.Board) (sources []puzzle.Puzzle) {
	// The accepted numbers of chance fits: among the recent dates, and among all dates.
	const recentRisk, olderRisk = 0.1, 0.002
	candidates, _ := c.Candidates(ctx, scope) // a date with no board leads nowhere
	risk, chance := 0.0, chanceOfFitting(at)
	for p := range Archive(candidates, scope) {
		if risk += chance; scope.Given == 0 && (risk > recentRisk || risk > olderRisk && p.Date < scope.Today-RecentDays) {
			break
		}
		if solve.MayReach(p.Board, at) {
			sources = append(sources, p)
		}
	}
	return sources
}

// chanceOfFitting returns the chance that each column of a random board can shrink to a position's column.
func chanceOfFitting(at board.Board) float64 {
	// By height: the chance of at least so many hits in nine draws, when one draw in four is a hit.
	ofColumn := [...]float64{1, 0.925, 0.700, 0.399, 0.166, 0.0489, 0.00999, 0.00134, 0.000107, 0.00000381}
	chance := 1.0
	for x := range board.Columns {
		height := 0
		for at.At(board.Cell{X: x, Y: board.Rows - 1 - height}) != board.Empty {
			height++
		}
		chance *= ofColumn[height]
	}
	return chance
}

// IsWhole reports whether a board has no empty cell, as at the start of a date's game.
func IsWhole(b board.Board) bool { return !strings.Contains(b.String(), ".") }
