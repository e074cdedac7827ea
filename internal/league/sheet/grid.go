package sheet

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"former/puzzle"
)

// A series is a column or a row that may be one player's scores. Whether a series is a player's, or is text
// such as the day's winner and is left out whole, is known only after all its cells are read.
type series struct {
	label   string
	line    line // that has the label
	isAside bool // by its label

	name    *Name     // set at the first score
	used    bool      // a cell is not blank
	words   LeftOut   // the cells that are plainly no score
	unclear []Problem // the cells with a digit inside, such as "ca. 14", which refuse the file if the series is a player's
}

func (t *tabReader) newSeries(l line, column int) *series {
	label := l.cell(column)
	return &series{label: label, line: l, isAside: isAside(label) && !t.roster.has(label)}
}

// read returns the moves in one of a series' cells, or 0 if the cell holds no score.
func (t *tabReader) read(s *series, l line, cell string) int {
	if isBlank(cell) {
		return 0
	}
	s.used = true
	switch moves, ok := readMoves(cell); {
	case s.isAside:
	case !hasDigit(cell):
		s.words.addCells(cell, 1)
	case !startsLikeNumber(cell):
		if len(s.unclear) < MaxProblems/100 {
			s.unclear = append(s.unclear, Problem{Fault: BadMoves, Place: Place{t.tab, l.number}, Cell: strings.Clone(cell)})
		}
	case s.label == "":
		t.refuse(NoHeading, l, cell)
	case !ok:
		t.refuse(BadMoves, l, cell)
	default:
		if s.name == nil {
			t.claim(s)
		}
		return moves
	}
	return 0
}

// claim makes a series a player's. Two series with one name are refused, since two people may share a first name.
func (t *tabReader) claim(s *series) {
	s.name = t.nameOf(s.line, nameKey{written: s.label})
	key := cmp.Or(s.name.Player, fold(s.label))
	if t.hasSeries[key] || isAside(s.label) {
		t.refuse(NameTwice, s.line, s.label)
	}
	t.hasSeries[key] = true
}

// finish reports what a series leaves out, or refuses its unclear cells.
func (t *tabReader) finish(s *series) {
	switch isPlayers := s.name != nil || !s.isAside && t.roster.has(s.label); {
	case isPlayers:
		t.Problems = append(t.Problems, s.unclear...)
		t.LeftOut.addAll(s.words)
	case s.label == "":
		t.LeftOut.addAll(s.words)
		for _, p := range s.unclear {
			t.LeftOut.addCells(p.Cell, 1)
		}
	case s.used && t.shape == rowPerDate:
		t.LeftOut.Columns = addOnce(t.LeftOut.Columns, s.label)
	case s.used:
		t.LeftOut.Rows = addOnce(t.LeftOut.Rows, s.label)
	}
}

// onlyDate returns the date of a row or column of scores. It refuses a date that already has scores, since one of the two is probably mistyped.
func (t *tabReader) onlyDate(l line, column int) puzzle.Date {
	date := t.dateIn(l, column)
	if earlier, repeated := t.lineOf[date]; repeated && date != 0 {
		t.Problems = append(t.Problems, Problem{Fault: DateTwice, Place: Place{t.tab, l.number}, Date: date, OtherLine: earlier})
	} else {
		t.lineOf[date] = l.number
	}
	return date
}

// dateRow reads a line that holds a date's scores. A line with no score is passed over, so a sheet may have the coming dates filled in.
func (t *tabReader) dateRow(l line) {
	if t.leavesOutSummary(l) {
		return
	} else if t.isOtherHeadings(l) {
		t.refuse(NewHeadings, l, l.cells[len(l.cells)-1])
		return
	}
	date := sync.OnceValue(func() puzzle.Date { return t.onlyDate(l, t.date) })
	for column, cell := range l.cells {
		if column == t.date || cell == "" {
			continue
		} else if t.columns[column] == nil {
			t.columns[column] = t.newSeries(t.headings, column)
		}
		s := t.columns[column]
		if moves := t.read(s, l, cell); moves > 0 && date() != 0 {
			t.add(Row{Name: s.name, Place: Place{t.tab, l.number}, Date: date(), Moves: moves})
		}
	}
}

// isOtherHeadings reports whether a line has no date, and has text above a player's scores: perhaps the same names in another order.
func (t *tabReader) isOtherHeadings(l line) bool {
	if isDate(l.cell(t.date)) || slices.ContainsFunc(l.cells, isMoves) {
		return false
	}
	names := map[string]bool{}
	for column, cell := range l.cells {
		if column != t.date && !isBlank(cell) && t.headings.cell(column) != "" && !isAside(cell) {
			names[cell] = true
		}
	}
	return len(names) > 1 || len(names) == 1 && labelled(nil, l, -1).shape != 0
}

// playerRow reads a line that holds a player's scores, under dates across the top.
func (t *tabReader) playerRow(l line) {
	s := t.newSeries(l, t.name)
	for column, cell := range l.cells {
		heading := t.headings.cell(column)
		switch {
		case column == t.name, isBlank(cell):
		case !hasDigit(heading) && heading != "" && (column < t.name || isAside(heading) || !isMoves(cell)):
			t.LeftOut.Columns = addOnce(t.LeftOut.Columns, heading)
		case column < t.name: // such as each player's place
		default:
			if moves := t.read(s, l, cell); moves > 0 && t.dateAbove(column) != 0 {
				t.add(Row{Name: s.name, Place: Place{t.tab, l.number}, Date: t.dateAbove(column), Moves: moves})
			}
		}
	}
	t.finish(s)
}

// dateAbove returns the date that heads a column, or zero. A heading is refused only once.
func (t *tabReader) dateAbove(column int) puzzle.Date {
	if _, known := t.dates[column]; !known {
		t.dates[column] = t.onlyDate(t.headings, column)
	}
	return t.dates[column]
}
