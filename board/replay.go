package board

import "fmt"

// A Step is one click of a game.
type Step struct {
	Before, After Board
	Cell          Cell
}

// Colour returns the colour of the tiles that the click removes.
func (s Step) Colour() Colour { return s.Before.At(s.Cell) }

// Group returns the cells that the click clears.
func (s Step) Group() []Cell { return s.Before.Group(s.Cell) }

// Taken returns the tiles that the click takes.
func (s Step) Taken() Tiles { return s.Before.Taken(s.Cell) }

// An EmptyClickError names a move that clicks where there is no tile.
type EmptyClickError struct {
	Move int // counted from 1
	Cell Cell
}

func (e *EmptyClickError) Error() string {
	return fmt.Sprintf("move %d clicks %s, which is empty by then", e.Move, e.Cell)
}

// Replay plays moves in order from b, and returns a step for each. Its only
// error is an [EmptyClickError].
func (b Board) Replay(moves []Cell) ([]Step, error) {
	steps := make([]Step, len(moves))
	for i, cell := range moves {
		if b.At(cell) == Empty {
			return nil, &EmptyClickError{Move: i + 1, Cell: cell}
		}
		steps[i] = Step{Before: b, After: b.Click(cell), Cell: cell}
		b = steps[i].After
	}
	return steps, nil
}

// ClearedBy reports whether every move clicks a tile, and the last move leaves the board cleared.
func (b Board) ClearedBy(moves []Cell) bool {
	for _, cell := range moves {
		if b.At(cell) == Empty {
			return false
		}
		b = b.Click(cell)
	}
	return b.Cleared()
}
