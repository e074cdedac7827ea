package board

import "fmt"

// A Cause is a reason why a text or a grid is not a board.
type Cause int

// The causes, each with the fields of [ParseError] that it sets.
const (
	TooLong       Cause = iota + 1 // more than 256 KiB
	NoBoard                        // nothing that looks like rows of tiles
	RowLength                      // Row has Count cells
	RowCount                       // there are Count rows
	CellCount                      // one unbroken line has Count cells
	ColumnWise                     // seven lists of nine
	UnknownColour                  // Text, in Row, stands for no colour
	FifthColour                    // Text, in Row, is a second letter for one colour
	FloatingTile                   // the tile at Cell, in Row, has nothing under it
	AmbiguousZero                  // 0, first seen in Row, may be a colour or an empty cell
	EmptyColumn                    // every row under Cell, in Row, has tiles, but none in that column
	BrokenArray                    // the page's tile array is not valid JSON
)

// A ParseError says why a text or a grid is not a board.
type ParseError struct {
	Cause Cause
	Row   int // counted from 1 at the top, as the rows are typed
	Count int
	Cell  Cell
	Text  string // one symbol or word, as it was typed
}

func (e *ParseError) Error() string {
	switch e.Cause {
	case TooLong:
		return fmt.Sprintf("the text is too long for a board: the limit is %d KiB", maxText>>10)
	case RowLength:
		return fmt.Sprintf("row %d from the top has %d cells, not 7; write . for an empty cell", e.Row, e.Count)
	case RowCount:
		return fmt.Sprintf("a board has 9 rows, not %d; write an empty row as 7 full stops", e.Count)
	case CellCount:
		return fmt.Sprintf("a board has 63 cells, in 9 rows of 7, not %d; put spaces between the rows to see which is wrong", e.Count)
	case ColumnWise:
		return "this is 7 rows of 9, so it looks like a list of columns, which could run up or down; write 9 rows of 7, from the top"
	case UnknownColour:
		return fmt.Sprintf("row %d from the top has %q, an unknown or fifth colour; use O, P, G and B, and . for an empty cell", e.Row, e.Text)
	case FifthColour:
		return fmt.Sprintf("row %d from the top has %q, a fifth colour; P and R both stand for pink, and O and Y for orange, so use one of each", e.Row, e.Text)
	case FloatingTile:
		return fmt.Sprintf("row %d from the top has a floating tile: %s has an empty cell under it", e.Row, e.Cell)
	case EmptyColumn:
		return fmt.Sprintf("column %c is empty below row %d from the top; fill in the rest of the column, or make %s empty too", 'A'+e.Cell.X, e.Row, e.Cell)
	case BrokenArray:
		return "the page's tile array is cut short or is not valid JSON; copy all of it again, from [[ to ]]"
	case AmbiguousZero:
		return fmt.Sprintf("row %d from the top has a 0, which is ambiguous here: a colour or an empty cell; write . for empty cells, and colours as 1 to 4", e.Row)
	}
	return "found no board; write 9 rows of 7 letters: O, P, G or B, and . for an empty cell"
}
