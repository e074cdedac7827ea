package solve

import (
	"context"

	"former/board"
	"former/puzzle"
)

// Openings counts the clicks in a position that keep its optimum. That is
// quicker than finding their [Analysis.Totals].
func (a *Analysis) Openings(ctx context.Context, at board.Board) (puzzle.Openings, error) {
	return ask(a, at, func(p *prover, from position) (puzzle.Openings, error) { return p.openings(ctx, from) })
}

// Totals finds the worth of every click in a position. The totals count from that
// position, so add the moves that led there to get the length of a whole game.
func (a *Analysis) Totals(ctx context.Context, at board.Board) (puzzle.Totals, error) {
	return ask(a, at, func(p *prover, from position) (puzzle.Totals, error) {
		optimum, err := p.fewestMoves(ctx, from, nil)
		if err != nil {
			return puzzle.Totals{}, err
		}
		totals := puzzle.Totals{Optimum: optimum}
		for _, cell := range at.Clicks() {
			rest, err := p.fewestMoves(ctx, p.game.click(from, cell), nil)
			if err != nil {
				return puzzle.Totals{}, err
			}
			totals.Clicks = append(totals.Clicks, puzzle.ClickTotal{Cell: cell, Total: 1 + rest})
		}
		return totals, nil
	})
}

func (p *prover) openings(ctx context.Context, from position) (puzzle.Openings, error) {
	optimum, err := p.fewestMoves(ctx, from, nil)
	if err != nil {
		return puzzle.Openings{}, err
	}
	var openings puzzle.Openings
	for _, m := range p.game.moves(&whole, from, nil) {
		best, err := p.clears(ctx, m.after, optimum-1)
		if err != nil {
			return puzzle.Openings{}, err
		}
		openings.All++
		if best {
			openings.Best++
		}
	}
	return openings, nil
}
