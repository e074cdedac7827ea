package board

import (
	"slices"
	"strings"
	"unicode"
)

// An alphabet is a set of symbols, in upper case.
type alphabet string

const (
	colourLetters alphabet = "OPGBRY0" // with 0, so that legend can report a 0 as ambiguous
	colourDigits  alphabet = "01234"
	emptyMarks    alphabet = ".#-"
	anyColours             = colourLetters + colourDigits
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

// isProse reports whether r is a title, even "Board", and not a row with a typo or two.
func (a alphabet) isProse(r row) bool { return a.count(r) < 2*a.foreign(r) }

func alphabetOf(cells row) alphabet {
	if colourLetters.count(cells) > colourDigits.count(cells) {
		return colourLetters
	}
	return colourDigits
}

const (
	doubtful = 4            // at this distance from a clean row, a piece may be a title
	clean    = doubtful + 1 // the fit of a clean row
)

// distance returns how far r is from a clean row: 1 for each missing cell, and 2 for each
// extra or foreign symbol. A row of seven symbols gets at most doubtful.
func (a alphabet) distance(r row) int {
	if len(r) == Columns {
		return min(2*a.foreign(r), doubtful)
	}
	return max(Columns-len(r), 2*(len(r)-Columns)) + 2*a.foreign(r)
}

// mayBeRow reports whether r may be a row with many typos, and not a title or a prompt.
func (a alphabet) mayBeRow(r row) bool {
	return len(r) == Columns || a.distance(r) < doubtful ||
		len(r) > len("...") && len(r) <= 3*Columns && !a.isProse(r[:min(len(r), Rows)])
}

// enclosures are the brackets and quotes that source code puts round a row or a board.
const enclosures = "[](){}\"'`"

// maxFramed is the longest text that findRows cuts at every punctuation mark, which takes
// a pass for each mark. In a longer text, only lines and lists are rows, and only symbols are cells.
const maxFramed = 16 << 10

// findRows cuts the text at each punctuation mark in turn, and keeps the pieces that are nearest to a board:
// whatever a frame, a prompt or a line of code is made of, some mark parts it from the rows. The result
// apart is true if the pieces fit better than one clean row. Otherwise they may be just the text's lines.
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
			// A mark that may also be an empty cell counts as a frame only if the cut leaves a clean board.
			if fit := tiles.fit(rows); fit > bestFit && (fit == Rows*clean || emptyMarks.count(row(marks)) == 0) {
				best, bestFit = rows, fit
			}
		}
	}
	return best, bestFit > clean
}

// present returns the marks that occur in text.
func present(marks, text string) string {
	return string(slices.DeleteFunc([]rune(marks), func(mark rune) bool { return !strings.ContainsRune(text, mark) }))
}

// fit scores how closely some rows resemble a board. Nine clean rows score Rows*clean.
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
		return max(fit, clean+1) // the right size counts even if the symbols are unknown
	}
	return fit
}

// rowsAmong returns the pieces that are rows, or nearly rows. If those are too few, it
// also takes the pieces that may be mistyped rows, so that the error can name them.
func (a alphabet) rowsAmong(pieces []piece) (rows []row) {
	without := func(unwanted func(piece) bool) []piece { return slices.DeleteFunc(slices.Clone(pieces), unwanted) }
	pieces = without(func(p piece) bool { return !a.mayBeRow(p.cells) })
	// No empty row lies under the tiles, so a last row of empty marks is a frame, and so are its copies.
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

// unbrokenCells returns the cells of a board whose rows are not set apart: 63 cells in
// brackets or quotes, or else all the text but its titles.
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
