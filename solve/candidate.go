package solve

import "former/board"

// A candidate is a move that may fit a budget.
type candidate struct {
	move
	cost  int16
	least int16 // cost plus a lower bound on the rest of the game
	rank  int16
}

func newCandidate(group cells, after position, cost, least int) candidate {
	return candidate{move{group, after}, int16(cost), int16(least), rank(least, group)}
}

// rank orders moves by their lower bound, lowest first, and then by their group, largest first.
func rank(least int, group cells) int16 { return int16(least*64 - group.count()) }

func byRank(list []candidate) {
	for n, c := range list {
		for ; n > 0 && list[n-1].rank > c.rank; n-- {
			list[n] = list[n-1]
		}
		list[n] = c
	}
}

// promising appends to s.open the moves from p that the pair tables allow within budget, except moves
// that take only tiles in skip. It returns the lowest bound among the moves that exceed budget.
//
// A search spends most of its time here. The function lists the same moves as
// [game.moves], but looks up each move's bound as it goes.
func (s *searcher) promising(w *window, p position, budget int, skip cells) (others int) {
	v := s.game.view(w, p)
	var lone cells
	lone, s.wide = s.game.groups(w, p, v, skip, s.wide)
	bound := s.pairs.bound(w, p)
	others = unknown

	var stacks [board.Columns]*stack
	for x := w.first; x <= w.last; x++ {
		shift, n := x*columnBits&63, p.stack(x)
		stack := &s.game.stacks[x][n]
		stacks[x] = stack
		starts := lone >> shift & columnMask
		if starts == 0 {
			continue
		}
		// One run changes only the pairs on each side of its column.
		around := surround{left: &noPair, right: noPair.row(0)}
		if x > w.first {
			around.left, around.first, around.step = &s.pairs[x-1], position(p.stack(x-1)), 1<<columnBits
		}
		if x < w.last {
			around.right = s.pairs[x].row(p.stack(x + 1))
		}
		cost := w.cost(1 << shift)
		rest := cost + bound - around.cost(n)
		for ; starts != 0; starts &= starts - 1 {
			to := stack.withoutRun(starts.lowest())
			if least := rest + around.cost(to); least > budget {
				others = min(others, least)
			} else {
				s.open = append(s.open, newCandidate(v.run(starts&-starts<<shift), p.with(x, to), cost, least))
			}
		}
	}

	shift := w.first * columnBits & 63
	four, pairs := (*[4]*stack)(stacks[w.first:]), s.pairs.half(w.first)
	for _, group := range s.wide {
		if group&^skip == 0 {
			continue
		}
		starts, cost := v.starts(group), w.cost(group)
		after := shrinkHalf(four, starts>>shift)
		least := cost + pairs.cost(after)
		after <<= shift
		if w == &whole {
			other := shrinkHalf((*[4]*stack)(stacks[middle:]), starts>>(middle*columnBits))
			least, after = least+s.pairs.half(middle).cost(other)-2*halfOffset, after|other<<(middle*columnBits)
		}
		if least > budget {
			others = min(others, least)
		} else {
			s.open = append(s.open, newCandidate(group, after, cost, least))
		}
	}
	return others
}

// shrinkHalf returns the position that four stacks make without some runs.
func shrinkHalf(s *[4]*stack, starts cells) position {
	return position(s[0].without(starts) | s[1].without(starts>>columnBits)<<columnBits |
		s[2].without(starts>>(2*columnBits))<<(2*columnBits) | s[3].without(starts>>(3*columnBits))<<(3*columnBits))
}

// keepWithin drops the candidates in s.open[base:] that exceed budget, and returns the
// lowest bound among the dropped candidates.
func (s *searcher) keepWithin(budget, base int) (others int) {
	list, end, others := s.open, base, unknown
	for _, c := range list[base:] {
		// Storing before the test lets the test compile without a branch.
		list[end] = c
		least := int(c.least)
		if least <= budget {
			end, least = end+1, unknown
		}
		others = min(others, least)
	}
	s.open = list[:end]
	return others
}
