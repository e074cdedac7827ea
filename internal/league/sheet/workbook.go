package sheet

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"math"
	"path"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

// The limits of a workbook, in bytes of unpacked XML. The library holds a
// row, and each part other than a tab, in many times its size of memory.
const (
	largestTabs   = 512 << 20 // an export of MaxScores takes half of this
	largestOthers = 8 << 20   // mostly the distinct texts
	longestRowXML = 2 << 20
	longestText   = 32 << 10 // a cell's text with its formatting
	mostTabs      = 1000
)

// mostCells counts the empty rows, and the empty cells before a row's last, since each takes time to read.
const mostCells = 16_000_000

// readWorkbook reads each visible tab that has headings, and leaves the other tabs out.
func (r *reader) readWorkbook(ctx context.Context, file []byte) Fault {
	values, fault := valuesOf(ctx, file)
	if fault != "" {
		return fault
	}
	// The library unpacks a tab of over 16 MiB into the folder for temporary files.
	book, err := excelize.OpenReader(values)
	if err != nil {
		return NotSpreadsheet
	}
	defer book.Close()
	tabs := book.GetSheetList()
	if len(tabs) > mostTabs {
		return WorkbookTooLarge
	}
	fault, cellsLeft := NoHeadings, mostCells
	for _, tab := range tabs {
		tabFault, name := NoHeadings, tab
		if len(tabs) == 1 {
			name = ""
		}
		if visible, _ := book.GetSheetVisible(tab); visible {
			tabFault = r.readTab(name, tabLines(ctx, book, tab, &cellsLeft))
		}
		switch tabFault {
		case "":
			fault = ""
		case NoHeadings:
			for range tabLines(ctx, book, tab, &cellsLeft) { // an empty tab is not worth a word
				r.LeftOut.Tabs = append(r.LeftOut.Tabs, tab)
				break
			}
		default:
			return tabFault
		}
	}
	return fault
}

// valuesOf checks a workbook's limits, and returns the workbook without its styles, pictures and other parts that hold no values.
func valuesOf(ctx context.Context, file []byte) (*bytes.Buffer, Fault) {
	parts, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, NotSpreadsheet
	}
	var values bytes.Buffer
	var tabs, others uint64
	kept, checks := zip.NewWriter(&values), []func() Fault{}
	for _, part := range parts.File {
		size := min(part.UncompressedSize64, math.MaxUint32) // package zip refuses a part that is longer than this says
		switch name := strings.ToLower(strings.ReplaceAll(part.Name, `\`, "/")); {
		case path.Dir(name) == "xl/worksheets":
			tabs += size
			checks = append(checks, func() Fault { return checkGaps(ctx, part, "<row", "worksheet>", longestRowXML, RowTooLong) })
		case name == "xl/sharedstrings.xml":
			others += size
			checks = append(checks, func() Fault { return checkGaps(ctx, part, "si>", "", longestText, CellTooLong) })
		case name == "[content_types].xml", name == "_rels/.rels", name == "xl/workbook.xml", name == "xl/_rels/workbook.xml.rels":
			others += size
		default:
			continue
		}
		if tabs > largestTabs || others > largestOthers || len(checks) > mostTabs {
			return nil, WorkbookTooLarge
		}
		err = cmp.Or(err, kept.Copy(part))
	}
	for _, check := range checks {
		if fault := check(); fault != "" {
			return nil, fault
		}
	}
	if cmp.Or(err, kept.Close()) != nil || tabs == 0 {
		return nil, NotSpreadsheet
	}
	return &values, ""
}

// checkGaps gives tooLong if a part has more than longest bytes between two tags of a kind. It also refuses a part
// that is damaged or lacks its end, since the library would give the rows up to there, and no error.
func checkGaps(ctx context.Context, part *zip.File, tag, end string, longest int, tooLong Fault) Fault {
	xml, err := part.Open()
	if err != nil {
		return NotSpreadsheet
	}
	defer xml.Close()
	gaps := bufio.NewScanner(xml)
	gaps.Buffer(make([]byte, 0, longestText), longest)
	ended := end == ""
	gaps.Split(func(data []byte, atEnd bool) (int, []byte, error) {
		if last := bytes.LastIndex(data, []byte(tag)); last >= 0 {
			return last + len(tag), data[:last], nil
		}
		ended = ended || atEnd && bytes.Contains(data, []byte(end))
		return 0, nil, nil
	})
	for gaps.Scan() {
		if ctx.Err() != nil {
			break
		}
	}
	switch {
	case errors.Is(gaps.Err(), bufio.ErrTooLong):
		return tooLong
	case cmp.Or(gaps.Err(), ctx.Err()) != nil, !ended:
		return NotSpreadsheet
	}
	return ""
}

// tabLines gives each cell by its value, whatever its format, and a formula by the value that was last worked out.
func tabLines(ctx context.Context, book *excelize.File, tab string, cellsLeft *int) lines {
	properties, _ := book.GetWorkbookProps() // with none, the workbook has the usual epoch
	from1904 := properties.Date1904 != nil && *properties.Date1904
	return func(yield func(line) bool) {
		rows, err := book.Rows(tab)
		if err != nil { // a tab with only a chart
			return
		}
		defer rows.Close()
		for number := 1; ctx.Err() == nil && rows.Next(); number++ {
			cells, err := rows.Columns(excelize.Options{RawCellValue: true})
			for i, cell := range cells {
				cells[i] = asDate(cell, from1904)
			}
			l := newLine(number, cells, excelize.MaxColumns)
			if *cellsLeft -= len(cells) + 1; *cellsLeft < 0 {
				l.fault = WorkbookTooLarge
			} else if err != nil {
				l.fault = NotSpreadsheet
			}
			if (len(l.cells) > 0 || l.fault != "") && !yield(l) || l.endsFile() {
				return
			}
		}
		if rows.Error() != nil {
			yield(line{fault: NotSpreadsheet})
		}
	}
}

// asDate writes out a date, which a workbook holds as a count of days, and returns any other cell unchanged.
func asDate(cell string, from1904 bool) string {
	const earliest, latest = 36_526, 73_050 // the years 2000 and 2100; no score or id lies between
	if whole, _, _ := strings.Cut(cell, "."); len(whole) != len("36526") {
		return cell
	}
	days, err := strconv.ParseFloat(cell, 64)
	if err != nil || days < earliest || days > latest {
		return cell
	}
	date, _ := excelize.ExcelDateToTime(math.Floor(days), from1904) // fails only for a negative count
	return date.Format(time.DateOnly)
}
