package sheet

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"former/internal/league"
	"former/puzzle"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestEveryVisibleTabWithHeadingsIsRead(t *testing.T) {
	t.Parallel()
	for _, from1904 := range []bool{false, true} {
		book, march := excelize.NewFile(), time.Date(2025, 3, 1, 23, 50, 0, 0, time.UTC)
		must(0, book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &from1904}))
		for _, tab := range []struct {
			name string
			rows [][]any
		}{
			{"Regler", [][]any{{"Færrest trekk vinner"}}},
			{"Mars", [][]any{{"Dato", "Åse", "Kari"}, {march, 13.999999999999998, "15"}}},
			{"April", [][]any{{}, {nil, nil, march.AddDate(0, 1, 0)}, {nil, "kari", 16}}},
			{"Kladd", [][]any{{"Dato", "Åse"}, {march, 13}}},
		} {
			must(book.NewSheet(tab.name))
			for i, row := range tab.rows {
				must(0, book.SetSheetRow(tab.name, must(excelize.CoordinatesToCellName(1, i+1)), &row))
			}
		}
		must(0, book.SetSheetVisible("Kladd", false))
		const want = "2025-03-01 71:14, 2025-03-01 Kari:15, 2025-04-01 Kari:16, Left out the tabs Regler, Kladd"
		if got := summary(read(t, must(book.WriteToBuffer()).Bytes(), players)); got != want {
			t.Errorf("with the epoch 1904 %t, the workbook gives %s", from1904, got)
		}

		must(0, book.SetCellValue("April", "C3", "16*"))
		if got := read(t, must(book.WriteToBuffer()).Bytes(), players).Problems; len(got) != 1 || got[0].Place != (Place{"April", 3}) {
			t.Errorf("the problems are %+v", got)
		}
	}
}

func TestAnExportedWorkbookHasDatesAndTextAndImportsBack(t *testing.T) {
	t.Parallel()
	date, guest := puzzle.NewDate(2025, 3, 1), league.NewGuest()
	var file bytes.Buffer
	must(0, WriteWorkbook(t.Context(), &file, []Line{
		{Try: league.Try{Player: "130000000000000071", Date: date, Moves: 15, Helped: true}, Name: "=1+1", Par: 13},
		{Try: league.Try{Player: guest, Date: date, Moves: 16}, Name: "Åse", Par: 13},
	}))
	book := must(excelize.OpenReader(bytes.NewReader(file.Bytes())))
	rows := must(book.GetRows("Former"))
	if got := strings.Join(rows[1], "|") + " " + strings.Join(rows[2], "|"); got != "2025-03-01|<@130000000000000071>|=1+1|15|13|yes 2025-03-01||Åse|16|13|no" ||
		must(book.GetCellFormula("Former", "C2")) != "" || must(book.GetCellValue("Former", "A2", excelize.Options{RawCellValue: true})) != "45717" {
		t.Errorf("the workbook has %s", got)
	}
	back := read(t, file.Bytes(), map[string]string{"130000000000000071": "Åse", guest: "Åse"})
	if len(back.Rows) != 2 || back.Rows[0].Name.Label != "=1+1" || !back.Rows[0].Helped || back.Rows[1].Name.Player != guest || back.Rows[1].Date != date {
		t.Errorf("the workbook comes back as %s", summary(back))
	}
}

// withPart returns the sample workbook with one part replaced.
func withPart(name string, content io.Reader) []byte {
	sample := must(os.ReadFile("testdata/office.xlsx"))
	var file bytes.Buffer
	parts := zip.NewWriter(&file)
	for _, part := range must(zip.NewReader(bytes.NewReader(sample), int64(len(sample)))).File {
		if part.Name != name {
			must(0, parts.Copy(part))
		}
	}
	must(io.Copy(must(parts.Create(name)), content))
	must(0, parts.Close())
	return file.Bytes()
}

func TestADamagedWorkbookIsRefused(t *testing.T) {
	t.Parallel()
	sample := must(os.ReadFile("testdata/office.xlsx"))
	flipped := withPart("xl/worksheets/sheet1.xml", strings.NewReader("<worksheet><sheetData><row/></sheetData></worksheet>"))
	flipped[bytes.Index(flipped, []byte("xl/worksheets/sheet1.xml"))+30]++
	for name, file := range map[string][]byte{
		"cut short":    sample[:len(sample)/2],
		"a bit is off": flipped,
		"cut inside":   withPart("xl/worksheets/sheet2.xml", strings.NewReader(`<worksheet><sheetData><row r="1"><c r="A1"><v>1`)),
		"no workbook":  withPart("xl/workbook.xml", strings.NewReader("<")),
		"an old .xls":  []byte("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x00"),
	} {
		if got := summary(read(t, file, players)); got != "0 not a spreadsheet" {
			t.Errorf("%s gives %s", name, got)
		}
	}
}

func TestAStopEndsTheReading(t *testing.T) {
	t.Parallel()
	ctx, stop := context.WithCancel(t.Context())
	stop()
	for _, name := range []string{"office.xlsx", "headings.csv"} {
		if s, err := Read(ctx, must(os.ReadFile("testdata/"+name)), NewRoster(nil)); !errors.Is(err, context.Canceled) || len(s.Rows) > 0 {
			t.Errorf("%s gives %d rows and %v", name, len(s.Rows), err)
		}
	}
}
