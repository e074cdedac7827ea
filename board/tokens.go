package board

import (
	"slices"
	"strings"
	"unicode"
)

// A row holds one symbol for each cell, as it was typed.
type row []rune

// An alphabet is a set of symbols, in upper case.
type alphabet string

const (
	colourLetters alphabet = "OPGBRY0" // with 0, so that legend can explain it
	colourDigits  alphabet = "01234"
	anyColour              = colourLetters + colourDigits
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

// likeness scores r as cells in the alphabet: 7 for a clean row, 4 for one with
// a slip, and 0 or less for nearly all prose, even "--- Board ---".
func (a alphabet) likeness(r row) int {
	tiles := a.count(r)
	if foreign := len(r) - tiles - emptyMarks.count(r); foreign > 0 {
		return tiles - 2*foreign
	}
	return len(r)
}

// alphabetOf returns the alphabet that rows are written in.
func alphabetOf(rows []row) alphabet {
	lead := 0
	for _, r := range rows {
		weight := 1
		if len(r) == Columns && anyColour.likeness(r) == Columns {
			weight = 1000 // one tile in a clean row counts for more than any title
		}
		lead += weight * (colourLetters.likeness(r) - colourDigits.likeness(r))
	}
	if lead > 0 {
		return colourLetters
	}
	return colourDigits
}

func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Cf) || strings.ContainsRune(",;:|/\\[](){}\"'`‘’“”=+*", r)
}

// words returns the runs of symbols in text, less the rules: seven dashes are
// an empty row, but more are a rule, and so are the three beside a title.
func words(text string) []row {
	var found []row
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		if isRule := strings.Trim(word, "-") == "" && (len(word) > Columns || len(word) == 3); !isRule {
			found = append(found, row(word))
		}
	}
	return found
}

// splitRows tries each mark that may end a row, and keeps the one that gives
// the most rows of about seven cells. It returns nil if none gives two.
func splitRows(text string) []row {
	var best []line
	bestScore := 5 // one clean row scores 4
	// A line break always ends a row, except in lists printed with a cell a line.
	for _, ends := range []string{"\n", "[]", "\n[]()", "\n/\\", "\n|", "\n;", "\n,", "\n\t", "\n "} {
		lines, score := split(text, ends), 0
		for _, l := range lines {
			if len(l.cells) == Columns && (anyColour+emptyMarks).count(l.cells) > 0 {
				score += 2 + l.blankAbove
			}
			if Columns-2 <= len(l.cells) && len(l.cells) <= Rows && anyColour.likeness(l.cells) > 0 {
				score += 2
			}
		}
		if score > bestScore {
			best, bestScore = lines, score
		}
	}
	return withoutTitles(best)
}

// A line is a row or a title.
type line struct {
	cells      row
	blankAbove int // a spreadsheet's rows of seven blanks, which may be only padding
}

func split(text, ends string) []line {
	var lines []line
	blanks := 0
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(ends, r) }) {
		cells := slices.Concat(words(part)...)
		filled := fillBlanks(part)
		switch {
		case len(cells) == 0 && filled != nil:
			blanks++
		case filled != nil:
			lines, blanks = append(lines, line{filled, blanks}), 0
		case len(cells) > 0:
			lines, blanks = append(lines, line{cells, blanks}), 0
		}
	}
	dropRowNumbers(lines)
	return lines
}

// fillBlanks reads a spreadsheet's row of seven fields, where a blank field is
// an empty cell. It returns nil for any other text.
func fillBlanks(text string) row {
	for _, delimiter := range []string{",", ";", "\t"} {
		if strings.Count(text, delimiter) != Columns-1 {
			continue
		}
		var cells row
		for field := range strings.SplitSeq(text, delimiter) {
			symbols := append(slices.Concat(words(field)...), '.')
			if len(symbols) > 2 {
				return nil
			}
			cells = append(cells, symbols[0])
		}
		return cells
	}
	return nil
}

// dropRowNumbers removes an axis from the left of the board, so that a printed
// board can be read back.
func dropRowNumbers(lines []line) {
	for i := 0; i+Rows <= len(lines); i++ {
		var axis row
		for _, l := range lines[i : i+Rows] {
			if len(l.cells) == 1+Columns {
				axis = append(axis, l.cells[0])
			}
		}
		if slices.Contains([]string{"987654321", "123456789", "012345678"}, string(axis)) {
			for j := i; j < i+Rows; j++ {
				lines[j].cells = lines[j].cells[1:]
			}
		}
	}
}

// withoutTitles drops lines from both ends, the least row-like first. A line
// that may be a mistyped row stays, to be named in the error.
func withoutTitles(lines []line) []row {
	var rows []row
	for _, l := range lines {
		rows = append(rows, l.cells)
	}
	tiles, top := alphabetOf(rows), 0
	likeness := func(r row) int {
		switch {
		case len(r) == Columns: // however many slips it has
			return max(1, tiles.likeness(r))
		case len(r) > Rows: // too long for a slip, like a date above a board of digits
			return min(1, tiles.likeness(r))
		}
		return tiles.likeness(r)
	}
	for len(rows) > 0 {
		end := 0
		if likeness(rows[len(rows)-1]) < likeness(rows[0]) {
			end = len(rows) - 1
		}
		mayBeRow := likeness(rows[end]) > 0 || tiles.count(rows[end]) >= Columns-1
		if likeness(rows[end]) >= 4 || mayBeRow && len(rows) <= Rows {
			break
		}
		if end == 0 {
			rows, top = rows[1:], top+1
		} else {
			rows = rows[:end]
		}
	}
	if missing := Rows - len(rows); len(rows) > 0 && missing > 0 && missing <= lines[top].blankAbove {
		return append(slices.Repeat([]row{row(".......")}, missing), rows...)
	}
	return rows
}

// unbrokenCells returns the cells of a board whose rows are not set apart.
func unbrokenCells(text string) row {
	found := words(text)
	tiles := alphabetOf(found)
	isTitle := func(word row) bool { return len(word) > 1 && len(word) != Rows*Columns && tiles.likeness(word) <= 0 }
	for len(found) > 0 && isTitle(found[0]) {
		found = found[1:]
	}
	for len(found) > 0 && isTitle(found[len(found)-1]) {
		found = found[:len(found)-1]
	}
	return slices.Concat(found...)
}
