package sheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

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
	var dateAbove, scoreAbove bool // whether the lines above the headings hold a date, and then a score
	for line := range l.lines {
		switch {
		case line.endsFile():
			return line.fault
		case line.number < l.headings.number:
			dateAbove = dateAbove || slices.ContainsFunc(line.cells, isDate)
			scoreAbove = scoreAbove || dateAbove && slices.ContainsFunc(line.cells, isMoves) && !slices.ContainsFunc(line.cells, isAside)
		case line.number == l.headings.number && scoreAbove:
			t.refuse(NewHeadings, line, line.cells[len(line.cells)-1])
		case slices.Equal(line.cells, l.headings.cells):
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

// lacksColumns reports whether a line may hold a score that is not in its column.
func (t *tabReader) lacksColumns(l line) bool {
	if len(l.cells) == 1 {
		return holdsWholeRow(l.cells[0])
	}
	isMisplaced := func(column int) bool {
		return isMoves(l.cell(column)) && !slices.Contains([]string{"par", "uke", "week", "id", "nr"}, word(t.headings.cell(column)))
	}
	return t.shape == rowPerScore && l.cell(t.moves) == "" && (l.width <= t.moves || isMisplaced(t.moves-1) || isMisplaced(t.moves+1)) && slices.ContainsFunc(l.cells, isDate)
}

// holdsWholeRow reports whether a cell has moves among other separators than the file's, or ends in moves that follow a date and a space.
func holdsWholeRow(cell string) bool {
	const longestDate = 3 // in words
	parts := strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune(",;\t\"|", r) })
	if isDate(cell) {
		return false
	} else if len(parts) > 1 && slices.ContainsFunc(parts, func(part string) bool { return isMoves(strings.TrimSpace(part)) }) {
		return true
	}
	words := strings.Fields(cell)
	for i := 0; isMoves(words[len(words)-1]) && i < len(words); i++ {
		if isDate(words[i]) || isDate(strings.Join(words[i:min(i+longestDate, len(words))], " ")) {
			return true
		}
	}
	return false
}

// leavesOutSummary leaves a line out if it has a label such as "Sum" in the dates' column or before that column, and reports whether it did.
func (t *tabReader) leavesOutSummary(l line) bool {
	label := slices.IndexFunc(l.cells[:min(t.date+1, len(l.cells))], isAside)
	if label < 0 || isDate(l.cell(t.date)) {
		return false
	}
	t.LeftOut.Rows = addOnce(t.LeftOut.Rows, l.cells[label])
	return true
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
	if t.leavesOutSummary(l) {
		return
	}
	for _, unheaded := range l.cells[min(len(t.headings.cells), len(l.cells)):] {
		if startsLikeNumber(unheaded) {
			t.refuse(NoHeading, l, unheaded)
			return
		} else if unheaded != "" {
			t.LeftOut.addCells(unheaded, 1)
		}
	}
	switch {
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

func asPlayersName(cell string) string {
	return fmt.Sprintf("%.*s", league.LongestName, norm.NFC.String(strings.ReplaceAll(unguard(cell), "\n", " ")))
}
