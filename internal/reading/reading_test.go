package reading

import (
	"errors"
	"log/slog"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"former/board"
	"former/internal/coach"
	"former/internal/dates"
	"former/puzzle"
	"former/solve"
)

// byColumns lists the cells of b column by column.
func byColumns(b board.Board, up bool) (columns []string) {
	for x := range board.Columns {
		var column []byte
		for _, row := range b.Lines() {
			column = append(column, row[x])
		}
		if up {
			slices.Reverse(column)
		}
		columns = append(columns, string(column))
	}
	return columns
}

// changed returns b with the first n cells of its top row in another colour.
func changed(b board.Board, n int) board.Board {
	other := strings.NewReplacer("O", "P", "P", "G", "G", "B", "B", "O")
	return must(board.Parse(other.Replace(b.String()[:n]) + b.String()[n:]))
}

func withoutRow(b board.Board, y int) board.Board {
	return must(board.Parse("......." + strings.Join(slices.Delete(b.Lines(), y, y+1), "")))
}

func TestReadBoard(t *testing.T) {
	today, old := easy+100, easy+3
	b, secret := boardOf(old), boardOf(today+1)
	rowsUp := b.Lines()
	slices.Reverse(rowsUp)
	digits := strings.NewReplacer("O", "3", "P", "1", "G", "4", "B", "2").Replace
	asTyped := func(text string) Reading { return Reading{Board: must(board.Parse(text))} }
	secretByColumns := strings.Join(byColumns(secret, false), "")
	slip, short := changed(boardOf(today-1), 1), withoutRow(boardOf(today), 8)

	for name, c := range map[string]struct {
		text string
		want Reading
	}{
		"as written":           {b.String(), Reading{Board: b, Date: old}},
		"one run of columns":   {strings.Join(byColumns(b, false), ""), Reading{Board: b, Date: old, Order: board.ColumnsDown}},
		"seven lists of nine":  {strings.Join(byColumns(b, true), "\n"), Reading{Board: b, Date: old, Order: board.ColumnsUp}},
		"columns of digits":    {digits(strings.Join(byColumns(b, true), "\n")), Reading{Board: b, Date: old, Order: board.ColumnsUp}},
		"rows from the bottom": {strings.Join(rowsUp, " "), Reading{Board: b, Date: old, Order: board.RowsUp}},
		"rows of digits":       {digits(b.String()), asTyped(digits(b.String()))},
		"tomorrow's columns":   {secretByColumns, asTyped(secretByColumns)},
		"a slip":               {slip.String(), Reading{Board: slip, Like: &Likeness{Date: today - 1, Cells: 1}}},
		"a row left out":       {short.String(), Reading{Board: short, Like: &Likeness{Date: today, RowMissing: true}}},
		"three cells changed":  {changed(boardOf(today), 3).String(), Reading{Board: changed(boardOf(today), 3)}},
	} {
		if got, err := newReader(0).Board(t.Context(), dates.Scope{Today: today}, c.text); err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, %v\nwant %+v", name, got, err, c.want)
		}
	}

	_, err := newReader(0).Board(t.Context(), dates.Scope{Today: today}, strings.Join(byColumns(changed(b, 1), true), "\n"))
	if problem, ok := errors.AsType[*board.ParseError](err); !ok || problem.Cause != board.ColumnWise {
		t.Errorf("seven lists of no date give %v", err)
	}
}

var (
	easy    = puzzle.NewDate(2024, time.November, 24)
	discard = slog.New(slog.DiscardHandler)
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newReader(memory int64) *Reader {
	return New(dates.New(nil, coach.New(solve.Options{Memory: memory}, time.Hour, discard), discard), discard)
}

func boardOf(date puzzle.Date) board.Board { return must(dates.Predicted(date)).Board }
