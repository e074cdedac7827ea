package board

import (
	"fmt"
	"strings"
)

// Parse reads a board from nine lines of letters, or one line of them.
func Parse(text string) (Board, error) {
	cells := strings.ToUpper(strings.Join(strings.Fields(text), ""))
	if len(cells) != Rows*Columns {
		return Board{}, fmt.Errorf("a board has %d cells, not %d", Rows*Columns, len(cells))
	}
	var grid Grid
	for i, letter := range cells {
		colour := strings.IndexRune(letters, letter)
		if colour < 0 {
			return Board{}, fmt.Errorf("%q is not a colour", letter)
		}
		grid[i/Columns][i%Columns] = Colour(colour)
	}
	return New(grid)
}
