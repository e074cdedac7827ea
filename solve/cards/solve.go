package cards

import (
	"fmt"
	"math"
	"math/bits"
)

// A Pair is the keys that go to both cards of one number and turn them.
type Pair struct {
	Card int
	Keys []Key
}

// Solve returns the fewest key presses that clear b, pair by pair, from a cursor
// counted from 0 at the top left. It fails if the cursor is off the board, or a
// card does not have exactly one partner.
func Solve(b Board, row, column int) ([]Pair, error) {
	pairs, left, err := b.pairs()
	if err != nil {
		return nil, err
	}
	if row < 0 || row >= size || column < 0 || column >= size {
		return nil, fmt.Errorf("the cursor at row %d, column %d is off the board; both count from 0 to 3", row, column)
	}
	s := &search{pairs: pairs}
	cursor := cell(row*size + column)
	s.fewest(left, cursor)

	var solution []Pair
	for left != 0 {
		best := s.best[left][cursor]
		first, second := pairs[best.pair][best.first], pairs[best.pair][1-best.first]
		keys := append(appendTrip(nil, cursor, first, s.cellsOf(left)), enter)
		keys = append(appendTrip(keys, first, second, s.cellsOf(left)), enter)
		solution = append(solution, Pair{int(best.pair) + 1, keys})
		left, cursor = left&^(1<<best.pair), second
	}
	return solution, nil
}

// A cardSet has one bit for each pair.
type cardSet uint8

// A search holds every buffer that it needs, so it allocates nothing as it runs.
//
// Turning two cards that differ changes nothing, so a shortest solution takes
// one pair after another. What is left to do then depends only on the pairs that
// remain and on the cursor.
type search struct {
	pairs  [maxPairs][2]cell
	graphs [1 << maxPairs]graph         // by the pairs that remain; zero until needed
	best   [1 << maxPairs][cells]choice // by the pairs that remain and the cursor; zero until searched
}

// A choice is the next pair to take, and which of its cards to turn first.
type choice struct {
	presses     uint8 // to clear the board; at most 8 pairs of 2 trips of 6, and 2 Enters
	pair, first uint8
}

// leastPerPair is the least that any later pair costs: two trips and two Enters. The first
// trip is never free, since the cursor rests where a card has vanished.
const leastPerPair = 4

// fewest returns exactly the fewest presses that clear the pairs left.
func (s *search) fewest(left cardSet, cursor cell) int {
	best := &s.best[left][cursor]
	if left == 0 || best.presses != 0 {
		return int(best.presses)
	}
	g := &s.graphs[left]
	if g[0] == 0 {
		*g = newGraph(s.cellsOf(left))
	}
	best.presses = math.MaxUint8
	for pair, cards := range s.pairs {
		rest := left &^ (1 << pair)
		if rest == left {
			continue
		}
		// Turning the nearer card first is not always best, since the cursor ends on the other card.
		for first := range cards {
			from, to := cards[first], cards[1-first]
			presses := g.distance(cursor, from) + g.distance(from, to) + 2
			if presses+leastPerPair*bits.OnesCount8(uint8(rest)) >= int(best.presses) {
				continue
			}
			if presses += s.fewest(rest, to); presses < int(best.presses) {
				*best = choice{uint8(presses), uint8(pair), uint8(first)}
			}
		}
	}
	return int(best.presses)
}

func (s *search) cellsOf(left cardSet) (set cellSet) {
	for pair, cards := range s.pairs {
		if left>>pair&1 != 0 {
			set |= 1<<cards[0] | 1<<cards[1]
		}
	}
	return set
}
