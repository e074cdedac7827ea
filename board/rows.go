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

// A line as far from a clean row as this may be a title.
const doubtful = 4

// distance tells how far r is from a clean row: 1 for each missing cell, and 2
// for each symbol that does not belong. Seven symbols are at worst doubtful.
func (a alphabet) distance(r row) int {
	if len(r) == Columns {
		return min(2*a.foreign(r), doubtful)
	}
	return max(Columns-len(r), 2*(len(r)-Columns)) + 2*a.foreign(r)
}

// findRows tries each mark that may end a row, in both alphabets, and keeps the
// reading that is nearest to a board. The rows are apart if that finds more than
// one clean row's worth; if not, they may be only the lines of the text.
func findRows(text string) (best []row, apart bool) {
	const clean = doubtful + 1
	bestFit := -1
	// A line break always ends a row, except in lists printed with a cell a line.
	for _, ends := range []string{"\n", "[]", "\n[]()", "\n/\\", "\n|", "\n;", "\n,", "\n\t", "\n "} {
		lines := split(text, ends)
		for _, tiles := range []alphabet{colourLetters, colourDigits} {
			rows, fit := tiles.withoutTitles(lines), 0
			for _, r := range rows {
				fit += max(0, clean-tiles.distance(r))
			}
			if fit > bestFit {
				best, bestFit = rows, fit
			}
		}
	}
	return best, bestFit > clean
}

// withoutTitles drops lines from both ends, the farthest from a row first. Among
// the last nine, one that may be a mistyped row stays, to be named in the error.
func (a alphabet) withoutTitles(lines []line) (rows []row) {
	for len(lines) > 0 {
		last := len(lines) - 1
		r, others := lines[0].cells, lines[1:]
		if a.distance(lines[last].cells) > a.distance(r) {
			r, others = lines[last].cells, lines[:last]
		}
		likeOthers := slices.ContainsFunc(others, func(l line) bool { return len(l.cells) == len(r) })
		mayBeRow := len(r) == Columns || len(r) <= 3*Columns && (!a.isProse(r) || likeOthers && a.count(r) >= Columns)
		if a.distance(r) < doubtful || mayBeRow && len(lines) <= Rows {
			break
		}
		lines = others
	}
	if missing := Rows - len(lines); len(lines) > 0 && missing > 0 && missing <= lines[0].blankAbove {
		rows = slices.Repeat([]row{row(".......")}, missing)
	}
	for _, l := range lines {
		rows = append(rows, l.cells)
	}
	return rows
}

// unbrokenCells returns the cells of a board whose rows are not set apart.
func unbrokenCells(text string) row {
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
