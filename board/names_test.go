package board

import (
	"strings"
	"testing"
)

// named returns text with the symbols OPGB. replaced by five names.
func named(text, names string) string {
	n := strings.Fields(names)
	return strings.NewReplacer("O", n[0], "P", n[1], "G", n[2], "B", n[3], ".", n[4]).Replace(text)
}

func TestParseReadsNamesOfColours(t *testing.T) {
	t.Parallel()
	for _, names := range []string{
		"Colour.ORANGE Colour.PINK Colour.GREEN Colour.BLUE Colour.EMPTY",
		"game::Tile::Yellow game::Tile::Red game::Tile::Green game::Tile::Blue None",
		"Color.O Color.P Color.G Color.B null",
		"C.O C.P C.G C.B .",
		"Some(Gem::Diagonal) Some(Gem::Sirkel) Some(Gem::Pil) Some(Gem::Firkant) None",
		".orange .pink .green .blue .empty",
		"orange pink green blue -",
		"Oransje Rosa Grønn BLÅ tom",
		"1 2 3 4 None",
	} {
		for _, rows := range []string{fullRows, partRows} {
			for _, layout := range []string{"spaces", "quoted", "nested lists", "cell a line", "pasted with spaces"} {
				wantBoard(t, named(layouts[layout](rows), names), rows)
			}
		}
	}
	wantBoard(t, named(sheet(strings.Repeat("....... ", 8)+"..B....", "%[2]s"), "orange pink green blue -"), strings.Repeat("....... ", 8)+"..B....")
}

func TestNamesAroundABoardAreNoCells(t *testing.T) {
	t.Parallel()
	lists := named(layouts["list a line"](fullRows), "Colour.ORANGE Colour.PINK Colour.GREEN Colour.BLUE -")
	wantBoard(t, "enum Colour { ORANGE, PINK, GREEN, BLUE }\nboard = np.array(\n"+lists+")", fullRows)
	wantBoard(t, "Blue Monday\n"+written(fullRows, "", ""), fullRows)
}

func TestParseNamesAnUnknownName(t *testing.T) {
	t.Parallel()
	for _, layout := range []string{"spaces", "nested lists"} {
		text := named(layouts[layout](partRows), "Colour.PURPLE Colour.PINK Colour.GREEN Colour.BLUE Colour.EMPTY")
		wantError(t, text, ParseError{Cause: UnknownColour, Row: 6, Text: "Colour.PURPLE"})
	}
	wantError(t, named(layouts["nested lists"](fullRows[1:]), "C.ORANGE C.PINK C.GREEN C.BLUE -"), ParseError{Cause: RowLength, Row: 1, Count: 6})
	wantError(t, strings.Replace(partRows, ".PBBO.P", "XPBBO.P", 1), ParseError{Cause: UnknownColour, Row: 7, Text: "X"})
}
