package sheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"former/internal/league"
	"former/puzzle"
)

// A reader fills a sheet from a file's tabs.
type reader struct {
	Sheet
	roster       *Roster
	names        map[nameKey]*Name // by each spelling, and by the folded spelling
	mayBeGarbled bool              // the file's encoding was a guess
}

type nameKey struct {
	written string
	isGuest bool // an export marks a guest by an empty cell for the player
}

// A tabReader reads the lines under one tab's headings.
type tabReader struct {
	*reader
	layout
	tab   string
	order func() dateOrder

	// For a tab with a row for each date or for each player:
	columns   map[int]*series
	dates     map[int]puzzle.Date // by column, or zero for a heading that is refused
	lineOf    map[puzzle.Date]int // the first line or heading that has scores for each date
	hasSeries map[string]bool     // by player, or else by folded name
}

// readTab reads the first of a tab's readings that has headings, and returns any fault of the whole file.
func (r *reader) readTab(tab string, readings ...lines) Fault {
	l, fault := findLayout(readings)
	if fault != "" {
		return fault
	}
	t := &tabReader{reader: r, layout: l, tab: tab, columns: map[int]*series{}, dates: map[int]puzzle.Date{}, lineOf: map[puzzle.Date]int{}, hasSeries: map[string]bool{}}
	t.order = sync.OnceValue(func() dateOrder { return orderOf(t.dateCells) })
	readRow := map[shape]func(line){rowPerScore: t.scoreRow, rowPerDate: t.dateRow, rowPerPlayer: t.playerRow}[l.shape]
	for line := range l.lines {
		switch {
		case line.endsFile():
			return line.fault
		case line.number <= l.headings.number, slices.Equal(line.cells, l.headings.cells):
		case line.fault != "":
			t.refuse(line.fault, line, `"`)
		case t.lacksColumns(line):
			t.refuse(LacksColumns, line, line.cells[0])
		default:
			readRow(line)
		}
		if len(r.Rows) > MaxScores || len(r.names) > 2*MaxNames || len(r.Names) > MaxNames {
			return TooLarge
		} else if len(r.Problems) >= MaxProblems {
			break
		}
	}
	for _, column := range slices.Sorted(maps.Keys(t.columns)) {
		t.finish(t.columns[column])
	}
	return ""
}

func (t *tabReader) dateCells(yield func(string) bool) {
	if t.shape == rowPerPlayer {
		slices.Values(t.headings.cells)(yield)
		return
	}
	for l := range t.lines {
		if l.number > t.headings.number && !yield(l.cell(t.date)) {
			return
		}
	}
}

// refuse records a problem with a cell.
func (t *tabReader) refuse(fault Fault, l line, cell string) {
	if cell == "" {
		fault = EmptyCell
	}
	t.Problems = append(t.Problems, Problem{Fault: fault, Place: Place{t.tab, l.number}, Cell: strings.Clone(cell)})
}

// lacksColumns reports whether a line may hold a score that is not in its column: the line is one
// cell with other separators in it, or has a date and ends before the column of the moves.
func (t *tabReader) lacksColumns(l line) bool {
	if len(l.cells) > 1 {
		return t.shape == rowPerScore && l.width <= t.moves && slices.ContainsFunc(l.cells, isDate)
	}
	parts := strings.FieldsFunc(l.cells[0], func(r rune) bool { return strings.ContainsRune(",;\t\"|", r) })
	if words := strings.Fields(l.cells[0]); len(parts) == 1 && isDate(words[0]) {
		parts = words
	}
	return len(parts) > 1 && !isDate(l.cells[0]) && slices.ContainsFunc(parts, func(part string) bool { return isMoves(strings.TrimSpace(part)) })
}

// isSummary reports whether a line has a label such as "Sum" in the dates' column, or before that column.
func (t *tabReader) isSummary(l line) bool {
	return slices.ContainsFunc(l.cells[:min(t.date+1, len(l.cells))], isAside) && !isDate(l.cell(t.date))
}

// dateIn returns the date in a cell, or refuses the cell and returns zero.
func (t *tabReader) dateIn(l line, column int) puzzle.Date {
	date, fault := readDate(l.cell(column)).settle(t.order)
	if fault != "" {
		t.refuse(fault, l, l.cell(column))
	}
	return date
}

// scoreRow reads a line that holds one score, or a day not played.
func (t *tabReader) scoreRow(l line) {
	cell := l.cell(t.moves)
	switch {
	case t.isSummary(l):
		return
	case len(l.cells) > len(t.headings.cells):
		t.refuse(NoHeading, l, l.cells[len(l.cells)-1])
		return
	case isBlank(cell):
		return
	case !hasDigit(cell) && labelled(nil, l, -1).shape != 0:
		t.refuse(NewHeadings, l, cell)
		return
	case !hasDigit(cell):
		t.LeftOut.addCells(cell, 1)
		return
	}
	before := len(t.Problems)
	date := t.dateIn(l, t.date)
	name := t.nameOf(l, nameKey{cmp.Or(l.cell(t.player), l.cell(t.name)), t.player >= 0 && l.cell(t.player) == ""})
	moves, ok := readMoves(cell)
	if !ok {
		t.refuse(BadMoves, l, cell)
	}
	helped, ok := readHelped(l.cell(t.helped))
	if !ok {
		t.refuse(BadHelped, l, l.cell(t.helped))
	}
	if len(t.Problems) > before {
		return
	}
	if label := l.cell(t.name); name.Label == "" && label != "" && l.cell(t.player) != "" {
		name.Label = asPlayersName(label)
	}
	t.add(Row{name, Place{t.tab, l.number}, date, moves, helped})
}

func (t *tabReader) add(row Row) {
	row.Name.Scores++
	t.Rows = append(t.Rows, row)
}

// nameOf returns the Name of a cell, which is the same for every spelling. A cell that can be nobody is refused.
func (t *tabReader) nameOf(l line, key nameKey) *Name {
	if name := t.names[key]; name != nil {
		return name
	} else if key.written == "" {
		t.refuse(EmptyCell, l, "")
		return nil
	}
	key.written = strings.Clone(key.written) // a part of the line's text would keep the whole line in memory
	folded := nameKey{fold(key.written), key.isGuest}
	name := t.names[folded]
	if name == nil {
		name = &Name{Written: key.written, Place: Place{t.tab, l.number}}
		switch name.Player, name.Fault = t.roster.find(key.written, key.isGuest); {
		case name.Fault == RoundedID:
			t.refuse(RoundedID, l, key.written)
		case name.Fault == UnknownName && t.mayBeGarbled && garbled().MatchString(key.written):
			t.refuse(GarbledName, l, key.written)
		default:
			t.Names = append(t.Names, name)
		}
		if name.Player == "" {
			name.Label = asPlayersName(key.written)
		}
	}
	t.names[key], t.names[folded] = name, name
	return name
}

func asPlayersName(cell string) string { return fmt.Sprintf("%.*s", league.LongestName, unguard(cell)) }
