package reading

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"former/board"
	"former/internal/coach"
	"former/internal/dates"
	"former/internal/reading/screenshot"
	"former/puzzle"
	"former/solve"
)

// maxMisreadCells is how many cells of a picture's board may differ from a date's board,
// for the picture to count as that board misread. Unrelated boards differ in some 47 cells.
const maxMisreadCells = 2

// A Likeness tells how a board differs from the nearly equal board of a date.
type Likeness struct {
	Date       puzzle.Date
	Cells      int  // how many cells differ, unless RowMissing
	RowMissing bool // the board is the date's board less one row
}

// Difference words the difference in English, as in "one cell".
func (l Likeness) Difference() string {
	switch {
	case l.RowMissing:
		return "a missing row"
	case l.Cells == 1:
		return "one cell"
	}
	return fmt.Sprint(l.Cells, " cells")
}

// A MisreadError means that a picture's board is so like a date's board that the picture was misread.
type MisreadError Likeness

func (e *MisreadError) Error() string {
	return fmt.Sprintf("the picture shows the board of %s but for %s, so it was misread; take another with nothing over the board, or give the date instead",
		e.Date, Likeness(*e).Difference())
}

// likeness returns how b differs from the first candidate that it nearly equals, or nil.
func likeness(candidates []puzzle.Puzzle, b board.Board) *Likeness {
	whole := !strings.Contains(b.String(), ".")
	for _, p := range candidates {
		if cells := differingCells(b, p.Board); whole && 0 < cells && cells <= maxMisreadCells {
			return &Likeness{Date: p.Date, Cells: cells}
		}
		if lacksOneRow(b, p.Board) {
			return &Likeness{Date: p.Date, RowMissing: true}
		}
	}
	return nil
}

// checkPicture finds the date of a picture's board, and refuses a near match with a [MisreadError].
func (r *Reader) checkPicture(ctx context.Context, scope dates.Scope, b board.Board) (Reading, error) {
	candidates, err := r.Calendar.Candidates(ctx, scope)
	if err != nil {
		return Reading{}, err
	}
	if i := slices.IndexFunc(candidates, func(p puzzle.Puzzle) bool { return p.Board == b }); i >= 0 {
		return Reading{Board: b, Date: candidates[i].Date}, nil
	}
	if like := likeness(candidates, b); like != nil {
		return Reading{}, (*MisreadError)(like)
	}
	return Reading{Board: b}, nil
}

func differingCells(a, b board.Board) (n int) {
	for y := range board.Rows {
		for x := range board.Columns {
			if cell := (board.Cell{X: x, Y: y}); a.At(cell) != b.At(cell) {
				n++
			}
		}
	}
	return n
}

// lacksOneRow reports whether b is whole less any one of its rows.
func lacksOneRow(b, whole board.Board) bool {
	rows := b.Lines()
	for y := range board.Rows {
		if rows[0] == "......." && slices.Equal(rows[1:], slices.Delete(whole.Lines(), y, y+1)) {
			return true
		}
	}
	return false
}

// settleColumns picks, of the boards that a cropped picture may show, the only board that a
// date can lead to. If no board or several boards can be reached, the picture stays refused.
func (r *Reader) settleColumns(ctx context.Context, asker coach.Asker, scope dates.Scope, refusal *screenshot.ColumnsError) (Reading, error) {
	candidates, err := r.Calendar.Candidates(ctx, scope)
	if err != nil {
		return Reading{}, err
	}
	var readings []Reading
	for _, b := range refusal.Boards {
		switch i, err := asker.Origin(ctx, candidates, b); {
		case err == nil:
			readings = append(readings, Reading{Board: b, Cropped: candidates[i].Date})
		case errors.Is(err, solve.ErrUnfinished):
			return Reading{}, refusal
		case !errors.Is(err, solve.ErrUnreachable):
			return Reading{}, err
		}
	}
	if len(readings) != 1 {
		return Reading{}, refusal
	}
	return readings[0], nil
}
