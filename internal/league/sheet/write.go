package sheet

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"sync"

	"github.com/xuri/excelize/v2"

	"former/internal/league"
)

// A Line is one score in an export.
type Line struct {
	league.Try
	Name string
	Par  int
}

var exportHeadings = []string{"date", "player", "name", "moves", "par", "helped"}

// player is a mention, since a spreadsheet rounds a bare id to 15 digits, or "" for a guest.
func (l Line) player() string {
	if league.IsGuest(l.Player) {
		return ""
	}
	return "<@" + l.Player + ">"
}

func (l Line) helped() string {
	if l.Helped {
		return "yes"
	}
	return "no"
}

// WriteCSV writes an export as UTF-8, with commas.
func WriteCSV(ctx context.Context, w io.Writer, lines []Line) error {
	out, guarded := csv.NewWriter(w), map[string]string{}
	err := out.Write(exportHeadings)
	for i := 0; i < len(lines) && err == nil; i++ {
		l := lines[i]
		if guarded[l.Name] == "" {
			guarded[l.Name] = guard(l.Name)
		}
		err = cmp.Or(out.Write([]string{l.Date.String(), l.player(), guarded[l.Name], strconv.Itoa(l.Moves), strconv.Itoa(l.Par), l.helped()}), ctx.Err())
	}
	out.Flush()
	return cmp.Or(err, out.Error())
}

// ErrTooManyRows means that an export has more scores than a workbook has rows.
var ErrTooManyRows = fmt.Errorf("a workbook has room for %d scores; export as CSV", excelize.TotalRows-1)

// WriteWorkbook writes an export as .xlsx. A date is a date there, and a name is text that never runs as a formula.
func WriteWorkbook(ctx context.Context, w io.Writer, lines []Line) error {
	if len(lines) >= excelize.TotalRows {
		return ErrTooManyRows
	}
	const tab = "Former"
	book := excelize.NewFile()
	defer book.Close()
	dateStyle, styleErr := book.NewStyle(&excelize.Style{CustomNumFmt: new("yyyy-mm-dd")})
	renameErr := book.SetSheetName(book.GetSheetName(0), tab)
	out, err := book.NewStreamWriter(tab)
	if err := cmp.Or(styleErr, renameErr, err); err != nil {
		return err
	}
	headings := make([]any, len(exportHeadings))
	for i, heading := range exportHeadings {
		headings[i] = heading
	}
	err = cmp.Or(out.SetColWidth(1, 1, 12), out.SetColWidth(2, 3, 24), out.SetRow("A1", headings))
	for i := 0; i < len(lines) && err == nil; i++ {
		const daysTo1970 = 25_569 // as a workbook counts days
		l := lines[i]
		date := excelize.Cell{StyleID: dateStyle, Value: daysTo1970 + int(l.Date)}
		err = cmp.Or(out.SetRow("A"+strconv.Itoa(i+2), []any{date, l.player(), l.Name, l.Moves, l.Par, l.helped()}), ctx.Err())
	}
	if err := cmp.Or(err, out.Flush()); err != nil {
		return err
	}
	return book.Write(w)
}

// A cell can start inside a name, because a spreadsheet that expects semicolons or tabs
// splits a line there, and does not see the name's quotation marks.
const (
	cellStart    = `(^|[;\t\r\n])`
	formulaStart = `([\pZ\pC"']*[-=+@－＝＋＠])`
)

var (
	formula        = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(cellStart + formulaStart) })
	guardedFormula = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(cellStart + `'` + formulaStart) })
)

// guard puts an apostrophe before each part of a name that a spreadsheet could run as a formula.
func guard(name string) string { return formula().ReplaceAllString(name, `$1'$2`) }

// unguard undoes guard.
func unguard(cell string) string { return guardedFormula().ReplaceAllString(cell, `$1$2`) }
