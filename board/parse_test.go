package board

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

const (
	fullRows = "OBPGPBO OOOPPOP GBBPGOB PGGOBPO BOPGGBP OPBGOOG GGPBPBO PBOOGPB BGPOBGG"
	partRows = "....... ....... ....... ......P ..B...G .OBG..G .PBBO.P .GOPB.B .BPGO.O"
)

// written returns rows with the given text between cells and between rows.
func written(rows, betweenCells, betweenRows string) string {
	lines := strings.Fields(rows)
	for i, line := range lines {
		lines[i] = strings.Join(strings.Split(line, ""), betweenCells)
	}
	return strings.Join(lines, betweenRows)
}

// respelt returns text with each of the symbols OPGB. replaced by its fellow.
func respelt(text, symbols string) string {
	return strings.Map(func(r rune) rune {
		if i := strings.IndexRune("OPGB.", r); i >= 0 {
			return rune(symbols[i])
		}
		return r
	}, text)
}

func pageArray(rows string) string {
	tile := func(colour string, empty bool) string {
		return fmt.Sprintf(`{"gemColor":%q,"sprite":{"x":55},"isEmpty":%t}`, colour, empty)
	}
	return strings.NewReplacer(
		"O", tile("diagonal", false), "P", tile("sirkel", false), "G", tile("pil", false), "B", tile("firkant", false), ".", tile("pil", true),
	).Replace("[[" + written(rows, ",", "],[") + "]]")
}

// layouts are the ways to set out nine rows, whatever their symbols.
var layouts = map[string]func(rows string) string{
	"lines":            func(r string) string { return written(r, "", "\n") + "\n" },
	"spaces":           func(r string) string { return written(r, " ", "\n") },
	"commas":           func(r string) string { return written(r, ",", "\n") },
	"trailing commas":  func(r string) string { return written(r, ", ", ",\n") },
	"semicolons, CRLF": func(r string) string { return "\ufeffsep=;\r\n" + written(r, ";", "\r\n") + "\r\n" },
	"tabs, CR":         func(r string) string { return written(r, "\t", "\r") },
	"no-break spaces":  func(r string) string { return written(r, "\u00a0", "\n") },
	"quoted":           func(r string) string { return `"` + written(r, `","`, "\"\n\"") + `"` },
	"double spaced":    func(r string) string { return "\n\n" + written(r, "", "  \n\n  ") },
	"title and rule":   func(r string) string { return "--- Board ---\n" + written(r, " ", "\n") + "\n--------------\n" },
	"tight title":      func(r string) string { return "####Board####\n" + written(r, "", "\n") + "\n=======\n" },
	"titles and footer": func(r string) string {
		return "Oppgave\nFormer 27.01.2025\n" + written(r, "", "\n") + "\nBest: 13\nGro"
	},
	"spreadsheet": func(r string) string {
		return "Brett;;;;;;\n;;;;;;\nA;B;C;D;E;F;G\n" + written(r, ";", "\n") + "\n;;;;;;\n;;;;;;\n"
	},
	"spare columns":        func(r string) string { return "," + written(r, ",", ",,\n,") + ",," },
	"markdown table":       func(r string) string { return "|A|B|C|D|E|F|G|\n|---|---|\n|" + written(r, "|", "|\n|") + "|" },
	"one line":             func(r string) string { return r },
	"slashes":              func(r string) string { return written(r, " ", " / ") },
	"rows between commas":  func(r string) string { return written(r, "", ",") },
	"unbroken":             func(r string) string { return written(r, "", "") },
	"unbroken, titled":     func(r string) string { return "Dagens brett\n" + written(r, "", "") },
	"unbroken, long title": func(r string) string { return "Copied from Anders\n" + written(r, "", "") },
	"pasted with spaces":   func(r string) string { return written(r, " ", " ") },
	"pasted with commas":   func(r string) string { return written(r, ",", " ") },
	"pasted with title":    func(r string) string { return "--- Board --- " + r + " --------------" },
	"pasted, all spaced":   func(r string) string { return "--- Board --- " + written(r, " ", " ") + " --------------" },
	"backticks":            func(r string) string { return "`" + r + "`" },
	"code block":           func(r string) string { return "```text " + r + " ```" },
	"nested lists":         func(r string) string { return "[[" + written(r, ",", "],[") + "]]" },
	"list a line":          func(r string) string { return "[" + written(r, ", ", "]\n[") + "]" },
	"source code":          func(r string) string { return "board = np.array([['" + written(r, "', '", "'],\n  ['") + "']])" },
	"cell a line":          func(r string) string { return "[\n [\n  " + written(r, ",\n  ", "\n ],\n [\n  ") + "\n ]\n]" },
	"list of strings":      func(r string) string { return `["` + written(r, "", `","`) + `"]` },
	"frame":                func(r string) string { return "+-------+\n|" + written(r, "", "|\n|") + "|\n+-------+\n" },
	"pasted frame":         func(r string) string { return "+-------+ |" + written(r, "", "| |") + "| +-------+" },
	"drawn frame": func(r string) string {
		return "┌───────────────┐\n│ " + written(r, " ", " │\n│ ") + " │\n└───────────────┘"
	},
	"ruled cells": func(r string) string {
		const rule = "+-+-+-+-+-+-+-+"
		return rule + "\n|" + written(r, "|", "|\n"+rule+"\n|") + "|\n" + rule
	},
	"python prompt":  func(r string) string { return ">>> rows = [[" + written(r, ", ", "],\n...         [") + "]]" },
	"ipython prompt": func(r string) string { return "In [12]: b = ['" + written(r, "", "',\n    ...: '") + "']" },
	"shell prompt":   func(r string) string { return "$ cat board.txt\n" + written(r, "", "\n") + "\n$ " },
	"quotation":      func(r string) string { return "> " + written(r, " ", "\n> ") },
	"comment":        func(r string) string { return "# " + written(r, "", "\n# ") },
	"call":           func(r string) string { return `const puzzle = load("` + r + `");` },
	"call, unbroken": func(r string) string { return `b = parse("` + written(r, "", "") + `", 9, 7)` },
	"call a line":    func(r string) string { return `b.addRow("` + written(r, " ", "\");\nb.addRow(\"") + `");` },
	"C array":        func(r string) string { return "int b[9][7] = {{" + written(r, ",", "},{") + "}};" },
	"log":            func(r string) string { return "12:00:59 INFO " + written(r, "", "\n12:00:59 INFO ") },
	"ellipses":       func(r string) string { return strings.ReplaceAll(r, "...", "…") },
	"with axes": func(r string) string {
		lines := strings.Fields(r)
		for y, line := range lines {
			lines[y] = fmt.Sprintln(Rows-y, written(line, " ", ""))
		}
		return "2024-11-28\n" + strings.Join(lines, "") + "  A B C D E F G\n"
	},
}

func wantBoard(t *testing.T, text, rows string) {
	t.Helper()
	if got, err := Parse(text); err != nil || got.String() != written(rows, "", "") {
		t.Errorf("Parse(%q) = %v, %v; want %s", text, got, err, rows)
	}
}

func TestParseReadsEveryLayoutInEveryAlphabet(t *testing.T) {
	for name, layout := range layouts {
		t.Run(name, func(t *testing.T) {
			for _, rows := range []string{fullRows, partRows} {
				for _, symbols := range []string{"OPGB.", "opgb-", "YRGB#", "ORGB.", "1234.", "12340", "0123.", "0123-"} {
					wantBoard(t, layout(respelt(rows, symbols)), rows)
				}
			}
		})
	}
}

func TestParseReadsEveryStageOfAGame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2 {
		for b := must(New(randomGrid(random))); !b.Cleared(); b = b.Click(b.Clicks()[random.IntN(len(b.Clicks()))]) {
			rows := strings.Join(b.Lines(), " ")
			for _, name := range slices.Sorted(maps.Keys(layouts)) {
				if symbols := []string{"OPGB.", "1234."}; random.IntN(4) == 0 {
					wantBoard(t, layouts[name](respelt(rows, symbols[random.IntN(2)])), rows)
				}
			}
			for _, delimiter := range []string{",", ";", "\t"} {
				blanks := strings.ReplaceAll(written(rows, delimiter, "\r\n"), ".", "")
				padding := strings.Repeat(delimiter, Columns-1) + "\r\n"
				wantBoard(t, blanks, rows)
				wantBoard(t, strings.ReplaceAll(blanks+"\r\n", "\r", delimiter+"\r"), rows)
				wantBoard(t, strings.NewReplacer("O", "1.0", "P", "2.000000000000000000e+00", "G", "3.00", "B", "4.").Replace(blanks), rows)
				wantBoard(t, "Brett"+padding+padding+blanks+"\r\n"+padding, rows)
			}
		}
	}
}

func TestAMarkThatIsNoCellMayBeAFrameOrAPrompt(t *testing.T) {
	for _, rows := range []string{fullRows, partRows} {
		wantBoard(t, "#########\n#"+written(rows, "", "#\n#")+"#\n#########", rows)
		wantBoard(t, "- "+written(rows, " ", "\n- "), rows)
	}
	wantBoard(t, ">>> "+written(fullRows, " ", "\n... "), fullRows)
	wantError(t, layouts["frame"](fullRows[8:]), ParseError{Cause: RowCount, Count: 8})
}

func TestParseReadsThePagesArray(t *testing.T) {
	wantBoard(t, pageArray(fullRows), fullRows)
	for _, around := range []string{"%s", "```json\n%s\n```\n", "```%s```", "// saved [1]\nconst tiles = %s;", "'%s'", "%q", `{"tiles": %s}`} {
		wantBoard(t, fmt.Sprintf(around, pageArray(partRows)), partRows)
	}
	wantError(t, pageArray(fullRows)[:500], ParseError{Cause: BrokenArray})
	wantError(t, pageArray(fullRows)[1:], ParseError{Cause: BrokenArray})

	dump, err := os.ReadFile("../../shared/data/page-dump-2024-11-25.json")
	if err != nil {
		t.Skip("no real page dump:", err)
	}
	wantBoard(t, string(dump), "PBPBPGG BPBGOBP OBPBPPG BOBBPBP GPOBBPP PPGOGBB GGGBGGP GPBPGBB GGPBBPO")
}

func TestParseNamesTheRowAndTheCause(t *testing.T) {
	// These hold in every layout that sets the rows apart.
	for _, test := range []struct {
		rows string
		want ParseError
	}{
		{strings.Replace(fullRows, "OBPGPBO", "OBPGPB", 1), ParseError{Cause: RowLength, Row: 1, Count: 6}},
		{strings.Replace(fullRows, "B PGGO", " BPGGO", 1), ParseError{Cause: RowLength, Row: 3, Count: 6}},
		{fullRows + "O", ParseError{Cause: RowLength, Row: 9, Count: 8}},
		{"NaN" + fullRows[1:], ParseError{Cause: RowLength, Row: 1, Count: 9}},
		{respelt(fullRows, "ABCD."), ParseError{Cause: UnknownColour, Row: 1, Text: "A"}},
		{fullRows[8:], ParseError{Cause: RowCount, Count: 8}},
		{fullRows + " OPGBOPG", ParseError{Cause: RowCount, Count: 10}},
		{strings.Repeat("OPGBOPGBO ", 7), ParseError{Cause: ColumnWise}},
		{"x" + fullRows[1:], ParseError{Cause: UnknownColour, Row: 1, Text: "x"}},
		{"......X" + partRows[7:], ParseError{Cause: UnknownColour, Row: 1, Text: "X"}},
		{strings.Replace(fullRows, "PGGO", "PG2O", 1), ParseError{Cause: UnknownColour, Row: 4, Text: "2"}},
		{respelt(fullRows[:70], "1234.") + "5", ParseError{Cause: UnknownColour, Row: 9, Text: "5"}},
		{strings.Replace(fullRows, "PGGO", "RGGO", 1), ParseError{Cause: FifthColour, Row: 4, Text: "R"}},
		{respelt(fullRows[:70], "YRGB.") + "o", ParseError{Cause: FifthColour, Row: 9, Text: "o"}},
		{strings.Replace(fullRows, "PGGO", "P.GO", 1), ParseError{Cause: FloatingTile, Row: 3, Cell: Cell{1, 2}}},
		{strings.Replace(fullRows, "PGGO", "PGG0", 1), ParseError{Cause: AmbiguousZero, Row: 4, Text: "0"}},
		{respelt(partRows, "12330"), ParseError{Cause: AmbiguousZero, Row: 1, Text: "0"}},
	} {
		for _, name := range []string{"lines", "spaces", "quoted", "title and rule", "one line", "slashes", "pasted with title", "nested lists", "trailing commas", "frame", "python prompt", "call"} {
			wantError(t, layouts[name](test.rows), test.want)
		}
	}
	wantError(t, written(fullRows, "", "")[1:], ParseError{Cause: CellCount, Count: 62})
	wantError(t, written(fullRows, "", "")+" O", ParseError{Cause: CellCount, Count: 64})
	wantError(t, strings.Repeat(".", 62)+"X", ParseError{Cause: UnknownColour, Row: 9, Text: "X"})
	wantError(t, strings.Repeat("OPGB\n", Rows), ParseError{Cause: RowLength, Row: 1, Count: 4})
	wantError(t, written(fullRows, ",", ",GO\n"), ParseError{Cause: RowLength, Row: 1, Count: 9})
	wantError(t, written(fullRows[8:], "", "\n")+"\nCopied by Bob from the group, by and by", ParseError{Cause: RowCount, Count: 8})
	wantError(t, layouts["source code"](fullRows[1:]), ParseError{Cause: RowLength, Row: 1, Count: 6})
	wantError(t, layouts["source code"](strings.Repeat("OPGBOPGBO ", 7)), ParseError{Cause: ColumnWise})
	wantError(t, "-------\n"+fullRows, ParseError{Cause: RowCount, Count: 10})
	wantError(t, strings.Replace(pageArray(fullRows), "sirkel", "stjerne", 1), ParseError{Cause: UnknownColour, Row: 1, Text: "stjerne"})
	wantError(t, strings.Repeat(" ", maxText)+fullRows, ParseError{Cause: TooLong})
	for _, text := range []string{"", " \n", "hello there", "```"} {
		wantError(t, text, ParseError{Cause: NoBoard})
	}
}

func wantError(t *testing.T, text string, want ParseError) {
	t.Helper()
	_, err := Parse(text)
	if got, ok := errors.AsType[*ParseError](err); !ok || *got != want {
		t.Errorf("Parse(%.200q): %v; want %v", text, err, &want)
	} else if row := fmt.Sprint("row ", want.Row); want.Row > 0 && !strings.Contains(err.Error(), row) {
		t.Errorf("%q does not name %s", err, row)
	}
}

func FuzzParse(f *testing.F) {
	for _, layout := range layouts {
		f.Add(layout(partRows))
		f.Add(layout(respelt(fullRows, "0123.")))
	}
	f.Add(pageArray(partRows))
	f.Fuzz(func(t *testing.T, text string) {
		b, err := Parse(text)
		if err != nil {
			if _, ok := errors.AsType[*ParseError](err); !ok || len(err.Error()) > 200 || strings.Contains(err.Error(), "\n") {
				t.Fatalf("not one short line of a ParseError: %#v", err)
			}
			return
		}
		wantBoard(t, strings.Join(b.Lines(), "\n"), b.String())
	})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
