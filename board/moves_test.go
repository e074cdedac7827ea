package board

import (
	"errors"
	"fmt"
	"slices"
	"testing"
)

func TestParseMoves(t *testing.T) {
	want := []Cell{{1, 7}, {6, 0}, {0, 8}}
	for _, text := range []string{
		"B2 G9 A1", "b2,g9,a1", "B2G9A1", "B2-G9-A1", "B2 -> G9 → a1.", "B2;\r\nG9\tA1\n", "||`B2 G9 A1`||", `["B2","G9","A1"]`,
		"1. B2 2. G9 3. A1", "1) B2\n2) G9\n3: A1", "B2.G9.A1", "B2_G9_A1",
		"(x: 1, y:7) (x: 6, y:0) (x: 0, y:8)", "(X:1,Y:7),(y=0, x=6) A1", `[{"x":1,"y":7},{"x":6,"y":0},{"x":0,"y":8}]`,
		"1. (x: 1, y:7)\n2. (x: 6, y:0)\n3. (x: 0, y:8)", "[(1, 7), (6, 0), (0, 8)]",
		"0. (x:1, y:7)\n1. (x:6, y:0)\n2. (x:0, y:8)",
		"Found solution with length: 3\nclick 0. (x: 1, y:7)\nclick 1. (x: 6, y:0)\nclick 2. (x: 0, y:8)", "Trekk 1 B2, trekk 2 G9, trekk #3: A1",
		"```json\n[[1, 7], [6, 0], [0, 8]]\n```", "```text B2 G9 A1```", "```row 7 col 1 G9 A1```", "click\u00a01.\u00a0(x:\u00a01,\u202fy: 7) G9 A1",
		"[[1.0, 7.0], [6.0, 0.0], [0.00, 8]]", `[["1", "7"], ['6', '0']] {"x": "0", "y": "8"}`, "(x: 1.0, y: 7.0) G9 A1",
		"Row: 7, Col: 1; Row: 0, Col: 6; Row: 8, Col: 0", "Move 1: column 1 row 7\nMove 2: rad 0, kolonne 6\nMove 3: [0 8]",
		"# click (1, 7)\n# click (6, 0)\n# click (0, 8)", "// Tap B2\n// tap G9\n// tap A1", "-- klikk: x=1 y=7 -- klikk: G9 -- klikk: A1",
		"play B2, play G9, play A1", "# B2\n# G9\n# A1", "# click 1. B2 # click 2. G9 # click 3. A1",
	} {
		if got, err := ParseMoves(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("ParseMoves(%q) = %v, %v", text, got, err)
		}
	}
	if got, err := ParseMoves("# click (1, 7)"); err != nil || !slices.Equal(got, want[:1]) {
		t.Errorf("one move behind a comment sign gives %v, %v", got, err)
	}
	if got, err := ParseMoves(" \n"); got != nil || err != nil {
		t.Errorf("blank text gives %v, %v", got, err)
	}
}

func TestParseMovesNamesTheBadMove(t *testing.T) {
	for text, want := range map[string]MoveError{
		"B2 H1":                          {2, "H1"},
		"B2 A0":                          {2, "A0"},
		"B2 B10":                         {2, "B10"},
		"B2 G 5":                         {2, "G"},
		"click 1. B2 click 3. A1":        {2, "click 3."},
		"hello B2":                       {1, "hello"},
		"Row: 1, Col: 7":                 {1, "Row: 1, Col: 7"},
		"# click B2 # click H1":          {2, "H1"},
		"# click B2 # undo B2":           {1, "click"},
		"B2 # not A1":                    {2, "not"},
		"2B":                             {1, "2B"},
		"AB2":                            {1, "AB2"},
		"B2 7. A1":                       {2, "7."},
		"A1 (x: 7, y: 0)":                {2, "x: 7, y: 0"},
		"(x: -1, y: 0)":                  {1, "x: -1, y: 0"},
		"(1.5, 7)":                       {1, "5"},
		"(x: 1)":                         {1, "x"},
		"???":                            {1, "???"},
		"A99999999999999999999999999999": {1, "A9999999999999999999"},
	} {
		_, err := ParseMoves(text)
		if got, ok := errors.AsType[*MoveError](err); !ok || *got != want {
			t.Errorf("ParseMoves(%q): %v; want %v", text, err, &want)
		}
	}
}

func FuzzParseMoves(f *testing.F) {
	f.Add("1. b2 (x: 1, y:7) [0,8]")
	f.Fuzz(func(t *testing.T, text string) {
		moves, _ := ParseMoves(text)
		if again, _ := ParseMoves(fmt.Sprint(moves)); !slices.Equal(again, moves) {
			t.Errorf("%v is read back as %v", moves, again)
		}
	})
}
