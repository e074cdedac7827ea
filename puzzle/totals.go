package puzzle

import "former/board"

// Totals tell what each click in a position is worth.
type Totals struct {
	Optimum int          // the fewest moves that clear the position
	Clicks  []ClickTotal // one for each group, in the order of [board.Board.Clicks]
}

// A ClickTotal is the worth of a click on one group.
type ClickTotal struct {
	Cell  board.Cell // the group's lowest tile in its leftmost column
	Total int        // the fewest moves that clear the position, starting with this click
}

// Openings counts the clicks that keep the optimum.
func (t Totals) Openings() Openings {
	openings := Openings{All: len(t.Clicks)}
	for _, c := range t.Clicks {
		if c.Total == t.Optimum {
			openings.Best++
		}
	}
	return openings
}
