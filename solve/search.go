package solve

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
		known = known.and(found)
		s.memo.put(w.key(p), known)
	}
	return known
}

// tryMoves is decide's look at the moves from p. A move is skipped only for a
// proven bound, so a low above budget holds for every one of them.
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
		// Another thread's move goes to the back, once. All help with the first.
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
		default: // halted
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
		// Narrow the cheaper of the halves that are still open.
		if r.low == r.high || l.low < l.high && l.low <= r.low {
			l = l.and(s.decide(&halves[left], p, max(l.low, budget-r.high)))
		} else {
			r = r.and(s.decide(&halves[right], p, max(r.low, budget-l.high)))
		}
	}
	return l.low + r.low
}
