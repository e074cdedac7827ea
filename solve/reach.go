package solve

import (
	"context"

	"former/board"
	"former/puzzle"
)

// MayReach reports whether each column of b can shrink to the same column of the position.
// If not, no moves lead to the position. It builds no table, and takes microseconds.
func MayReach(b, position board.Board) bool {
	for x := range board.Columns {
		if goal := pileOf(position, x); pileOf(b, x).shrinkings(goal)[0] != goal {
			return false
		}
	}
	return true
}

// ReachedIn returns the fewest moves that lead from the board to a position, or
// [ErrUnreachable] if it is proven that none do.
func (a *Analysis) ReachedIn(ctx context.Context, at board.Board) (int, error) {
	if at.Cleared() {
		return a.Optimum(ctx, a.board)
	}
	if !MayReach(a.board, at) {
		return 0, ErrUnreachable
	}
	a.turn.Lock()
	defer a.turn.Unlock()
	defer func() { a.held.Store(a.bytes()) }()
	if a.reaching == nil || a.target != at {
		a.reaching.close()
		a.reaching, a.target = newProver(newGame(a.board, at), a.options.Threads), at
	}
	a.reaching.limit = a.limit.Load() - a.bytes() + a.reaching.bytes()
	return a.reaching.fewestMoves(ctx, a.reaching.game.start, nil)
}

// Judge finds the shortest game of the board that passes through a position.
func (a *Analysis) Judge(ctx context.Context, at board.Board) (puzzle.Verdict, error) {
	reachedIn, err := a.ReachedIn(ctx, at)
	if err != nil {
		return puzzle.Verdict{}, err
	}
	review, err := ask(a, at, func(p *prover, from position) (puzzle.Review, error) { return p.review(ctx, from, nil) })
	if err != nil {
		return puzzle.Verdict{}, err
	}
	optimum, err := a.Optimum(ctx, a.board)
	if err != nil {
		return puzzle.Verdict{}, err
	}
	return puzzle.Verdict{Optimum: optimum, ReachedIn: reachedIn, Finish: review.Finish}, nil
}
