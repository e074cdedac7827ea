package solve

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"former/board"
)

// Joins returns the needed joins of a position. A needed join is a largest set of tiles that every shortest
// game takes in one click, and that now lies in two or more groups. The join of the most groups comes
// first, and then the join of the most tiles. At a limit the error is [ErrUnfinished] or [ErrTooMany].
func (a *Analysis) Joins(ctx context.Context, at board.Board) ([]board.Tiles, error) {
	return ask(a, at, func(p *prover, from position) ([]board.Tiles, error) {
		// Each click divides the tiles that no click has yet divided. A part that lies in one
		// group can hold no needed join, so the walk soon ends on a board that has none.
		joins := []board.Tiles{board.Tiles(p.game.view(&whole, from).tiles)}
		err := p.walkGames(ctx, from, joins[0], func(click board.Tiles) (watched board.Tiles) {
			var parts []board.Tiles
			for _, join := range joins {
				parts = append(parts, join&click, join&^click)
			}
			joins = slices.DeleteFunc(parts, func(part board.Tiles) bool { return at.GroupsOf(part) < 2 })
			for _, join := range joins {
				watched |= join
			}
			return watched
		})
		if err != nil || at.Cleared() {
			return nil, err
		}
		slices.SortFunc(joins, func(a, b board.Tiles) int {
			return cmp.Or(at.GroupsOf(b)-at.GroupsOf(a), b.Len()-a.Len(), cmp.Compare(a, b))
		})
		return joins, nil
	})
}

// Clicks returns each set of tiles that some shortest game from a position takes in one click, if
// the set holds any of the watched tiles. At a limit the error is [ErrUnfinished] or [ErrTooMany].
func (a *Analysis) Clicks(ctx context.Context, at board.Board, watched board.Tiles) ([]board.Tiles, error) {
	return ask(a, at, func(p *prover, from position) ([]board.Tiles, error) {
		clicks := map[board.Tiles]bool{}
		err := p.walkGames(ctx, from, watched, func(click board.Tiles) board.Tiles {
			clicks[click] = true
			return watched
		})
		if err != nil {
			return nil, err
		}
		return slices.Sorted(maps.Keys(clicks)), nil
	})
}

// A walk goes through the shortest games until their watched tiles have gone. It names each tile by the cell that
// the tile started in, and each position by the tiles that are left, since a stack does not tell like tiles apart.
type walk struct {
	watched board.Tiles
	found   func(click board.Tiles) (watched board.Tiles)
	clicks  map[board.Tiles]bool
	costs   map[board.Tiles]uint8 // of the positions whose shortest games have all been walked
}

// walkGames calls found once with each click that takes a watched tile in a shortest game. Found
// returns the tiles to watch from then on, which must all be watched already.
func (p *prover) walkGames(ctx context.Context, from position, watched board.Tiles, found func(board.Tiles) board.Tiles) error {
	w := &walk{watched, found, map[board.Tiles]bool{}, map[board.Tiles]uint8{}}
	return p.alone(ctx, from, func(s *searcher, budget int) error {
		_, err := w.visit(s, from, board.Tiles(p.game.view(&whole, from).tiles), budget, ruledOut{low: unknown})
		return err
	})
}

// visit walks the games from p that cost budget, given that no game costs less, and reports whether there are any.
func (w *walk) visit(s *searcher, p position, left board.Tiles, budget int, out ruledOut) (bool, error) {
	switch {
	case left&w.watched == 0:
		return s.fits(p, budget, out)
	case s.exceeds(p, budget):
		return false, nil
	}
	if cost, walked := w.costs[left]; walked {
		return int(cost) == budget, nil
	}
	if s.halted.Load() {
		return false, ErrUnfinished
	}
	var best cells
	for m, next := range s.mayFit(p, budget, out, &best) {
		click := namesOf(m.group, left)
		fits, err := w.visit(s, m.after, left&^click, budget-moveCost, next)
		if err != nil {
			return false, err
		} else if !fits {
			continue
		}
		if best |= m.group; click&w.watched != 0 && !w.clicks[click] {
			w.clicks[click], w.watched = true, w.found(click)
		}
		if left&w.watched == 0 {
			break
		}
	}
	if s.learn(p, budget, best != 0); best == 0 {
		return false, nil
	}
	w.costs[left] = uint8(budget)
	return true, s.note()
}

// namesOf returns the cells that a group's tiles started in, given those of all the tiles that are left.
func namesOf(group cells, left board.Tiles) (names board.Tiles) {
	for ; group != 0; group &= group - 1 {
		row := group.lowest() % columnBits
		column := left & (columnMask << (group.lowest() - row))
		for range row {
			column &= column - 1
		}
		names |= column & -column
	}
	return names
}
