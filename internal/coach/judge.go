package coach

import (
	"context"
	"errors"
	"iter"
	"time"

	"former/board"
	"former/puzzle"
	"former/solve"
)

// ErrUnreachable means that none of the boards in question can lead to a position.
var ErrUnreachable = solve.ErrUnreachable

// RecentDays is how many dates before today a position is looked for among.
const RecentDays = 7

// otherOriginLimit caps the search for each further date that a position may come
// from. The verdict does not need them, and to rule one out can take very long.
const otherOriginLimit = 250 * time.Millisecond

// Dates tell which dates' boards a player may mean. No answer names any but
// Given, Today and those before it.
type Dates struct {
	Today puzzle.Date
	Given puzzle.Date // the one that the player named, or zero
}

// meant returns the given date's puzzle, or else the recent ones, latest first.
func (s *Service) meant(ctx context.Context, dates Dates) ([]puzzle.Puzzle, error) {
	if dates.Given != 0 {
		p, err := s.Known(ctx, dates.Given)
		return []puzzle.Puzzle{p}, err
	}
	var recent []puzzle.Puzzle
	for date := dates.Today; date >= dates.Today-RecentDays; date-- {
		if p, err := s.Known(ctx, date); err == nil {
			recent = append(recent, p)
		}
	}
	return recent, nil
}

// archive gives the puzzles that may be meant, and then every older one as
// predicted. Only a sure match should be looked for among so many.
func archive(meant []puzzle.Puzzle, dates Dates) iter.Seq[puzzle.Puzzle] {
	return func(yield func(puzzle.Puzzle) bool) {
		for _, p := range meant {
			if !yield(p) {
				return
			}
		}
		for date := dates.Today - RecentDays - 1; dates.Given == 0; date-- {
			if p, err := Predicted(date); err != nil || !yield(p) {
				return
			}
		}
	}
}

// Judge finds the date that a position comes from, and the best game through it.
// A nearly empty position can come from several: it is judged against the latest.
func (a Asker) Judge(ctx context.Context, dates Dates, at board.Board) (puzzle.Judgement, error) {
	meant, err := a.service.meant(ctx, dates)
	if err != nil {
		return puzzle.Judgement{}, err
	}
	i, err := a.origin(ctx, meant, at)
	if err != nil {
		return puzzle.Judgement{}, err
	}
	judgement, err := a.JudgeFrom(ctx, meant[i].Board, at)
	if err != nil {
		return puzzle.Judgement{}, err
	}
	judgement.Date = meant[i].Date

	a.limit = min(a.limit, otherOriginLimit)
	for _, p := range meant[i+1:] {
		if a.reach(ctx, p.Board, at) == nil {
			judgement.Also = append(judgement.Also, p.Date)
		}
	}
	return judgement, nil
}

// JudgeFrom finds the best game of start that passes through a position.
func (a Asker) JudgeFrom(ctx context.Context, start, at board.Board) (puzzle.Judgement, error) {
	verdict, err := ask(ctx, a, start, at, (*solve.Analysis).Judge)
	return puzzle.Judgement{Verdict: verdict, Start: start, Position: at}, err
}

// origin returns the index of the first puzzle that can lead to a position, or
// [ErrUnreachable].
func (a Asker) origin(ctx context.Context, puzzles []puzzle.Puzzle, at board.Board) (int, error) {
	for i, p := range puzzles {
		if err := a.reach(ctx, p.Board, at); !errors.Is(err, ErrUnreachable) {
			return i, err
		}
	}
	return 0, ErrUnreachable
}

// reach returns nil if it proves that start can lead to a position. Most boards
// that cannot are told without a turn in the queue.
func (a Asker) reach(ctx context.Context, start, at board.Board) error {
	if !solve.MayReach(start, at) {
		return ErrUnreachable
	}
	_, err := ask(ctx, a, start, at, (*solve.Analysis).ReachedIn)
	return err
}
