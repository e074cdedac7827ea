package refusal

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"former/board"
	"former/internal/coach/queue"
	"former/internal/reading"
	"former/internal/reading/screenshot"
	"former/internal/wording"
	"former/puzzle"
	"former/solve"
)

func TestEachFailureHasItsOwnRemedy(t *testing.T) {
	today := puzzle.NewDate(2024, time.November, 28)
	for want, err := range map[string]error{
		"queue is full": queue.ErrBusy, "time limit": solve.ErrUnfinished, "too large": &reading.MemoryError{},
		"less one row": &reading.MisreadError{Date: today, RowMissing: true}, "for 2 tiles": &reading.MisreadError{Date: today, Cells: 2},
		"bursting": screenshot.ErrMoving, "covers": screenshot.ErrCovered, "outside the picture": screenshot.ErrCutOff,
		"discoloured": screenshot.ErrUnclear, "turned": screenshot.ErrTurned, "which columns": &screenshot.ColumnsError{},
		"more than one": screenshot.ErrSeveral, "no Former board": screenshot.ErrNoBoard,
		"Column G is empty below row 1": &board.ParseError{Cause: board.EmptyColumn, Row: 1, Cell: board.Cell{X: 6}},
		"list of tiles":                 &board.ParseError{Cause: board.BrokenArray},
	} {
		if why, foreseen := Explain(InDiscord, wording.English, strconv.Quote, fmt.Errorf("wrapped: %w", err)); !strings.Contains(why, want) || !foreseen {
			t.Errorf("%v gives %q", err, why)
		}
	}
}
