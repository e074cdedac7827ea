package solve

import (
	"context"
	"slices"

	"former/board"
)

// solve refutes one length after another until a solution fits. In case a limit comes
// first, it keeps a spare solution from ever wider beam searches.
func (p *prover) solve(ctx context.Context, from position, progress func(Solution)) Solution {
	p.inOrder = true
	defer func() { p.meanwhile, p.inOrder = nil, false }()
	before := p.nodes()
	best := Solution{Moves: slices.Clone(p.spares[from])}
	report := func() {
		if progress != nil && best.Moves != nil {
			progress(best)
		}
	}
	p.meanwhile = func(nodes int64) {
		// The beams take a few per cent of the time.
		width := int(min(nodes/2048, maxBeamWidth))
		if width < minBeamWidth {
			return
		}
		moves, ok := beam(ctx, p.game, p.pairs, from, width)
		if ok && (best.Moves == nil || len(moves) < len(best.Moves)) {
			best.Moves, p.spares[from] = moves, slices.Clone(moves)
			report()
		}
	}

	length, err := p.fewestMoves(ctx, from, func(bound int) {
		best.LowerBound = bound
		report()
	})
	var line []board.Cell
	if err == nil {
		line, err = p.line(ctx, from, length)
	}
	switch {
	case err == nil:
		best.Moves = line
	case best.Moves == nil:
		best.Moves = lastResort(p.game, p.pairs, from)
	}
	best.Nodes, best.Memory = p.nodes()-before, p.peakBytes
	return best
}

// fewestMoves returns the length of a shortest solution from a position. It calls proven,
// if set, with each lower bound on the way.
func (p *prover) fewestMoves(ctx context.Context, from position, proven func(bound int)) (int, error) {
	for length := (max(p.pairs.bound(&whole, from), 0) + moveCost - 1) / moveCost; ; length++ {
		if length > board.Rows*board.Columns {
			return 0, ErrUnreachable
		}
		if proven != nil {
			proven(length)
		}
		if ok, err := p.clears(ctx, from, length); ok || err != nil {
			return length, err
		}
	}
}

// line returns a solution from a position that is known to need exactly length moves.
func (p *prover) line(ctx context.Context, from position, length int) ([]board.Cell, error) {
	clicks := make([]board.Cell, length)
	for i := range clicks {
		m, err := p.bestMove(ctx, from, length-i)
		if err != nil {
			return nil, err
		}
		clicks[i], from = m.group.click(), m.after
	}
	return clicks, nil
}

// bestMove returns the first move of a shortest solution, from a position that is known to
// need exactly length moves. Which move it picks depends on the position alone.
func (p *prover) bestMove(ctx context.Context, from position, length int) (move, error) {
	for _, m := range p.ranked(from) {
		if ok, err := p.clears(ctx, m.after, length-1); ok || err != nil {
			return m, err
		}
	}
	panic("solve: a position that was shown solvable has no solution")
}
