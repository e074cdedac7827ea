package coach

import (
	"context"
	"errors"
	"time"

	"former/board"
	"former/puzzle"
	"former/solve"
)

// otherOriginLimit caps the search for each further date that a position may come from.
// The verdict does not need the further dates, and ruling a date out can take very long.
const otherOriginLimit = 250 * time.Millisecond

// Judge finds the first of the candidates that a position can come from, and the best
// game through the position. With no such candidate, the error is [solve.ErrUnreachable].
func (a Asker) Judge(ctx context.Context, candidates []puzzle.Puzzle, at board.Board) (puzzle.Judgement, error) {
	i, err := a.Origin(ctx, candidates, at)
	if err != nil {
		return puzzle.Judgement{}, err
	}
	judgement, err := a.JudgeFrom(ctx, candidates[i].Board, at)
	if err != nil {
		return puzzle.Judgement{}, err
	}
	judgement.Date = candidates[i].Date

	a.Limit = min(a.Limit, otherOriginLimit)
	for _, p := range candidates[i+1:] {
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

// Origin returns the index of the first puzzle that can lead to a position, or
// [solve.ErrUnreachable].
func (a Asker) Origin(ctx context.Context, candidates []puzzle.Puzzle, at board.Board) (int, error) {
	for i, p := range candidates {
		if err := a.reach(ctx, p.Board, at); !errors.Is(err, solve.ErrUnreachable) {
			return i, err
		}
	}
	return 0, solve.ErrUnreachable
}

// reach returns nil if it proves that start can lead to a position. A quick check rules
// out most other boards without a turn in the queue.
func (a Asker) reach(ctx context.Context, start, at board.Board) error {
	if !solve.MayReach(start, at) {
		return solve.ErrUnreachable
	}
	_, err := ask(ctx, a, start, at, (*solve.Analysis).ReachedIn)
	return err
}
