package board

import (
	"fmt"
	"strings"
	"testing"
)

// sheet returns rows as a spreadsheet saves them, with a blank for an empty cell.
// Each row is put in format, with its number from 0 and then its fields.
func sheet(rows, format string) (text string) {
	for y, line := range strings.Fields(rows) {
		text += fmt.Sprintf(format, y, strings.ReplaceAll(written(line, ",", ""), ".", "")) + "\n"
	}
	return text
}

func TestParseFindsTheBoardsColumnsInASpreadsheet(t *testing.T) {
	t.Parallel()
	const (
		lowLastColumn = "OBPGPB. OOOPPO. GBBPGO. PGGOBP. BOPGGBP OPBGOOG GGPBPBO PBOOGPB BGPOBGG"
		noLastColumn  = "....... ....... O...... P...... G.B.... BOBG... OPBBO.. PGOPB.. GBPGOP."
	)
	for _, rows := range []string{fullRows, partRows, lowLastColumn, noLastColumn} {
		for _, symbols := range []string{"OPGB.", "1234."} {
			for _, format := range []string{"%[2]s", "%[2]s,", "%[2]s,checked", "%d,%s", "%d,%s,"} {
				wantBoard(t, sheet(respelt(rows, symbols), format), rows)
			}
			wantBoard(t, ",0,1,2,3,4,5,6\n"+sheet(respelt(rows, symbols), "%d,%s"), rows)
			if rows != noLastColumn { // which is also a board with an empty first column
				wantBoard(t, sheet(respelt(rows, symbols), ",%[2]s"), rows)
			}
		}
		wantBoard(t, strings.Replace(sheet(rows, "%[2]s"), "\n", ",a note\n", 5), rows)
		decimalCommas := strings.NewReplacer(",", ";", "O", "1,0", "P", "2,0", "G", "3,00", "B", "4,0")
		wantBoard(t, decimalCommas.Replace(sheet(rows, "%[2]s")), rows)
	}
}

func TestParseNamesAColumnThatWasLeftEmpty(t *testing.T) {
	t.Parallel()
	const rows = "OBPGPBO OOOPPO. GBBPGO. PGGOBP. BOPGGB. OPBGOO. GGPBPB. PBOOGP. BGPOBG."
	wantError(t, sheet(rows, "%[2]s"), ParseError{Cause: EmptyColumn, Row: 1, Cell: Cell{6, 0}})
	wantError(t, fullRows[:56]+".BOOGPB .GPOBGG", ParseError{Cause: EmptyColumn, Row: 7, Cell: Cell{0, 6}})
	wantError(t, "O"+partRows[1:], ParseError{Cause: FloatingTile, Row: 1, Cell: Cell{0, 0}})
	wantError(t, fullRows[:70]+".", ParseError{Cause: FloatingTile, Row: 8, Cell: Cell{6, 7}})
}

func TestParseNamesAFieldThatIsNoCell(t *testing.T) {
	t.Parallel()
	for _, field := range []string{"NaN", "inf", "n/a", "#DIV/0!", "purple", "not sure"} {
		for _, text := range []string{sheet(partRows, "%[2]s"), layouts["nested lists"](partRows)} {
			wantError(t, strings.Replace(text, "O", field, 1), ParseError{Cause: UnknownColour, Row: 6, Text: field})
		}
		// After a row's number, column G is the eighth field, which is then no note.
		wantError(t, strings.Replace(sheet(partRows, "%d,%s"), "P", field, 1), ParseError{Cause: UnknownColour, Row: 4, Text: field})
	}
	wantError(t, ",,"+layouts["commas"](fullRows)[2:], ParseError{Cause: RowLength, Row: 1, Count: 6})
}
