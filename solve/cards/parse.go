package cards

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Parse reads a board as nested lists, as four rows of digits, as one run of
// sixteen, or as a spreadsheet saves it: with 1.0 for 1, and a blank for 0. It
// skips a title. [Solve] checks the cards themselves.
func Parse(text string) (Board, error) {
	rows := sheetRows(text)
	if rows == nil {
		rows = typedRows(text)
	}
	if len(rows) != size {
		return Board{}, fmt.Errorf("the board has the wrong size: it needs 4 rows, not %d", len(rows))
	}
	var b Board
	for r, words := range rows {
		if len(words) == 1 {
			words = strings.Split(words[0], "")
		}
		if len(words) != size {
			return Board{}, fmt.Errorf("the board has the wrong size: row %d, counted from 0, needs 4 cells, not %d", r, len(words))
		}
		for c, word := range words {
			card, err := strconv.Atoi(word)
			if err != nil {
				return Board{}, fmt.Errorf("row %d, column %d holds %.20q; write a card as 1 to 8, and an empty cell as 0", r, c, word)
			}
			b[r][c] = card
		}
	}
	return b, nil
}

// typedRows returns the words of each line or list.
func typedRows(text string) [][]string {
	ends := "\r\n[]{}/"
	if strings.Count(text, "[")+strings.Count(text, "{") > size {
		ends = "[]{}" // nested lists may be printed with a cell a line
	}
	var rows [][]string
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(ends, r) }) {
		words := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;|\"'`=", r) })
		for i, word := range words {
			words[i] = withoutDecimals(word)
		}
		if len(words) > 0 {
			rows = append(rows, words)
		}
	}
	// If there are just four lines, a letter is a typo and not a title.
	for len(rows) > 1 && len(rows) != size && hasLetter(rows[0]...) {
		rows = rows[1:]
	}
	if len(rows) == 1 {
		rows = unfold(rows[0])
	}
	return rows
}

// sheetRows returns the four rows of four fields that a spreadsheet saved, with 0 for a blank.
// It returns nil for any other text.
func sheetRows(text string) [][]string {
	if strings.ContainsAny(text, "[{") {
		return nil
	}
	lines := strings.FieldsFunc(text, func(r rune) bool { return r == '\r' || r == '\n' })
	for _, delimiter := range []string{";", "\t", ","} {
		var rows [][]string
		for _, line := range lines {
			fields := strings.Split(line, delimiter)
			for i, field := range fields {
				fields[i] = withoutDecimals(strings.Trim(strings.TrimSpace(field), "\"'`"))
			}
			isTitle := len(rows) == 0 && hasLetter(fields...) && !slices.ContainsFunc(fields, wholeNumber.MatchString)
			if !isTitle && (len(fields) > 1 || fields[0] != "") {
				rows = append(rows, fields)
			}
		}
		if len(rows) > size { // the blank rows are padding
			rows = slices.DeleteFunc(rows, func(fields []string) bool { return strings.Join(fields, "") == "" })
		}
		if len(rows) == size && !slices.ContainsFunc(rows, func(fields []string) bool { return len(fields) != size }) {
			for _, fields := range rows {
				for i := range fields {
					fields[i] = cmp.Or(fields[i], "0")
				}
			}
			return rows
		}
	}
	return nil
}

func hasLetter(words ...string) bool {
	return strings.ContainsFunc(strings.Join(words, ""), unicode.IsLetter)
}

var wholeNumber = regexp.MustCompile(`^(\d+)(?:\.0*|,0+)?(?:[eE]\+?0+)?$`)

// withoutDecimals returns 1 for a whole number saved as 1.0, 1,0 or 1.0e+00, and any other word as it is.
func withoutDecimals(word string) string { return wholeNumber.ReplaceAllString(word, "$1") }

// unfold returns the rows of a board that is written on one line.
func unfold(words []string) [][]string {
	if len(words) == 1 && len(words[0]) == cells {
		words = strings.Split(words[0], "")
	}
	if len(words[0]) == 1 && len(words) != cells {
		return [][]string{words}
	}
	perRow := 1
	if len(words) == cells {
		perRow = size
	}
	return slices.Collect(slices.Chunk(words, perRow))
}
