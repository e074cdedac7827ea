package solve

// A searcher is one thread of a proof.
type searcher struct {
	*prover
	expanded int64
	inHalves [2]int64    // how many of the expanded positions were in each half
	wide     []cells     // room to list groups
	open     []candidate // the moves left to try, from every position on the path
	_        [64]byte    // keeps the next thread's counter out of this cache line
}

// ruledOut describes moves that are already proven to exceed the budget: any move that
// takes only these tiles costs at least low, counting the rest of the game.
type ruledOut struct {
	tiles cells
	low   int
}

// decide finds out whether w can be emptied from p within budget. The span
// that it returns is always true, and it settles the question unless the search
// was halted.
func (s *searcher) decide(w *window, p position, budget int) span {
	return s.search(w, p, budget, ruledOut{low: unknown})
}

// search is decide with some moves ruled out.
func (s *searcher) search(w *window, p position, budget int, out ruledOut) span {
	known := s.recall(w, p)
	if w == &whole && !known.settles(budget) {
		known.low = max(known.low, s.halvesBound(p, budget))
	}
	if known.settles(budget) || s.halted.Load() {
		return known
	}
	s.count(w)

	base := len(s.open)
	found := s.tryMoves(w, p, budget, out)
	s.open = s.open[:base]
	if found.settles(budget) {
		known = known.and(found)
		s.memo.put(w.key(p), known)
	}
	return known
}

// tryMoves searches each move from p. A move is skipped only for a proven bound, so a
// result whose low is above budget holds for every move.
func (s *searcher) tryMoves(w *window, p position, budget int, out ruledOut) span {
	base := len(s.open)
	low := s.listCandidates(w, p, budget, out)

	// Most moves lead to a position in the memo. The cache misses overlap if all entries are
	// fetched first, and one entry that is known to fit the budget makes all search needless.
	for i := base; i < len(s.open); i++ {
		s.memo.prefetch(w.key(s.open[i].after))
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
	if w == &whole {
		s.rerank(s.open[base:])
	}
	byRank(s.open[base:])

	for i := base; i < len(s.open); i++ {
		c := s.open[i]
		// A move that another thread has claimed goes to the back, once. All threads search the first move.
		if base < i && i < end && !s.claim(w.key(c.after), budget) {
			s.open = append(s.open, c)
			continue
		}
		cost := int(c.cost)
		switch rest := s.search(w, c.after, budget-cost, stillOut(c, s.open[i+1:], low)); {
		case cost+rest.high <= budget:
			return span{0, cost + rest.high}
		case cost+rest.low > budget:
			low = min(low, cost+rest.low)
		default: // halted
			return span{0, unknown}
		}
	}
	return span{low, unknown}
}

// listCandidates appends to s.open the moves that no bound rules out without a search. It
// returns the lowest bound among the other moves.
func (s *searcher) listCandidates(w *window, p position, budget int, out ruledOut) (others int) {
	base := len(s.open)
	others = min(out.low, s.promising(w, p, budget, out.tiles))
	if w == &whole {
		s.raiseByHalves(p, s.open[base:])
	} else if triples := s.triples.half(w.first); triples.anyBuilt() {
		triples.raise(w, s.open[base:])
	} else {
		return others
	}
	return min(others, s.keepWithin(budget, base))
}

// stillOut returns what is ruled out after the move c, when all moves but c and the untried moves are proven
// to cost low or more. Two moves with a column between them lead to the same position in either order. So
// such a move that exceeds the budget now, whether or not c follows it, still exceeds the budget after c.
func stillOut(c candidate, untried []candidate, low int) ruledOut {
	tiles := ^c.group.near()
	for i := range untried {
		tiles &^= untried[i].group
	}
	if low == unknown {
		return ruledOut{tiles, unknown}
	}
	return ruledOut{tiles, low - int(c.cost)}
}

// raiseByHalves bounds moves of the whole board by what is known of its halves.
func (s *searcher) raiseByHalves(p position, list []candidate) {
	for i := range list {
		list[i].least = list[i].cost - 2*halfOffset
	}
	for side := range halves {
		half := &halves[side]
		for i := range list {
			s.memo.prefetch(half.key(list[i].after))
		}
		unchanged := s.lookUp(half, p).low
		for i := range list {
			c, low := &list[i], unchanged
			if c.group&cells(half.inside) != 0 {
				low = s.lookUp(half, c.after).low
			}
			c.least += int16(low)
		}
	}
}

// recall returns what a search has proven of p's cost.
func (s *searcher) recall(w *window, p position) span {
	switch {
	case p&w.inside != 0:
		return s.memo.get(w.key(p))
	case w == &whole:
		return span{}
	}
	return span{halfOffset, halfOffset}
}

// lookUp returns what is known of a half's cost without a search.
func (s *searcher) lookUp(half *window, p position) span {
	known := s.recall(half, p)
	if known.low == 0 {
		p >>= half.first * columnBits & 63
		known.low = s.pairs.half(half.first).cost(p) + s.triples.half(half.first).excess(p)
	}
	return known
}

// halvesBound returns a lower bound for the whole board: the sum of the costs of its halves. It
// searches the halves just until it is clear whether the sum is within budget. A half is a far
// smaller puzzle, and one answer serves every position that differs only in the other half.
func (s *searcher) halvesBound(p position, budget int) int {
	l, r := s.lookUp(&halves[left], p), s.lookUp(&halves[right], p)
	budget += 2 * halfOffset
	for l.low+r.low <= budget && l.high+r.high > budget && !s.halted.Load() {
		// Of the halves whose cost is not yet exact, ask whether the cheaper half fits beside the other half's bound.
		if r.low == r.high || l.low < l.high && l.low <= r.low {
			l = l.and(s.decide(&halves[left], p, min(l.high-1, budget-r.low)))
		} else {
			r = r.and(s.decide(&halves[right], p, min(r.high-1, budget-l.low)))
		}
	}
	return l.low + r.low - 2*halfOffset
}
