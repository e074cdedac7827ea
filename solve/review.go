package solve

import (
	"context"
	"slices"

	"former/board"
	"former/puzzle"
)

// Review replays moves on the analysis's board, and finds the best total after
// each. A click on an empty cell gives a [board.EmptyClickError].
func (a *Analysis) Review(ctx context.Context, moves []board.Cell) (puzzle.Review, error) {
	if _, err := a.board.Replay(moves); err != nil {
		return puzzle.Review{}, err
	}
	return ask(a, a.board, func(p *prover, start position) (puzzle.Review, error) { return p.review(ctx, start, moves) })
}

func (p *prover) review(ctx context.Context, at position, moves []board.Cell) (puzzle.Review, error) {
	needed, err := p.fewestMoves(ctx, at, nil)
	if err != nil {
		return puzzle.Review{}, err
	}
	review := puzzle.Review{Optimum: needed}
	for i, cell := range moves {
		after := p.game.click(at, cell)
		neededAfter, err := p.fewestMoves(ctx, after, nil)
		if err != nil {
			return puzzle.Review{}, err
		}
		reviewed := puzzle.ReviewedMove{Cell: cell, BestTotal: i + 1 + neededAfter, Lost: 1 + neededAfter - needed}
		if reviewed.Lost > 0 {
			better, err := p.bestMove(ctx, at, needed)
			if err != nil {
				return puzzle.Review{}, err
			}
			reviewed.Better = better.group.click()
		}
		review.Moves = append(review.Moves, reviewed)
		at, needed = after, neededAfter
	}
	if review.Finish, err = p.line(ctx, at, needed); err != nil {
		return puzzle.Review{}, err
	}
	return review, nil
}

// click returns the position after a click on a tile.
func (g *game) click(p position, c board.Cell) position {
	tile := cells(1) << (c.X*columnBits + board.Rows - 1 - c.Y)
	moves := g.moves(&whole, p, nil)
	return moves[slices.IndexFunc(moves, func(m move) bool { return m.group&tile != 0 })].after
}
