package solve

import (
	"context"

	"former/board"
	"former/puzzle"
)

// Openings tells how hard a board is.
type Openings = puzzle.Openings

// CountOpenings counts the first clicks on b that lead to a solution of
// optimum moves, the proven fewest. At a limit it returns [ErrUnfinished].
func CountOpenings(ctx context.Context, b board.Board, optimum int, options Options) (Openings, error) {
	a, err := NewAnalysis(b, options)
	if err != nil {
		return Openings{}, err
	}
	defer a.Close()
	return ask(a, b, func(p *prover, from position) (Openings, error) { return p.openings(ctx, from, optimum) })
}

// Openings counts the clicks in a position that keep its optimum. That is
// quicker than finding their [Analysis.Totals].
func (a *Analysis) Openings(ctx context.Context, at board.Board) (Openings, error) {
	return ask(a, at, func(p *prover, from position) (Openings, error) {
		optimum, err := p.fewestMoves(ctx, from, nil)
		if err != nil {
			return Openings{}, err
		}
		return p.openings(ctx, from, optimum)
	})
}

// Totals tell what each click in a position is worth.
type Totals = puzzle.Totals

// A ClickTotal is the worth of a click on one group.
type ClickTotal = puzzle.ClickTotal

// Totals finds the worth of every click in a position. The totals count from that
// position, so add the moves that led there to get the length of a whole game.
func (a *Analysis) Totals(ctx context.Context, at board.Board) (Totals, error) {
	return ask(a, at, func(p *prover, from position) (Totals, error) {
		optimum, err := p.fewestMoves(ctx, from, nil)
		if err != nil {
			return Totals{}, err
		}
		totals := Totals{Optimum: optimum}
		for _, cell := range at.Clicks() {
			rest, err := p.fewestMoves(ctx, p.game.click(from, cell), nil)
			if err != nil {
				return Totals{}, err
			}
			totals.Clicks = append(totals.Clicks, ClickTotal{Cell: cell, Total: 1 + rest})
		}
		return totals, nil
	})
}

func (p *prover) openings(ctx context.Context, from position, optimum int) (Openings, error) {
	var openings Openings
	for _, m := range p.game.moves(&whole, from, nil) {
		best, err := p.clears(ctx, m.after, optimum-1)
		if err != nil {
			return Openings{}, err
		}
		openings.All++
		if best {
			openings.Best++
		}
	}
	return openings, nil
}
