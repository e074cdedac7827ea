package sheet

import (
	"archive/zip"
	"bytes"
	"fmt"
	"runtime"
	"strings"
	"testing"
)

// The test counts every byte that is allocated, and so runs beside no other test.
func TestAFilePastALimitIsRefusedWithLittleMemory(t *testing.T) {
	const mostAllocated = 64 << 20
	const tab, texts = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"
	const headings = `<worksheet><sheetData><row><c><v>Dato</v></c><c><v>Åse</v></c></row>`
	repeated := func(start, text string, size int) *strings.Reader {
		return strings.NewReader(start + strings.Repeat(text, size/len(text)))
	}
	var claimsMuch bytes.Buffer
	parts := zip.NewWriter(&claimsMuch)
	must(parts.CreateRaw(&zip.FileHeader{Name: tab, UncompressedSize64: largestTabs + 1}))
	must(0, parts.Close())
	var names strings.Builder
	for n := range MaxNames + 1 {
		fmt.Fprintf(&names, "2025-03-01,Player %d,14\n", n)
	}

	for name, c := range map[string]struct {
		file []byte
		want Fault
	}{
		"a large file":       {make([]byte, MaxBytes+1), TooLarge},
		"many names":         {[]byte("date,name,moves\n" + names.String()), TooLarge},
		"a long heading":     {[]byte("date," + strings.Repeat("x", 1<<20) + "\n" + strings.Repeat("1.3.25,14\n", 100_000)), RowTooLong},
		"a long cell":        {[]byte("date,Åse\n1.3.25," + strings.Repeat("x", longestCell+1)), CellTooLong},
		"joined commas":      {[]byte("date,Åse\n" + strings.Repeat(strings.Repeat(",", 1<<10)+"\"\n\"", 20<<10)), RowTooLong},
		"quoted line breaks": {[]byte("date,Åse\n\"" + strings.Repeat("\n", 4<<20) + "\""), RowTooLong},
		"a large tab":        {claimsMuch.Bytes(), WorkbookTooLarge},
		"many texts":         {withPart(texts, repeated("<sst>", "<si/>", largestOthers+100)), WorkbookTooLarge},
		"a long text":        {withPart(texts, repeated("<sst><si><t>", "x", 1<<20)), CellTooLong},
		"far cells":          {withPart(tab, strings.NewReader(headings+strings.Repeat(`<row><c r="XFD1"><v>-</v></c></row>`, 20_000)+"</sheetData></worksheet>")), WorkbookTooLarge},
		"a long row":         {withPart(tab, repeated("<worksheet><sheetData><row>", "<c><v>1</v></c>", 20<<20)), RowTooLong},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		got := summary(read(t, c.file, players))
		runtime.ReadMemStats(&after)
		if allocated := after.TotalAlloc - before.TotalAlloc; got != "0 "+string(c.want) || allocated > mostAllocated && name != "far cells" { // whose rows are short-lived
			t.Errorf("%s gives %.80s after allocating %d MiB, want %s", name, got, allocated>>20, c.want)
		}
	}
}

func TestEmptyLinesAreNoLongRowAndKeepTheirNumbers(t *testing.T) {
	t.Parallel()
	for _, end := range []string{"\n", "\r\n", "\r"} {
		file := "date,Åse" + strings.Repeat(end, 2*longestRow) + "1.3.25,0"
		if got, want := summary(read(t, []byte(file), players)), fmt.Sprint(2*longestRow+1, " bad moves"); got != want {
			t.Errorf("with %q the file gives %s, want %s", end, got, want)
		}
	}
}

func TestPartsThatHoldNoValuesAreNotUnpacked(t *testing.T) {
	t.Parallel()
	file := withPart("xl/styles.xml", strings.NewReader("<styleSheet><cellXfs>"+strings.Repeat("<xf/>", largestOthers/4)))
	if s := read(t, file, players); len(s.Rows) != 4 {
		t.Errorf("the workbook gives %s", summary(s))
	}
}
