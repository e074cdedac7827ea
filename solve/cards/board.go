// Package cards solves the card-matching puzzle of Kakao's 2021 coding test
// (Programmers problem 72415): clear a 4×4 board of pairs in the fewest key
// presses.
//
// An arrow moves the cursor one cell. Ctrl with an arrow moves it to the nearest
// card in that direction, or to the edge. Enter turns the card under it, and two
// matching cards that are face up vanish.
package cards

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const (
	size     = 4
	cells    = size * size
	maxPairs = cells / 2
)

// A Board holds a card from 1 to 8, or 0 for none, in each [row][column] from
// the top left.
type Board [size][size]int

// Parse reads a board as nested lists, as four rows of digits, or as one run of
// sixteen. It skips a title. [Solve] checks the cards themselves.
func Parse(text string) (Board, error) {
	ends := "\r\n[]{}/"
	if strings.Count(text, "[")+strings.Count(text, "{") > size {
		ends = "[]{}" // nested lists may be printed with a cell a line
	}
	var rows [][]string
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(ends, r) }) {
		words := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;|\"'`=", r) })
		if len(words) > 0 {
			rows = append(rows, words)
		}
	}
	// If there are just four lines, a letter is a typo and not a title.
	for len(rows) > 1 && len(rows) != size && strings.ContainsFunc(strings.Join(rows[0], ""), unicode.IsLetter) {
		rows = rows[1:]
	}
	if len(rows) == 1 {
		rows = unfold(rows[0])
	}
	if len(rows) != size {
		return Board{}, fmt.Errorf("the board has the wrong size: it needs 4 rows, not %d", len(rows))
	}
	var b Board
	for r, words := range rows {
		if len(words) == 1 {
			words = strings.Split(words[0], "")
		}
		if len(words) != size {
			return Board{}, fmt.Errorf("the board has the wrong size: row %d, counted from 0, needs 4 cells, not %d", r, len(words))
		}
		for c, word := range words {
			card, err := strconv.Atoi(word)
			if err != nil {
				return Board{}, fmt.Errorf("row %d, column %d holds %.20q; write a card as 1 to 8, and an empty cell as 0", r, c, word)
			}
			b[r][c] = card
		}
	}
	return b, nil
}

// unfold returns the rows of a board that is written on one line.
func unfold(words []string) [][]string {
	if len(words) == 1 && len(words[0]) == cells {
		words = strings.Split(words[0], "")
	}
	if len(words[0]) == 1 && len(words) != cells {
		return [][]string{words}
	}
	perRow := 1
	if len(words) == cells {
		perRow = size
	}
	return slices.Collect(slices.Chunk(words, perRow))
}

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
