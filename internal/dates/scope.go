package dates

import (
	"context"
	"iter"

	"former/board"
	"former/internal/coach"
	"former/puzzle"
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
// Among so many boards, only an exact match should be looked for.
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
