package board

import (
	"slices"
	"strings"
	"unicode"
)

// A row holds one symbol for each cell, as it was typed.
type row []rune

func isSeparator(r rune) bool {
	isFrame := r >= '─' && r <= '╿'
	return isFrame || unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Cf) || strings.ContainsRune(",;:|/\\[](){}<>\"'`‘’“”=+*", r)
}

// words returns the runs of symbols in text, without ruled lines. Seven dashes are an empty
// row, but more than seven are a ruled line, and so are the three dashes beside a title.
func words(text string) (found []row) {
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		if colourDigits.has(rune(word[0])) && strings.TrimRight(word[1:], "0") == "." && len(word) != Columns {
			word = word[:1] // 1.0
		}
		if isRule := strings.Trim(word, "-") == "" && (len(word) > Columns || len(word) == 3); !isRule {
			found = append(found, row(word))
		}
	}
	return found
}

// symbols returns the symbols of all the words in text.
func symbols(text string) row { return slices.Concat(words(text)...) }

// A piece of text is a row, or something that surrounds the rows.
type piece struct {
	text       string
	cells      row
	blankAbove int // how many blank spreadsheet rows come before the piece; they may be only padding
}

// cut cuts text into pieces at any of the runes in marks.
func cut(text, marks string) (pieces []piece) {
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(marks, r) })
	delimiter, most := delimiterOf(parts...)
	// A line with fewer fields than the others lacks a cell, and must not be filled up with a blank.
	table := make([][]row, len(parts))
	for i, part := range parts {
		if delimiter != "" && strings.Count(part, delimiter) == most {
			table[i] = cellFields(part, delimiter)
		}
	}
	first, blanks := fieldOfColumnA(table), 0
	for i, part := range parts {
		cells := symbols(part)
		if len(cells) == 0 && delimiter != "" && strings.Count(part, delimiter) >= Columns-1 {
			blanks++
		} else if filled := fillBlanks(table[i], first); filled != nil {
			cells = filled
		}
		if len(cells) > 0 {
			pieces, blanks = append(pieces, piece{strings.TrimSpace(part), cells, blanks}), 0
		}
	}
	dropRowNumbers(pieces)
	return pieces
}

// rowNumbers are the ways to number the rows, from the top.
var rowNumbers = []string{"987654321", "123456789", "012345678"}

// dropRowNumbers removes the numbers left of the rows, so that a printed board can be read back.
func dropRowNumbers(pieces []piece) {
	for i := 0; i+Rows <= len(pieces); i++ {
		var axis row
		for _, p := range pieces[i : i+Rows] {
			if len(p.cells) == 1+Columns {
				axis = append(axis, p.cells[0])
			}
		}
		if slices.Contains(rowNumbers, string(axis)) {
			for j := i; j < i+Rows; j++ {
				pieces[j].cells = pieces[j].cells[1:]
			}
		}
	}
}
