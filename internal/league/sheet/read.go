package sheet

import (
	"cmp"
	"fmt"
	"slices"

	"former/internal/league"
)

// The limits of a file. 200 players for five years are 365,000 scores, and about 20 MiB as an export.
const (
	MaxBytes  = 64 << 20
	MaxScores = 1_000_000
)

// A Row is one score to import.
type Row struct {
	league.Try
	Line    int    // in the file, from 1
	Written string // the player, as the file has it
}

// A Sheet is what a file holds. A file with a problem must not be imported.
type Sheet struct {
	Rows     []Row
	Names    map[string]string // by player: the name that the file gives beside an id
	Problems []Problem
}

// refused returns a sheet that has only a problem of the whole file.
func refused(fault Fault) Sheet { return Sheet{Problems: []Problem{{Fault: fault}}} }

// Read reads a file with a row for each score, or with a row for each date and a column for
// each player. names has the name of each of the server's players, or "", by id. Read checks
// how each cell is written, and not whether the league allows the score.
func Read(file []byte, names map[string]string) Sheet {
	if len(file) > MaxBytes {
		return refused(TooLarge)
	}
	text := decode(file)
	if !isText(text) {
		return refused(NotText)
	}
	l, found := findLayout(text)
	if !found {
		return refused(NoHeadings)
	}

	r := reader{Sheet: Sheet{Names: map[string]string{}}, layout: l, roster: newRoster(names), columns: map[int]string{}, hasColumn: map[string]bool{}}
	readRow := r.scoreRow
	if l.byDate() {
		readRow = r.dateRow
	}
	for line := range lines(text, l.separator) {
		switch {
		case line.number <= l.headings.number, slices.Equal(line.cells, l.headings.cells):
		case line.cells == nil:
			r.note(BadQuotes, line, `"`)
		default:
			readRow(line)
		}
		if len(r.Rows)+len(r.Problems) > MaxScores {
			return refused(TooLarge)
		}
	}
	if len(r.Rows)+len(r.Problems) == 0 {
		return refused(NoScores)
	}
	return r.Sheet
}

// A reader fills a sheet from the lines under the headings.
type reader struct {
	Sheet
	layout
	roster *roster

	// For a sheet by date:
	columns   map[int]string  // each column's player, or "" if the heading is refused
	hasColumn map[string]bool // by player
}

// note records a cell's fault, if it has one.
func (r *reader) note(fault Fault, l line, cell string) {
	if fault == "" {
		return
	}
	if cell == "" {
		fault = EmptyCell
	}
	r.Problems = append(r.Problems, Problem{Fault: fault, Line: l.number, Cell: cell})
}

// isSummary reports whether a line has the label of a sum or a mean in the dates' column, or before that column.
func (r *reader) isSummary(l line) bool {
	return slices.ContainsFunc(l.cells[:min(r.date+1, len(l.cells))], isSummary) && !isDate(l.cell(r.date))
}

// scoreRow reads a line that holds one score, or a day not played.
func (r *reader) scoreRow(l line) {
	written := cmp.Or(l.cell(r.player), l.cell(r.name))
	if isBlank(l.cell(r.moves)) || r.isSummary(l) {
		return
	}
	before := len(r.Problems)
	row := Row{Line: l.number, Written: written}
	var fault Fault
	row.Date, fault = readDate(l.cell(r.date))
	r.note(fault, l, l.cell(r.date))
	row.Player, fault = r.roster.find(written)
	r.note(fault, l, written)
	row.Moves, fault = readMoves(l.cell(r.moves))
	r.note(fault, l, l.cell(r.moves))
	row.Helped, fault = readHelped(l.cell(r.helped))
	r.note(fault, l, l.cell(r.helped))
	if len(l.cells) > len(r.headings.cells) {
		r.note(NoHeading, l, l.cells[len(l.cells)-1])
	}
	if len(r.Problems) > before {
		return
	}
	r.Rows = append(r.Rows, row)
	if name := l.cell(r.name); name != "" && name != written && r.Names[row.Player] == "" {
		r.Names[row.Player] = fmt.Sprintf("%.*s", league.LongestName, unguard(name))
	}
}

// dateRow reads a line that holds a date's scores. A line with no score is passed over,
// so a sheet may have the coming dates filled in.
func (r *reader) dateRow(l line) {
	if r.isSummary(l) {
		return
	}
	date, dateFault := readDate(l.cell(r.date))
	played := false
	for column, cell := range l.cells {
		heading := r.headings.cell(column)
		switch {
		case column == r.date, isBlank(cell), isWeekday(cell), isAside(heading) && !r.roster.has(heading):
			continue
		case heading == "":
			r.note(NoHeading, l, cell)
			continue
		}
		played = true
		player := r.playerOf(column)
		switch moves, fault := readMoves(cell); {
		case fault != "":
			r.note(fault, l, cell)
		case player != "" && dateFault == "":
			r.Rows = append(r.Rows, Row{Try: league.Try{Player: player, Date: date, Moves: moves}, Line: l.number, Written: heading})
		}
	}
	if played {
		r.note(dateFault, l, l.cell(r.date))
	}
}

// playerOf returns a column's player. A heading that names no player is refused once.
func (r *reader) playerOf(column int) string {
	player, known := r.columns[column]
	if !known {
		var fault Fault
		heading := r.headings.cell(column)
		if player, fault = r.roster.find(heading); isAside(heading) || r.hasColumn[player] { // two people may share a first name
			player, fault = "", AmbiguousName
		}
		r.note(fault, r.headings, heading)
		r.columns[column], r.hasColumn[player] = player, player != ""
	}
	return player
}
