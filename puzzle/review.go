package puzzle

import "former/board"

// A Review compares a whole or partial game with the best possible.
type Review struct {
	Optimum int // the fewest moves that clear the first board
	Moves   []ReviewedMove
	Finish  []board.Cell // a shortest solution after the last move; empty if the board is cleared
}

// BestTotal returns the length of the shortest whole game that starts with the reviewed moves.
func (r Review) BestTotal() int { return len(r.Moves) + len(r.Finish) }

// A ReviewedMove is one of the player's clicks.
type ReviewedMove struct {
	Cell      board.Cell
	BestTotal int        // the length of the shortest whole game still possible after the click
	Lost      int        // by how much the click raised BestTotal
	Better    board.Cell // if Lost > 0, a click that would have lost nothing
}
