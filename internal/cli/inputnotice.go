package cli

import (
	"fmt"

	"former/board"
	"former/internal/reading"
)

var orderNames = map[board.Order]string{
	board.RowsUp:      "row by row, from the bottom",
	board.ColumnsDown: "column by column, each from the top",
	board.ColumnsUp:   "column by column, each from the bottom",
}

// inputOf turns a reading into an input, with a notice for each guess that the reading made.
func inputOf(read reading.Reading) input {
	in := input{board: read.Board, boardOf: read.Date}
	if read.Order != board.RowsDown {
		in.date = read.Date
		in.notef("The cells were read %s, since that gives the board of %s.", orderNames[read.Order], read.Date)
	}
	if read.Cropped != 0 {
		in.notef("The picture does not show which columns the tiles are in. They were placed where the board of %s can lead.", read.Cropped)
	}
	if like := read.Like; like != nil {
		in.notef("This is the board of %s but for %s. It was taken as typed; if that is a slip, give the date instead.", like.Date, like.Difference())
	}
	return in
}

func (in *input) notef(format string, args ...any) {
	in.notices = append(in.notices, fmt.Sprintf(format, args...))
}

func pairsNotice(pairs board.Pairs) string {
	return fmt.Sprintf("Pairs of numbers were read as %s.\n"+
		"To be sure, name cells instead, as in B2: columns A to G from the left, rows 1 to 9 from the bottom.", pairs)
}
