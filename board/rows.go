package board

import (
	"slices"
	"strings"
	"unicode"
)

// An alphabet is a set of symbols, in upper case.
type alphabet string

const (
	colourLetters alphabet = "OPGBRY0" // with 0, so that legend can explain it
	colourDigits  alphabet = "01234"
	emptyMarks    alphabet = ".#-"
)

func (a alphabet) has(symbol rune) bool {
	return strings.ContainsRune(string(a), unicode.ToUpper(symbol))
}

func (a alphabet) count(r row) (n int) {
	for _, symbol := range r {
		if a.has(symbol) {
			n++
		}
	}
	return n
}

// foreign counts the symbols that are neither a tile nor an empty cell.
func (a alphabet) foreign(r row) int { return len(r) - (a + emptyMarks).count(r) }

// isProse tells a title, even "Board", from a row with a slip or two.
func (a alphabet) isProse(r row) bool { return a.count(r) < 2*a.foreign(r) }

func alphabetOf(cells row) alphabet {
	if colourLetters.count(cells) > colourDigits.count(cells) {
		return colourLetters
	}
	return colourDigits
}

const (
	doubtful = 4            // a piece as far from a clean row as this may be a title
	clean    = doubtful + 1 // the fit of a clean row
)

// distance tells how far r is from a clean row: 1 for each missing cell, and 2
// for each symbol that does not belong. Seven symbols are at worst doubtful.
func (a alphabet) distance(r row) int {
	if len(r) == Columns {
		return min(2*a.foreign(r), doubtful)
	}
	return max(Columns-len(r), 2*(len(r)-Columns)) + 2*a.foreign(r)
}

// mayBeRow tells a row with many slips from a title or a prompt.
func (a alphabet) mayBeRow(r row) bool {
	return len(r) == Columns || a.distance(r) < doubtful ||
		len(r) > len("...") && len(r) <= 3*Columns && !a.isProse(r[:min(len(r), Rows)])
}

// enclosures are what code puts round a row or a board.
const enclosures = "[](){}\"'`"

// maxFramed is the longest text that is cut at every mark, which takes a pass
// for each. In a longer one, only lines and lists are rows.
const maxFramed = 16 << 10

// findRows cuts the text at each of its marks in turn, and keeps the pieces
// that are nearest to a board: whatever a frame, a prompt or a line of code is
// made of, some mark parts it from the rows. They are apart if that finds more
// than one clean row's worth; if not, they may be only the lines of the text.
func findRows(text string) (best []row, apart bool) {
	// A line break always ends a row, except in lists printed with a cell a line.
	cuts := []string{"\n", "[]", "\n[](){}"}
	for _, mark := range "\"/\\|;,\t :=>│#.-" {
		if len(text) <= maxFramed {
			cuts = append(cuts, "\n"+string(mark)+enclosures, "\n"+string(mark))
		}
	}
	bestFit, tried := -1, map[string]bool{}
	for _, marks := range cuts {
		if marks = present(marks, text); tried[marks] {
			continue
		}
		tried[marks] = true
		pieces := cut(text, marks)
		for _, tiles := range []alphabet{colourLetters, colourDigits} {
			rows := tiles.rowsAmong(pieces)
			// A mark that may be a cell is taken for a frame only if that leaves a board.
			if fit := tiles.fit(rows); fit > bestFit && (fit == Rows*clean || emptyMarks.count(row(marks)) == 0) {
				best, bestFit = rows, fit
			}
		}
	}
	return best, bestFit > clean
}

// present returns those of the marks that are in text.
func present(marks, text string) string {
	return string(slices.DeleteFunc([]rune(marks), func(mark rune) bool { return !strings.ContainsRune(text, mark) }))
}

// fit tells how much of a board some rows are.
func (a alphabet) fit(rows []row) (fit int) {
	for _, r := range rows {
		if distance := a.distance(r); distance < doubtful {
			fit += clean - distance
		}
	}
	switch {
	case hasSize(rows, Columns, Rows):
		return Columns * clean
	case hasSize(rows, Rows, Columns):
		return max(fit, clean+1) // even in unknown symbols
	}
	return fit
}

// rowsAmong returns the pieces that are rows, or nearly. If they are too few, it
// takes any that may be a mistyped row as well, to be named in the error.
func (a alphabet) rowsAmong(pieces []piece) (rows []row) {
	without := func(unwanted func(piece) bool) []piece { return slices.DeleteFunc(slices.Clone(pieces), unwanted) }
	pieces = without(func(p piece) bool { return !a.mayBeRow(p.cells) })
	// No empty row lies under the tiles, so that is a frame, and so are its copies.
	if i := len(pieces) - 1; i > 0 && emptyMarks.count(pieces[i].cells) == len(pieces[i].cells) {
		isCopy := func(p piece) bool { return p.text == pieces[i].text }
		if i >= Rows || isCopy(pieces[0]) && !isCopy(pieces[1]) {
			pieces = without(isCopy)
		}
	}
	kept := without(func(p piece) bool { return a.distance(p.cells) >= doubtful })
	if len(kept) < Rows {
		kept = pieces[:min(len(pieces), Rows)]
	}
	if missing := Rows - len(kept); len(kept) > 0 && missing > 0 && missing <= kept[0].blankAbove {
		rows = slices.Repeat([]row{row(".......")}, missing)
	}
	for _, p := range kept {
		rows = append(rows, p.cells)
	}
	return rows
}

// unbrokenCells returns the cells of a board whose rows are not set apart: what
// is enclosed, or else all but the titles.
func unbrokenCells(text string) row {
	for _, p := range cut(text, enclosures) {
		if len(p.cells) == Rows*Columns && alphabetOf(p.cells).foreign(p.cells) == 0 {
			return p.cells
		}
	}
	found := words(text)
	tiles := alphabetOf(slices.Concat(found...))
	if i := slices.IndexFunc(found, func(word row) bool { return len(word) == Rows*Columns }); i >= 0 {
		tiles = alphabetOf(found[i]) // a title can outnumber the last few tiles
	}
	isTitle := func(word row) bool { return len(word) > 1 && len(word) != Rows*Columns && tiles.isProse(word) }
	for len(found) > 0 && isTitle(found[0]) {
		found = found[1:]
	}
	for len(found) > 0 && isTitle(found[len(found)-1]) {
		found = found[:len(found)-1]
	}
	return slices.Concat(found...)
}
