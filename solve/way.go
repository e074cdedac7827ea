package solve

import (
	"context"
	"slices"

	"former/board"
)

// Way returns the fewest moves, all keeping the optimum, that bring some tiles of a position into one group. The
// answer depends on nothing but the position and the tiles. If no shortest game brings the tiles together, which
// is never so for a needed join, the error is [ErrUnreachable]. At a limit it is [ErrUnfinished] or [ErrTooMany].
func (a *Analysis) Way(ctx context.Context, at board.Board, tiles board.Tiles) ([]board.Cell, error) {
	return ask(a, at, func(p *prover, from position) ([]board.Cell, error) {
		w := &waySearch{queue: []wayStep{{waypoint: waypoint{from, tiles}}}, found: map[waypoint]bool{}}
		if err := p.alone(ctx, from, w.run); err != nil {
			return nil, err
		}
		var moves []board.Cell
		for step := w.queue[len(w.queue)-1]; step.moves > 0; step = w.queue[step.before] {
			moves = append(moves, step.group.click())
		}
		slices.Reverse(moves)
		return moves, nil
	})
}

// A waypoint is a position, and where the tiles to be brought together stand in that position.
type waypoint struct {
	position position
	tiles    board.Tiles
}

// A wayStep is the last move of a shortest way to a waypoint.
type wayStep struct {
	waypoint
	group         cells
	before, moves int32 // the index of the step before, and the way's length
}

// A waySearch is a breadth-first search that can go on after a halt.
type waySearch struct {
	queue []wayStep // to every waypoint found, nearest first
	found map[waypoint]bool
	next  int32 // the index of the waypoint to expand
}

// run searches until the last waypoint in the queue has the tiles in one group.
func (w *waySearch) run(s *searcher, optimum int) error {
	together := func(at waypoint) bool {
		return cells(at.tiles)&^s.game.view(&whole, at.position).flood(cells(at.tiles&-at.tiles)) == 0
	}
	if together(w.queue[0].waypoint) {
		return nil
	}
	for ; int(w.next) < len(w.queue); w.next++ {
		if s.halted.Load() {
			return ErrUnfinished
		}
		from := w.queue[w.next]
		budget := optimum - int(from.moves)*moveCost
		var best cells
		for m, next := range s.mayFit(from.position, budget, ruledOut{low: unknown}, &best) {
			fits, err := s.fits(m.after, budget-moveCost, next)
			if err != nil {
				return err
			} else if !fits {
				continue
			}
			best |= m.group
			to := waypoint{m.after, from.tiles.After(board.Tiles(m.group))}
			if w.found[to] || board.Tiles(m.group)&from.tiles != 0 {
				continue
			}
			w.queue, w.found[to] = append(w.queue, wayStep{to, m.group, w.next, from.moves + 1}), true
			if err := s.note(); err != nil || together(to) {
				return err
			}
		}
	}
	return ErrUnreachable
}
