package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
)

// decode returns a file's text as UTF-8, with lines that end in a line feed.
func decode(file []byte) []byte {
	// The library looks at only 1,024 bytes, and takes them for HTML. So it is shown the file from the
	// first byte that is not ASCII, and no tag.
	start := max(0, slices.IndexFunc(file, func(b byte) bool { return b >= utf8.RuneSelf }))
	sample := bytes.ReplaceAll(file[start:min(len(file), start+1024)], []byte("<"), []byte(" "))
	encoding, _, _ := charset.DetermineEncoding(append(sample, '\n'), "")
	text, _ := encoding.NewDecoder().Bytes(file) // the decoders replace bad bytes, and do not fail
	text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	return bytes.TrimPrefix(text, []byte("\ufeff"))
}

// isText refuses a workbook or a picture, and a line that is too long for any spreadsheet to have written.
func isText(text []byte) bool {
	const longestLine = 1 << 20
	for line := range bytes.Lines(text) {
		if len(line) > longestLine || bytes.ContainsRune(line, 0) {
			return false
		}
	}
	return true
}

// A line is a row of the file that is not empty. Its cells are nil if its quotation marks are wrong.
type line struct {
	number int
	cells  []string
}

// cell returns "" for a column that the line lacks.
func (l line) cell(column int) string {
	if column < 0 || column >= len(l.cells) {
		return ""
	}
	return l.cells[column]
}

// lines gives each row's cells without the space around them, and without the empty cells at the end.
func lines(text []byte, separator rune) iter.Seq[line] {
	return func(yield func(line) bool) {
		file := csv.NewReader(bytes.NewReader(text))
		file.Comma, file.FieldsPerRecord, file.TrimLeadingSpace = separator, -1, separator != '\t'
		file.LazyQuotes = separator == '\t' // Google Sheets quotes nothing in a file with tabs
		for {
			cells, err := file.Read()
			if broken, ok := errors.AsType[*csv.ParseError](err); ok && yield(line{number: broken.StartLine}) {
				continue
			}
			if err != nil {
				return
			}
			for i := range cells {
				cells[i] = strings.TrimSpace(cells[i])
			}
			for len(cells) > 0 && cells[len(cells)-1] == "" {
				cells = cells[:len(cells)-1]
			}
			if number, _ := file.FieldPos(0); len(cells) > 0 && !yield(line{number, cells}) {
				return
			}
		}
	}
}
