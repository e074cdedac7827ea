package board

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// A MoveError names a move that is no cell of the board.
type MoveError struct {
	Move int    // counted from 1
	Text string // as it was typed, cut short if long
}

func (e *MoveError) Error() string {
	return fmt.Sprintf("move %d, %q, is not a cell; write A1 to G9, with rows from the bottom, or (x: 0, y: 0) to (x: 6, y: 8) from the top left", e.Move, e.Text)
}

// moveToken matches a move, or a word that should have been one. Whatever lies
// between its matches is a separator.
var moveToken = sync.OnceValue(func() *regexp.Regexp {
	const is, number = `["']?\s*[:=]?\s*`, `(-?\d+)`
	return regexp.MustCompile(`(?i)` + strings.Join([]string{
		`([a-z])(\d+)`, // B2
		`x` + is + number + `\W*y` + is + number,
		`y` + is + number + `\W*x` + is + number,
		`[(\[]\s*` + number + `\s*[,;]\s*` + number + `\s*[)\]]`, // (1, 7)
		`(\d+)[.):]`, // the number in "1. B2"
		`[\pL\pN]+`,
	}, "|"))
})

// ParseMoves reads cell names, in either case and with any separator, or pairs
// such as (x: 1, y: 7), counted from 0 at the top left. The moves may be
// numbered, from 1 or 0. Blank text holds no moves. Its only error is a [MoveError].
func ParseMoves(text string) ([]Cell, error) {
	var moves []Cell
	first := 1 // the number of the first move
	for _, m := range moveToken().FindAllStringSubmatch(text, -1) {
		if m[9] == "0" && len(moves) == 0 {
			first = 0
		}
		if m[9] == strconv.Itoa(first+len(moves)) {
			continue
		}
		cell := Cell{coordinate(cmp.Or(m[3], m[6], m[7])), coordinate(cmp.Or(m[4], m[5], m[8]))}
		if m[1] != "" {
			cell = Cell{strings.Index("ABCDEFG", strings.ToUpper(m[1])), Rows - coordinate(m[2])}
		}
		if cell.bit() == 0 {
			return nil, &MoveError{len(moves) + 1, excerpt(m[0])}
		}
		moves = append(moves, cell)
	}
	if text = strings.TrimSpace(text); len(moves) == 0 && text != "" {
		return nil, &MoveError{1, excerpt(text)}
	}
	return moves, nil
}

// coordinate returns the value of digits, or one that is off the board.
func coordinate(digits string) int {
	n, err := strconv.Atoi(digits)
	if err != nil {
		return -1
	}
	return n
}

// excerpt keeps an error that quotes a user's text short.
func excerpt(text string) string { return fmt.Sprintf("%.20s", text) }
