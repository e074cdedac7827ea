package message

import (
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"
	"time"

	"former/board"
	"former/puzzle"
)

// A button's id holds all that is needed to answer it, so it outlives the
// process. Ids are in Discord's channels for good: their form must not change.
//
//	s3:2024-11-28:1f0c55aa:9be201d4   a date, and fingerprints of its board and moves
//	s3:<32 digits><1><1 a move>       a player's board, its lower bound and its solution
//
// The letter is the view and the number counts hints or steps. A capital
// letter turns a page: the answer replaces the message. The second form, in
// base 64, fits Discord's 100 characters even with 63 moves.

// The views.
const (
	hintView     = "h"
	stepView     = "s"
	solutionView = "a"
)

const digits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_"

// A Press is what a button asks for.
type Press struct {
	InPlace  bool
	Date     puzzle.Date   // zero for a player's own board
	Position puzzle.Puzzle // set if Date is not

	view         string
	number       int
	board, moves string // fingerprints, if Date is set
}

// Matches reports whether p is the solution that a date's button was made for.
func (press Press) Matches(p puzzle.Puzzle) bool {
	return press.board == fingerprint(p.Board.String()) && press.moves == fingerprint(names(p.Moves))
}

func fingerprint(text string) string { return fmt.Sprintf("%.4x", sha256.Sum256([]byte(text))) }

func buttonID(p puzzle.Puzzle, view string, number int, inPlace bool) string {
	if inPlace {
		view = strings.ToUpper(view)
	}
	if p.Date == 0 {
		return fmt.Sprintf("%s%d:%s", view, number, pack(p))
	}
	return fmt.Sprintf("%s%d:%s:%s:%s", view, number, p.Date, fingerprint(p.Board.String()), fingerprint(names(p.Moves)))
}

// ParsePress reads a button's id, and reports false if it is none of ours.
func ParsePress(id string) (press Press, ok bool) {
	parts := strings.Split(id, ":")
	if parts[0] == "" {
		return Press{}, false
	}
	view := parts[0][:1]
	number, err := strconv.Atoi(parts[0][1:])
	press = Press{view: strings.ToLower(view), number: number, InPlace: view != strings.ToLower(view)}
	switch {
	case err != nil || press.view != hintView && press.view != stepView && press.view != solutionView:
	case len(parts) == 2:
		press.Position, ok = unpack(parts[1])
	case len(parts) == 4:
		day, err := time.Parse(time.DateOnly, parts[1])
		press.Date, press.board, press.moves = puzzle.NewDate(day.Date()), parts[2], parts[3]
		ok = err == nil && press.Date != 0 && len(press.board) == 8 && len(press.moves) == 8
	}
	return press, ok
}

const (
	cells       = board.Rows * board.Columns
	colours     = int(board.Blue) + 1 // with Empty
	boardDigits = (cells + 1) / 2     // two cells each
)

func cellAt(i int) board.Cell { return board.Cell{X: i % board.Columns, Y: i / board.Columns} }

func pack(p puzzle.Puzzle) []byte {
	var packed []byte
	for i := range boardDigits {
		packed = append(packed, digits[int(p.Board.At(cellAt(2*i)))+colours*int(p.Board.At(cellAt(2*i+1)))])
	}
	packed = append(packed, digits[p.LowerBound])
	for _, move := range p.Moves {
		packed = append(packed, digits[move.Y*board.Columns+move.X])
	}
	return packed
}

func unpack(packed string) (puzzle.Puzzle, bool) {
	if len(packed) < boardDigits+2 || strings.Trim(packed, digits) != "" {
		return puzzle.Puzzle{}, false
	}
	digit := func(i int) int { return strings.IndexByte(digits, packed[i]) }
	var grid board.Grid
	for i := range cells {
		colour := digit(i/2) % colours
		if i%2 == 1 {
			colour = digit(i/2) / colours
		}
		grid[cellAt(i).Y][cellAt(i).X] = board.Colour(colour)
	}
	b, err := board.New(grid)
	p := puzzle.Puzzle{Board: b, LowerBound: digit(boardDigits)}
	for i := boardDigits + 1; i < len(packed); i++ {
		p.Moves = append(p.Moves, cellAt(digit(i)))
	}
	return p, err == nil && b.ClearedBy(p.Moves) && p.LowerBound <= len(p.Moves)
}
