package sheet

import (
	"cmp"
	"slices"
)

// longestTitle is how many lines that are not empty may stand above the headings.
const longestTitle = 50

// A shape says what a row of a tab holds.
type shape int

const (
	rowPerScore  shape = iota + 1
	rowPerDate         // with a column for each player
	rowPerPlayer       // with the dates across the top
)

// A layout says where a tab has its cells. A column that the tab lacks is -1.
type layout struct {
	lines                             lines
	shape                             shape
	headings                          line
	date, player, name, moves, helped int
}

// findLayout finds the headings in one of several readings of a tab, such as one for each separator. Best is a line
// with a heading for the dates, then the line above the first date, and last a line with the dates across.
func findLayout(readings []lines) (layout, Fault) {
	var aboveDates, across layout
	fault := NoHeadings
	for _, reading := range readings {
		var above line
		count, pastHeadings := 0, false
		for l := range reading {
			if l.endsFile() && fault == NoHeadings {
				fault = l.fault
			}
			if count++; count > longestTitle {
				break
			}
			if found := labelled(reading, l, -1); found.shape != 0 {
				return found, ""
			}
			if first := slices.IndexFunc(l.cells, isDate); first >= 0 && !pastHeadings {
				dates, hasMoves := countDates(l), slices.ContainsFunc(l.cells, isMoves)
				found := labelled(reading, above, first)
				if aboveDates.shape == 0 && (found.shape == rowPerScore || dates == 1 && (hasMoves || first == 0)) {
					aboveDates = found
				}
				if found := withDatesAcross(reading, l, first, dates); found.shape != 0 && len(l.cells) > len(across.headings.cells) {
					across = found
				}
				pastHeadings = hasMoves
			}
			above = l
		}
	}
	switch {
	case aboveDates.shape != 0:
		return aboveDates, ""
	case across.shape != 0:
		return across, ""
	}
	return layout{}, fault
}

func countDates(l line) (dates int) {
	for _, cell := range l.cells {
		if isDate(cell) {
			dates++
		}
	}
	return dates
}

// The headings that people use, in lower case.
var (
	dateHeadings   = []string{"date", "dato"}
	playerHeadings = []string{"player", "spiller", "spelar", "user", "bruker", "user id", "discord", "discord id"}
	nameHeadings   = []string{"name", "navn", "namn", "who", "hvem", "kven", "deltaker", "deltakar", "ansatt", "person", "players", "spillere"}
	movesHeadings  = []string{"moves", "trekk", "antall trekk", "antal trekk", "number of moves", "clicks", "klikk", "antall klikk"}
	scoreHeadings  = []string{"score", "resultat", "result"} // hold the moves, unless another column is headed as the moves
	helpedHeadings = []string{"helped", "help", "hjelp"}
)

// labelled reads a line as headings. The shape is zero unless the headings are complete and none is repeated.
// dateColumn is the column of the dates whatever its heading, or -1 to look for a heading.
func labelled(reading lines, headings line, dateColumn int) layout {
	repeated := false
	column := func(words []string) int {
		isHeading := func(cell string) bool { return len(cell) < 20 && slices.Contains(words, word(cell)) }
		first := slices.IndexFunc(headings.cells, isHeading)
		repeated = repeated || slices.ContainsFunc(headings.cells[first+1:], isHeading)
		return first
	}
	l := layout{lines: reading, headings: headings, date: dateColumn}
	if dateColumn < 0 {
		l.date = column(dateHeadings)
	}
	if l.date < 0 || len(headings.cells) < 2 || slices.ContainsFunc(headings.cells, isDate) || dateColumn >= 0 && slices.ContainsFunc(headings.cells, isMoves) {
		return layout{}
	}
	l.player, l.name, l.moves, l.helped = column(playerHeadings), column(nameHeadings), column(movesHeadings), column(helpedHeadings)
	hasNames := max(l.player, l.name) >= 0
	if l.moves < 0 && hasNames {
		l.moves = column(scoreHeadings)
	}
	switch {
	case repeated:
	case hasNames && l.moves >= 0:
		l.shape = rowPerScore
	case !hasNames && l.moves < 0 && slices.ContainsFunc(headings.cells, func(cell string) bool { return cell != "" && cell != headings.cell(l.date) }):
		l.shape = rowPerDate
	}
	return l
}

// withDatesAcross reads a line as headings with a date for each column. first is the index of the first date, and
// dates is their number. The shape is zero for any other line. The names are in a column before the dates: the column
// headed "Name" or the like, or else the first whose heading is no aside such as "Sum", or else the last with no heading.
func withDatesAcross(reading lines, headings line, first, dates int) layout {
	before := headings.cells[:first]
	headedName := slices.IndexFunc(before, func(cell string) bool {
		return slices.Contains(nameHeadings, word(cell)) || slices.Contains(playerHeadings, word(cell))
	})
	other, unheaded := slices.IndexFunc(before, func(cell string) bool { return cell != "" && !isAside(cell) }), -1
	for column, cell := range before {
		if cell == "" {
			unheaded = column
		}
	}
	if dates == 1 { // a word beside one date is more likely a title
		other = -1
	}
	names := cmp.Or(headedName+1, other+1, unheaded+1) - 1
	if names < 0 || slices.ContainsFunc(headings.cells, isMoves) {
		return layout{}
	}
	return layout{lines: reading, shape: rowPerPlayer, headings: headings, name: names}
}
