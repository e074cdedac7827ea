package sheet

import (
	"bufio"
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
)

func (r *reader) readCSV(ctx context.Context, file []byte) Fault {
	decoding, name := encodingOf(file)
	r.mayBeGarbled = name == "windows-1252"
	separators := []rune{';', '\t', ','}
	start, _ := io.ReadAll(io.LimitReader(decode(file, decoding), 1024)) // the decoders replace bad bytes, and do not fail
	if bytes.ContainsRune(start, 0) {
		return NotSpreadsheet
	} else if rest, ok := bytes.CutPrefix(start, []byte("sep=")); ok && len(rest) > 0 {
		separators = slices.Insert(separators, 0, rune(rest[0]))
	}
	var readings []lines
	for _, separator := range separators {
		readings = append(readings, csvLines(ctx, file, decoding, separator))
	}
	return r.readTab("", readings...)
}

func encodingOf(file []byte) (_ encoding.Encoding, name string) {
	// The library looks at only 1,024 bytes, and takes them for HTML. So it is shown the file from the
	// first byte that is not ASCII, and no tag.
	start := max(0, slices.IndexFunc(file, func(b byte) bool { return b >= utf8.RuneSelf }))
	sample := bytes.ReplaceAll(file[start:min(len(file), start+1024)], []byte("<"), []byte(" "))
	e, name, _ := charset.DetermineEncoding(append(sample, '\n'), "")
	return e, name
}

// decode returns a file's text as UTF-8, without a byte order mark.
func decode(file []byte, e encoding.Encoding) *bufio.Reader {
	text := bufio.NewReader(e.NewDecoder().Reader(bytes.NewReader(file)))
	if first, _, _ := text.ReadRune(); first != '\ufeff' {
		_ = text.UnreadRune() // fails only for an empty file
	}
	return text
}

// csvLines reads a file a row at a time, so that memory is needed for only one row.
func csvLines(ctx context.Context, file []byte, e encoding.Encoding, separator rune) lines {
	return func(yield func(line) bool) {
		text := &rowReader{text: decode(file, e)}
		rows := csv.NewReader(text)
		rows.Comma, rows.FieldsPerRecord, rows.TrimLeadingSpace = separator, -1, separator != '\t'
		rows.LazyQuotes = separator == '\t' // Google Sheets quotes nothing in a file with tabs
		for ctx.Err() == nil {
			text.inRow = 0
			var l line
			cells, err := rows.Read()
			if text.inRow > longestRow+readAhead {
				l.fault = RowTooLong
			} else if broken, ok := errors.AsType[*csv.ParseError](err); ok {
				l = line{number: broken.StartLine, fault: BadQuotes}
			} else if err != nil {
				return
			} else {
				number, _ := rows.FieldPos(0)
				l = newLine(number, cells, len(cells))
			}
			if (len(l.cells) > 0 || l.fault != "") && !yield(l) || l.endsFile() {
				return
			}
		}
	}
}

// readAhead is the most that package csv reads beyond the row that it returns.
const readAhead = 4096

// A rowReader stops at a row that is too long. It ends each line with a line feed, which package csv needs,
// and puts a space on each empty line, which package csv would otherwise read as the start of the next row.
type rowReader struct {
	text  *bufio.Reader
	inRow int  // the bytes read since the row began
	last  byte // the byte read most recently
}

func (r *rowReader) Read(p []byte) (n int, err error) {
	for ; n < min(len(p), readAhead) && r.inRow <= longestRow+readAhead; r.inRow++ {
		b, err := r.text.ReadByte()
		if err != nil {
			return n, err
		}
		last := r.last
		switch r.last = b; {
		case b != '\n' && b != '\r':
		case b == '\n' && last == '\r':
			continue
		case last == '\n' || last == '\r':
			b, r.last = ' ', ' '
			_ = r.text.UnreadByte() // cannot fail right after ReadByte
		default:
			b = '\n'
		}
		p[n], n = b, n+1
	}
	if n == 0 {
		return 0, io.ErrUnexpectedEOF
	}
	return n, nil
}
