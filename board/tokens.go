package board

import (
	"slices"
	"strings"
	"unicode"
)

// A row holds one symbol for each cell, as it was typed.
type row []rune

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

// A line is a row or a title.
type line struct {
	cells      row
	blankAbove int // a spreadsheet's rows of seven blanks, which may be only padding
}

// split cuts text into lines at any of the runes in ends.
func split(text, ends string) []line {
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(ends, r) })
	delimiter := sheetDelimiter(parts)
	var lines []line
	blanks := 0
	for _, part := range parts {
		cells := slices.Concat(words(part)...)
		filled := fillBlanks(part, delimiter)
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

// sheetDelimiter returns what cuts lines into a spreadsheet's seven fields, or "".
// If it also follows full rows, a line of seven fields is a row that lacks a cell.
func sheetDelimiter(lines []string) string {
	for _, delimiter := range []string{",", ";", "\t"} {
		sevenFields, followsRow := false, false
		for _, text := range lines {
			n := strings.Count(text, delimiter)
			sevenFields = sevenFields || n == Columns-1
			followsRow = followsRow || n == Columns && len(slices.Concat(words(text)...)) == Columns
		}
		if sevenFields && !followsRow {
			return delimiter
		}
	}
	return ""
}

// fillBlanks reads a spreadsheet's row of seven fields, where a blank field is
// an empty cell. It returns nil for any other text.
func fillBlanks(text, delimiter string) (cells row) {
	if delimiter == "" || strings.Count(text, delimiter) != Columns-1 {
		return nil
	}
	for field := range strings.SplitSeq(text, delimiter) {
		symbols := append(slices.Concat(words(field)...), '.')
		if len(symbols) > 2 {
			return nil
		}
		cells = append(cells, symbols[0])
	}
	return cells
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
