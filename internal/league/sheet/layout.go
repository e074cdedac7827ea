package sheet

import (
	"bytes"
	"slices"
	"strings"
)

// longestTitle is how many lines that are not empty may stand above the headings.
const longestTitle = 50

// A layout says where a file has its cells. A column that the file lacks is -1.
type layout struct {
	separator                         rune
	headings                          line
	date, player, name, moves, helped int
}

// byDate reports whether the file has a row for each date, and a column for each player.
func (l layout) byDate() bool { return l.player < 0 && l.name < 0 && l.moves < 0 }

// findLayout finds the headings, and the separator under which they are headings. A line with a
// date's heading is preferred to a line of names that has an empty cell above the dates.
func findLayout(text []byte) (_ layout, found bool) {
	separators := []rune{';', '\t', ','}
	if rest, ok := bytes.CutPrefix(text, []byte("sep=")); ok && len(rest) > 0 {
		separators = slices.Insert(separators, 0, rune(rest[0]))
	}
	var unlabelled layout
	for _, separator := range separators {
		var above line
		count := 0
		for line := range lines(text, separator) {
			if count++; count > longestTitle {
				break
			}
			if l, ok := labelled(line); ok {
				l.separator = separator
				return l, true
			}
			if date := slices.IndexFunc(line.cells, isDate); !found && date >= 0 && isNames(above, date) {
				unlabelled, found = layout{separator, above, date, -1, -1, -1, -1}, true
			}
			above = line
		}
	}
	return unlabelled, found
}

// labelled reads a line as headings, and reports whether they are complete and none is repeated.
func labelled(headings line) (_ layout, ok bool) {
	l := layout{headings: headings, date: -1, player: -1, name: -1, moves: -1, helped: -1}
	columns := map[string]*int{
		"date": &l.date, "dato": &l.date, "player": &l.player, "spiller": &l.player, "name": &l.name, "navn": &l.name,
		"moves": &l.moves, "trekk": &l.moves, "helped": &l.helped, "hjelp": &l.helped,
	}
	filled := 0
	for i, cell := range headings.cells {
		switch column := columns[word(cell)]; {
		case isDate(cell), column != nil && *column >= 0:
			return l, false
		case column != nil:
			*column = i
		}
		if cell != "" {
			filled++
		}
	}
	return l, l.date >= 0 && filled > 1 && (l.byDate() || l.moves >= 0 && max(l.player, l.name) >= 0)
}

// isNames reports whether a line can be the players' names, with an empty cell in the dates' column.
// A line with a number of moves cannot: it is a row of scores that lacks its date.
func isNames(l line, dateColumn int) bool {
	return len(l.cells) > dateColumn && l.cell(dateColumn) == "" && !slices.ContainsFunc(l.cells, func(cell string) bool {
		_, fault := readMoves(cell)
		return fault == ""
	})
}

// isAside reports whether a heading, in a sheet by date, is over something other than a player's scores.
func isAside(heading string) bool {
	return slices.Contains([]string{"par", "week", "uke", "weekday", "ukedag", "comment", "kommentar"}, word(heading)) || isSummary(heading)
}

// isSummary reports whether a cell is the label of a sum or a mean.
func isSummary(cell string) bool {
	return slices.Contains([]string{"sum", "total", "totalt", "average", "mean", "snitt", "gjennomsnitt"}, word(cell))
}

func word(cell string) string { return strings.ToLower(strings.TrimSuffix(cell, ":")) }
