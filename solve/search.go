package solve

import (
"math/bits"
"slices"
)

// A searcher is one thread of a proof.
type searcher struct {
	*prover
	expanded int64
	moves    []move
	open     []candidate // the moves left to try, from every position on the path
	_        [64]byte    // keeps the next thread's counter out of this cache line
}

// decide finds out whether w can be emptied from p within budget. The span
// that it returns is always true, and it settles the question unless the search
// was halted.
func (s *searcher) decide(w *window, p position, budget int) span {
	known := s.recall(w, p)
	if w == &whole && !known.settles(budget) {
		known.low = max(known.low, s.halvesBound(p, budget))
	}
	if known.settles(budget) || s.halted.Load() {
		return known
	}
	s.count()

	base := len(s.open)
	found := s.tryMoves(w, p, budget)
	s.open = s.open[:base]
	if found.settles(budget) {
		known = span{max(known.low, found.low), min(known.high, found.high)}
		s.memo.put(w.key(p), known)
	}
	return known
}

// tryMoves is decide's look at every move from p.
func (s *searcher) tryMoves(w *window, p position, budget int) span {
	base, low := len(s.open), 0
	s.moves = s.game.moves(w, p, s.moves[:0])
	s.open, low = s.pairs.promising(w, s.moves, budget, s.open)

	// Most moves lead where the memo has been. Their cache misses overlap if all
	// are fetched first, and one known way to the end makes all search needless.
	for _, c := range s.open[base:] {
		s.memo.prefetch(w.key(c.after))
	}
	end := base
	for _, c := range s.open[base:] {
		switch cost, rest := int(c.cost), s.memo.get(w.key(c.after)); {
		case cost+rest.high <= budget:
			return span{0, cost + rest.high}
		case cost+rest.low > budget:
			low = min(low, cost+rest.low)
		default:
			s.open[end] = c
			end++
		}
	}
	s.open = s.open[:end]
	byRank(s.open[base:])

	for i := base; i < len(s.open); i++ {
		c := s.open[i]
		if base < i && i < end && !s.claim(w.key(c.after), budget) {
			s.open = append(s.open, c)
			continue
		}
		cost := int(c.cost)
		switch rest := s.decide(w, c.after, budget-cost); {
		case cost+rest.high <= budget:
			return span{0, cost + rest.high}
		case cost+rest.low > budget:
			low = min(low, cost+rest.low)
		default:
			return span{0, unknown}
		}
	}
	return span{low, unknown}
}

// recall returns what is known of p's cost without a search.
func (s *searcher) recall(w *window, p position) span {
	if p&w.inside == 0 {
		return span{}
	}
	known := s.memo.get(w.key(p))
	if known.low == 0 {
		known.low = s.pairs.bound(w, p)
	}
	return known
}

// halvesBound returns a lower bound for the whole board: the sum of the costs
// of its halves. It searches them just until it is clear whether the sum is
// within budget. A half is a far smaller puzzle, and one answer serves every
// position that differs only in the other half.
func (s *searcher) halvesBound(p position, budget int) int {
	l, r := s.recall(&halves[left], p), s.recall(&halves[right], p)
	for l.low+r.low <= budget && l.high+r.high > budget && !s.halted.Load() {
		if r.low == r.high || l.low < l.high && l.low <= r.low {
			l = s.decide(&halves[left], p, max(l.low, budget-r.high))
		} else {
			r = s.decide(&halves[right], p, max(r.low, budget-l.high))
		}
	}
	return l.low + r.low
}

// A candidate is a move that may fit a budget.
type candidate struct {
	move
	cost, rank int32
}

// promising appends to list the moves that the pair tables allow within budget.
// It also returns the least that any other move can cost.
func (t *pairTables) promising(w *window, moves []move, budget int, list []candidate) (_ []candidate, others int) {
	end, others := len(list), unknown
	list = slices.Grow(list, len(moves))[:end+len(moves)]
	for _, m := range moves {
		cost := w.cost(m.group)
		least := cost + t.bound(w, m.after)
		// Written before the test, which then compiles without a branch.
		list[end] = candidate{m, int32(cost), int32(least*64 - bits.OnesCount64(uint64(m.group)))}
		if least <= budget {
			end, least = end+1, unknown
		}
		others = min(others, least)
	}
	return list[:end], others
}

// byRank sorts first the moves with the most room, and of these the larger groups.
func byRank(list []candidate) {
	for n, c := range list {
		for ; n > 0 && list[n-1].rank > c.rank; n-- {
			list[n] = list[n-1]
		}
		list[n] = c
	}
}
