// Package sheet writes a league's scores as CSV, and reads scores from what a
// spreadsheet saves as CSV. It knows nothing of the store or of Discord.
package sheet

import (
	"encoding/csv"
	"io"
	"regexp"
	"strconv"
	"sync"

	"former/internal/league"
)

// A Line is one score in an export.
type Line struct {
	league.Try
	Name string
	Par  int
}

// Write writes an export. A player is written as a mention, since a spreadsheet rounds a bare id to 15 digits.
func Write(w io.Writer, lines []Line) error {
	out := csv.NewWriter(w)
	_ = out.Write([]string{"date", "player", "name", "moves", "par", "helped"}) // out.Error reports a failure
	for _, l := range lines {
		helped := "no"
		if l.Helped {
			helped = "yes"
		}
		_ = out.Write([]string{l.Date.String(), "<@" + l.Player + ">", guard(l.Name), strconv.Itoa(l.Moves), strconv.Itoa(l.Par), helped})
	}
	out.Flush()
	return out.Error()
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
