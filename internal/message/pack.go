package message

import (
	"strings"

	"former/board"
	"former/puzzle"
)

// A packed position is in base 64: a digit for each two cells, a digit for the lower
// bound, and a digit for each move. Even a position with 63 moves fits a button's id.
const (
	digits      = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_"
	cells       = board.Rows * board.Columns
	colours     = int(board.Blue) + 1 // including Empty
	boardDigits = (cells + 1) / 2
)

func cellAt(i int) board.Cell { return board.Cell{X: i % board.Columns, Y: i / board.Columns} }

func pack(p puzzle.Puzzle) string {
	var packed []byte
	for i := range boardDigits {
		packed = append(packed, digits[int(p.Board.At(cellAt(2*i)))+colours*int(p.Board.At(cellAt(2*i+1)))])
	}
	packed = append(packed, digits[p.LowerBound])
	for _, move := range p.Moves {
		packed = append(packed, digits[move.Y*board.Columns+move.X])
	}
	return string(packed)
}

// unpack reports false unless the text holds a valid board, and moves that can be played on that board.
func unpack(packed string) (puzzle.Puzzle, bool) {
	if len(packed) < boardDigits+2 {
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
	if err == nil {
		_, err = b.Replay(p.Moves)
	}
	return p, err == nil && p.LowerBound <= len(p.Moves)
}
