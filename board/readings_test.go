package board

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestReadingsFindTheOrderOfAList(t *testing.T) {
	want := must(Parse(fullRows))
	rowsUp := strings.Fields(fullRows)
	slices.Reverse(rowsUp)
	for order, lists := range map[Order]string{
		RowsDown:    fullRows,
		RowsUp:      strings.Join(rowsUp, " "),
		ColumnsDown: "OOGPBOGPB BOBGOPGBG POBGPBPOP GPPOGGBOO PPGBGOPGB BOOPBOBPG OPBOPGOBG",
		ColumnsUp:   "BPGOBPGOO GBGPOGBOB POPBPGBOP OOBGGOPPG BGPOGBGPP GPBOBPOOB GBOGPOBPO",
	} {
		for _, layout := range []string{"unbroken", "lines", "one line", "nested lists", "source code", "python prompt", "call", "trailing commas", "title and rule"} {
			for _, symbols := range []string{"opgb.", "1234.", "3021."} {
				text := layouts[layout](respelt(lists, symbols))
				matches := slices.DeleteFunc(Readings(text), func(r Reading) bool { return !r.Matches(want) })
				if len(matches) != 1 || matches[0].Order != order || matches[0].Digits != (symbols != "opgb.") {
					t.Errorf("%q matches in %+v; want order %d", text, matches, order)
				}
			}
		}
	}
	if Readings(respelt(fullRows, "POGB."))[0].Matches(want) {
		t.Error("letters name their colours, yet match when two are swapped")
	}
	for _, text := range []string{"", partRows, fullRows[1:], "X" + fullRows[1:]} {
		if got := Readings(text); got != nil {
			t.Errorf("%q is no whole board, yet has the readings %v", text, got)
		}
	}
}

func TestReadMovesFindsHowAGamesPairsAreMeant(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 20 {
		start := must(New(randomGrid(random)))
		var game []Cell
		for b := start; !b.Cleared(); b = b.Click(game[len(game)-1]) {
			game = append(game, b.Clicks()[random.IntN(len(b.Clicks()))])
		}
		for want, write := range map[Pairs]func(Cell) string{
			{}:                                func(c Cell) string { return fmt.Sprintf("(%d, %d) ", c.X, c.Y) },
			{RowFirst: true}:                  func(c Cell) string { return fmt.Sprintf("(%d, %d) ", c.Y, c.X) },
			{RowFirst: true, FromOne: true}:   func(c Cell) string { return fmt.Sprintf("[%d,%d],", c.Y+1, c.X+1) },
			{FromOne: true, FromBottom: true}: func(c Cell) string { return fmt.Sprintf("(%d, %d) -> ", c.X+1, Rows-c.Y) },
			{Labelled: true}:                  func(c Cell) string { return fmt.Sprintf("Row: %d, Col: %d; ", c.Y, c.X) },
		} {
			var text strings.Builder
			for _, c := range game {
				text.WriteString(write(c))
			}
			if got, err := start.ReadMoves(text.String()); err != nil || !slices.Equal(got.Moves, game) || *got.Pairs != want {
				t.Errorf("%s is read as %v, %v, %v; want %v", &text, got.Moves, got.Pairs, err, want)
			}
		}
	}
}

func TestReadMovesKeepsTheDocumentedReadingWhenInDoubt(t *testing.T) {
	full, column := must(Parse(fullRows)), must(Parse(strings.Repeat("....... ", 6)+strings.Repeat("OO..... ", 3)))
	for _, test := range []struct {
		name  string
		board Board
		text  string
		want  string
	}{
		{"part of a game", full, "(2, 8) -> (4, 8) -> (1, 4)", "[C1 E1 B5] (column, row), from 0 at the top left <nil>"},
		{"two other readings clear it", column, "(1, 1)", "[B8] (column, row), from 0 at the top left move 1 clicks B8, which is empty by then"},
		{"labels", column, "x: 0, y: 0", "[A9] labelled, from 0 at the top left move 1 clicks A9, which is empty by then"},
		{"names", full, "B2", "[B2] <nil> <nil>"},
	} {
		if got, err := test.board.ReadMoves(test.text); fmt.Sprint(got.Moves, got.Pairs, err) != test.want {
			t.Errorf("%s: got %v %v %v", test.name, got.Moves, got.Pairs, err)
		}
	}
	got, err := full.ReadMoves("(1, 1) (7, 6)")
	if e, ok := errors.AsType[*MoveError](err); !ok || e.Move != 2 || got.Pairs == nil {
		t.Errorf("a pair off the board gives %v, %v", got, err)
	}
}

func TestColouringsAreTheOtherWaysToColourDigits(t *testing.T) {
	got := Colourings(respelt(partRows, "3142."))
	if len(got) != 23 || !slices.Contains(got, must(Parse(partRows))) || slices.Contains(got, must(Parse(respelt(partRows, "3142.")))) {
		t.Errorf("four digits have the colourings %v", got)
	}
	for text, want := range map[string]int{respelt(partRows, "1111."): 3, partRows: 0, respelt(partRows[1:], "1234."): 0} {
		if got := Colourings(text); len(got) != want {
			t.Errorf("%q has %d other colourings, want %d", text, len(got), want)
		}
	}
}
