package puzzles

import (
	"context"
	"errors"
	"iter"

	"former/board"
	"former/puzzle"
	"former/solve"
)

// ErrUnreachable means that none of the boards in question can lead to a position.
var ErrUnreachable = solve.ErrUnreachable

// RecentDays is how many dates before today a position is looked for among.
const RecentDays = 7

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
	origins, err := a.origins(ctx, dates, at)
	if err != nil {
		return puzzle.Judgement{}, err
	}
	if len(origins) == 0 {
		return puzzle.Judgement{}, ErrUnreachable
	}
	judgement, err := a.JudgeFrom(ctx, origins[0].Board, at)
	if err != nil {
		return puzzle.Judgement{}, err
	}
	judgement.Date = origins[0].Date
	for _, p := range origins[1:] {
		judgement.Also = append(judgement.Also, p.Date)
	}
	return judgement, nil
}

// JudgeFrom finds the best game of start that passes through a position.
func (a Asker) JudgeFrom(ctx context.Context, start, at board.Board) (puzzle.Judgement, error) {
	verdict, err := ask(ctx, a, start, at, (*solve.Analysis).Judge)
	return puzzle.Judgement{Verdict: verdict, Start: start, Position: at}, err
}

// origins returns the puzzles that may be meant and can lead to a position.
func (a Asker) origins(ctx context.Context, dates Dates, at board.Board) ([]puzzle.Puzzle, error) {
	meant, err := a.service.meant(ctx, dates)
	if err != nil {
		return nil, err
	}
	var origins []puzzle.Puzzle
	for _, p := range meant {
		if !solve.MayReach(p.Board, at) {
			continue
		}
		switch _, err := ask(ctx, a, p.Board, at, (*solve.Analysis).ReachedIn); {
		case err == nil:
			origins = append(origins, p)
		case !errors.Is(err, ErrUnreachable):
			return nil, err
		}
	}
	return origins, nil
}
