// Package sheet reads a league's scores from a spreadsheet, which is a workbook or CSV, and writes
// scores in both formats. The package knows nothing of the store or of Discord.
package sheet

import (
	"bytes"
	"context"
	"iter"
	"strings"

	"former/puzzle"
)

// The limits of a file. 200 players for five years are 365,000 scores, and about 20 MiB as CSV.
const (
	MaxBytes  = 64 << 20
	MaxScores = 1_000_000
	MaxNames  = 10_000

	longestCell = 10_000    // in bytes
	longestRow  = 256 << 10 // in bytes of text; ten years of dates across the top take 40 KiB
	// MaxProblems is where reading stops, since the file is refused anyway.
	MaxProblems = 20_000
)

// A Place is where a file has something.
type Place struct {
	Tab  string // set only in a workbook with several tabs
	Line int    // from 1, or 0 for the whole file
}

// A Name is a player as a file has them: a heading, or a cell beside the scores.
type Name struct {
	Written string
	Place          // of the name's first use
	Player  string // the id, or "" if the name is not that of exactly one known player
	Fault   Fault  // UnknownName or AmbiguousName, if Player is ""
	Label   string // the name that the file gives beside an id, or else Written, cut to the length of a player's name
	Scores  int
}

// A Row is one score to import.
type Row struct {
	Name *Name
	Place
	Date   puzzle.Date
	Moves  int
	Helped bool
}

// A Sheet is what a file holds. A file with a problem must not be imported.
type Sheet struct {
	Rows     []Row
	Names    []*Name // in the order of the file
	LeftOut  LeftOut
	Problems []Problem
}

// Read reads a file that has a row for each score, for each date or for each player. It checks how each
// cell is written, and not whether the league allows the score. The only error is ctx's.
func Read(ctx context.Context, file []byte, players *Roster) (Sheet, error) {
	r := &reader{roster: players, names: map[nameKey]*Name{}}
	var fault Fault
	switch {
	case len(file) > MaxBytes:
		fault = TooLarge
	case bytes.HasPrefix(file, []byte("PK\x03\x04")):
		fault = r.readWorkbook(ctx, file)
	default:
		fault = r.readCSV(ctx, file)
	}
	if fault == "" && len(r.Rows)+len(r.Problems) == 0 {
		fault = NoScores
	}
	if fault != "" {
		return Sheet{Problems: []Problem{{Fault: fault}}}, ctx.Err()
	}
	return r.Sheet, ctx.Err()
}

// A line is a row of a file that is not empty.
type line struct {
	number int
	cells  []string // without the space around each, and without the empty cells at the end
	width  int      // the number of cells, with the empty ones at the end
	fault  Fault    // BadQuotes, or a fault of the whole file, in which case no line follows
}

// lines gives the lines of a CSV file or of a workbook's tab, and can be read more than once.
type lines = iter.Seq[line]

func newLine(number int, cells []string, width int) line {
	size := 0
	for i, cell := range cells {
		if size += len(cell) + 1; len(cell) > longestCell {
			return line{number: number, fault: CellTooLong}
		}
		cells[i] = strings.TrimSpace(cell)
	}
	if size > longestRow {
		return line{number: number, fault: RowTooLong}
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return line{number: number, cells: cells, width: width}
}

// endsFile reports whether the line has a fault that refuses the whole file.
func (l line) endsFile() bool { return l.fault != "" && l.fault != BadQuotes }

// cell returns "" for a column that the line lacks.
func (l line) cell(column int) string {
	if column < 0 || column >= len(l.cells) {
		return ""
	}
	return l.cells[column]
}
