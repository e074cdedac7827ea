package solve

import (
	"math/bits"
	"slices"
)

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
