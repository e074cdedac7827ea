package board

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// delimiterOf returns the delimiter that gives some line seven fields or more, and the most times
// that a line has it, or "" if there is none. The comma is tried last, since it may be a decimal comma.
func delimiterOf(lines ...string) (delimiter string, most int) {
	for _, delimiter := range []string{";", "\t", ","} {
		for _, line := range lines {
			most = max(most, strings.Count(line, delimiter))
		}
		if most >= Columns-1 {
			return delimiter, most
		}
	}
	return "", 0
}

// cellFields returns the symbols in each field of a spreadsheet's row, or nil if a field has several.
func cellFields(line, delimiter string) (fields []row) {
	for field := range strings.SplitSeq(line, delimiter) {
		if fields = append(fields, symbols(field)); len(fields[len(fields)-1]) > 1 {
			return nil
		}
	}
	return fields
}

// fieldOfColumnA returns the index of the field that holds column A. It is 0, unless the rows are
// numbered, or the cells reach past the seventh field and the fields on the left are blank.
func fieldOfColumnA(table [][]row) int {
	var axis row
	left, right, wide := maxText, 0, 0
	for _, fields := range table {
		if len(fields) > Columns {
			axis = append(axis, fields[0]...)
			wide++
		}
		for x, field := range fields {
			if len(field) > 0 {
				left, right = min(left, x), max(right, x)
			}
		}
	}
	if slices.Contains(rowNumbers, string(axis)) {
		return 1
	}
	if wide <= Rows/2 { // a doubled delimiter in a row or two
		return 0
	}
	return min(left, max(0, right+1-Columns))
}

// fillBlanks returns the seven fields from index first as cells, with an empty cell for each
// blank. It returns nil if there are too few fields, or a symbol to the right of the seven.
func fillBlanks(fields []row, first int) (cells row) {
	if len(fields) < first+Columns || len(slices.Concat(fields[first+Columns:]...)) > 0 {
		return nil
	}
	for _, field := range fields[first : first+Columns] {
		cells = append(cells, append(field, '.')[0])
	}
	return cells
}

var (
	lineOrList   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[^\n\[\]{}()]+`) })
	decimalComma = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\s"]*(\d),0+[\s"]*$`) })

	// sheetError matches a failed formula, such as #DIV/0!, which would otherwise pass for a comment after a blank.
	sheetError = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`#N/A|#[A-Z/0]+[!?]`) })
)

// tidyFields rewrites each line or list that has seven fields or more. It shortens 1,0 to 1,
// removes the notes to the right of all the cells, and records a word among the cells as unknown.
func tidyFields(text string, unknown *unknownWords) string {
	lines := lineOrList().FindAllString(text, -1)
	width, hasNotes := Columns, false
	for _, line := range lines {
		fields, _ := splitFields(line)
		for i, field := range fields {
			if isCell(field) {
				width = max(width, i+1)
			}
		}
	}
	for _, line := range lines {
		fields, _ := splitFields(line)
		hasNotes = hasNotes || len(fields) > width && slices.ContainsFunc(fields[width:], isWord)
	}
	return lineOrList().ReplaceAllStringFunc(text, func(line string) string {
		fields, delimiter := splitFields(line)
		if fields == nil {
			return line
		}
		for last := len(fields) - 1; hasNotes && last >= width && (isWord(fields[last]) || len(symbols(fields[last])) == 0); last-- {
			fields = fields[:last]
		}
		if slices.ContainsFunc(fields, isCell) { // or else the line is a title
			for i, field := range fields[:min(width, len(fields))] {
				word := strings.Trim(field, " \t\"'")
				if mayHavePrompt := i == 0 && strings.ContainsAny(word, " :="); isWord(word) && !mayHavePrompt {
					fields[i] = unknown.standIn(word)
				}
			}
		}
		return strings.Join(fields, delimiter)
	})
}

// splitFields returns the fields of a line, with 1 for 1,0, or nil if there are fewer than seven.
func splitFields(line string) (fields []string, delimiter string) {
	if delimiter, _ = delimiterOf(line); delimiter == "" {
		return nil, ""
	}
	for field := range strings.SplitSeq(line, delimiter) {
		fields = append(fields, decimalComma().ReplaceAllString(field, "$1"))
	}
	return fields, delimiter
}

func isCell(field string) bool {
	s := symbols(field)
	return len(s) == 1 && anyColours.foreign(s) == 0
}

func isWord(field string) bool {
	s := symbols(field)
	return len(s) > 1 && anyColours.isProse(s)
}
