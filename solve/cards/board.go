// Package cards solves the card-matching puzzle of Kakao's 2021 coding test
// (Programmers problem 72415): clear a 4×4 board of pairs in the fewest key
// presses.
//
// An arrow moves the cursor one cell. Ctrl with an arrow moves it to the nearest
// card in that direction, or to the edge. Enter turns the card under it, and two
// matching cards that are face up vanish.
package cards

import "fmt"

const (
	size     = 4
	cells    = size * size
	maxPairs = cells / 2
)

// A Board holds a card from 1 to 8, or 0 for none, in each [row][column] from
// the top left.
type Board [size][size]int

// pairs returns the two cells of each card, indexed from card 1, and the set of
// the cards that are there.
func (b Board) pairs() (pairs [maxPairs][2]cell, present cardSet, err error) {
	var count [maxPairs]int
	for c := range cell(cells) {
		switch card := b[c/size][c%size]; {
		case card < 0 || card > maxPairs:
			return pairs, 0, fmt.Errorf("row %d, column %d holds card %d; cards are numbered 1 to 8", c/size, c%size, card)
		case card > 0:
			pairs[card-1][count[card-1]%2] = c
			count[card-1]++
			present |= 1 << (card - 1)
		}
	}
	for i, n := range count {
		switch c := pairs[i][0]; {
		case n == 1:
			return pairs, 0, fmt.Errorf("card %d, at row %d, column %d, has no partner", i+1, c/size, c%size)
		case n > 2:
			return pairs, 0, fmt.Errorf("card %d appears %d times; each card needs exactly one partner", i+1, n)
		}
	}
	return pairs, present, nil
}
