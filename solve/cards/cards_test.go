package cards

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
)

// A game is the puzzle as its rules state it, one key at a time.
type game struct {
	board       [size][size]int8
	row, column int8
	faceUp      int8 // 1 + the cell of the card that is face up, or 0
}

var allKeys = []Key{"enter", "up", "down", "left", "right", "ctrl+up", "ctrl+down", "ctrl+left", "ctrl+right"}

func newGame(b Board, row, column int) game {
	g := game{row: int8(row), column: int8(column)}
	for i := range cells {
		g.board[i/size][i%size] = int8(b[i/size][i%size])
	}
	return g
}

func (g game) cleared() bool { return g.board == game{}.board }

func (g game) press(key Key) game {
	if key == "enter" {
		here, card := 1+g.row*size+g.column, &g.board[g.row][g.column]
		if *card == 0 || g.faceUp == here {
			return g
		}
		if g.faceUp == 0 {
			g.faceUp = here
			return g
		}
		if other := &g.board[(g.faceUp-1)/size][(g.faceUp-1)%size]; *other == *card {
			*other, *card = 0, 0
		}
		g.faceUp = 0
		return g
	}
	for arrow, ctrl := strings.CutPrefix(string(key), "ctrl+"); ; {
		switch {
		case arrow == "up" && g.row > 0:
			g.row--
		case arrow == "down" && g.row < size-1:
			g.row++
		case arrow == "left" && g.column > 0:
			g.column--
		case arrow == "right" && g.column < size-1:
			g.column++
		default:
			return g
		}
		if !ctrl || g.board[g.row][g.column] != 0 {
			return g
		}
	}
}

// plainSearch tries every key in every state, breadth first.
func plainSearch(start game) int {
	presses := map[game]int{start: 0}
	for queue := []game{start}; ; queue = queue[1:] {
		g := queue[0]
		if g.cleared() {
			return presses[g]
		}
		for _, key := range allKeys {
			next := g.press(key)
			if _, seen := presses[next]; !seen {
				presses[next] = presses[g] + 1
				queue = append(queue, next)
			}
		}
	}
}

// wantPresses solves b, replays the keys and counts them.
func wantPresses(t *testing.T, b Board, row, column, want int) {
	t.Helper()
	pairs, err := Solve(b, row, column)
	if err != nil {
		t.Fatal(err)
	}
	g, presses := newGame(b, row, column), 0
	for _, pair := range pairs {
		for _, key := range pair.Keys {
			g = g.press(key)
			presses++
		}
		if b[g.row][g.column] != pair.Card || g.board[g.row][g.column] != 0 {
			t.Errorf("%v: the keys %v do not take card %d", b, pair.Keys, pair.Card)
		}
	}
	if !g.cleared() || presses != want {
		t.Errorf("%v from %d, %d: %d presses leave %v; want %d and no card", b, row, column, presses, g.board, want)
	}
}

func randomBoard(random *rand.Rand, pairs int) (b Board) {
	numbers := random.Perm(maxPairs)
	for i, c := range random.Perm(cells)[:2*pairs] {
		b[c/size][c%size] = 1 + numbers[i/2]
	}
	return b
}

// The table's first two rows are the examples published with the problem.
func TestKnownBoards(t *testing.T) {
	table, err := os.ReadFile("testdata/cards.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		var text string
		var row, column, want int
		if _, err := fmt.Sscan(line, &text, &row, &column, &want); err != nil {
			t.Fatal(err)
		}
		b, err := Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		wantPresses(t, b, row, column, want)
	}
}

func TestAgreesWithAPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 2415))
	for i := range 20 * (maxPairs + 1) {
		b, row, column := randomBoard(random, i%(maxPairs+1)), random.IntN(size), random.IntN(size)
		wantPresses(t, b, row, column, plainSearch(newGame(b, row, column)))
	}
}

func TestParse(t *testing.T) {
	want := Board{{1, 0, 0, 3}, {2, 0, 0, 0}, {0, 0, 0, 2}, {3, 0, 1, 0}}
	for _, text := range []string{
		"[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]]",
		"board = [\n [1, 0, 0, 3],\n [2, 0, 0, 0],\n [0, 0, 0, 2],\n [3, 0, 1, 0]\n]\n",
		"[\n [\n  1,\n  0,\n  0,\n  3\n ],\n [\n  2,\n  0,\n  0,\n  0\n ],\n [\n  0,\n  0,\n  0,\n  2\n ],\n [\n  3,\n  0,\n  1,\n  0\n ]\n]\n",
		"int[][] board = {{1,0,0,3},{2,0,0,0},{0,0,0,2},{3,0,1,0}};",
		"1.0,0.0,0.0,3.0\n2.0,0.0,0.0,0.0\n0.0,0.0,0.0,2.0\n3.0,0.0,1.0,0.0\n",
		"1,0;0,0;0,0;3,0\n2,0;0,0;0,0;0,0\n0,0;0,0;0,0;2,0\n3,00;0,00;1,00;0,00\n",
		"[[1.0, 0., 0, 3.00], [2E+00, 0, 0, 0], [0, 0, 0, 2.000000000000000000e+00], [3, 0, 1, 0]]",
		"1.0 0 0 3 2 0 0 0 0 0 0 2 3 0 1 0.0",
		"Cards\n,,,\n1.0,,,3.0\n2.0,,,\n,,,2.0\n3.0,,1.0,\n",
		"1003\n2000\n0002\n3010\n",
		"1003 2000 0002 3010",
		"1003/2000/0002/3010",
		"1003200000023010",
		"1 0 0 3 2 0 0 0 0 0 0 2 3 0 1 0",
		"Cards;;;\r\n;;;\r\n1;0;0;3\r\n2;0;0;0\r\n0;0;0;2\r\n\"3\";\"0\";\"1\";\"0\"\r\n",
	} {
		if got, err := Parse(text); err != nil || got != want {
			t.Errorf("Parse(%q) = %v, %v", text, got, err)
		}
	}
}

func TestABlankRowOfASpreadsheetIsEmpty(t *testing.T) {
	t.Parallel()
	if got, err := Parse("Cards;;;\n;;;\n1;;;1\n;;;\n;;;\n"); err != nil || got != (Board{1: {1, 0, 0, 1}}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for _, test := range []struct {
		text        string
		row, column int
		want        string
	}{
		{"", 0, 0, "4 rows, not 0"},
		{"1001 0000 0000", 0, 0, "4 rows, not 3"},
		{"[[1,0,0,1]]", 0, 0, "4 rows, not 1"},
		{"1001 000 0000 0000", 0, 0, "row 1, counted from 0, needs 4 cells, not 3"},
		{"1x01\n0000\n0000\n0000", 0, 0, `row 0, column 1 holds "x"`},
		{"1.5,0,0,1\n0,0,0,0\n0,0,0,0\n0,0,0,0", 0, 0, `row 0, column 0 holds "1.5"`},
		{"1,5;0;0;1\n0;0;0;0\n0;0;0;0\n0;0;0;0", 0, 0, `row 0, column 0 holds "1,5"`},
		{"n/a,0,0,1\n0,0,0,0\n0,0,0,0\n0,0,0,0", 0, 0, `row 0, column 0 holds "n/a"`},
		{"[[n/a,0,0,1],[0,0,0,0],[0,0,0,0],[0,0,0,0]]", 0, 0, `row 0, column 0 holds "n/a"`},
		{"1,0,0,1,\n0,0,0,\n0,0,0,0,\n0,0,0,0,", 0, 0, "row 1, counted from 0, needs 4 cells, not 3"},
		{"1001 0000 0020 0000", 0, 0, "card 2, at row 2, column 2, has no partner"},
		{"1001 1001 0000 0000", 0, 0, "card 1 appears 4 times"},
		{"9009 0000 0000 0000", 0, 0, "card 9"},
		{"[[10,0,0,10],[0,0,0,0],[0,0,0,0],[0,0,0,0]]", 0, 0, "card 10"},
		{"[[-1,0,0,-1],[0,0,0,0],[0,0,0,0],[0,0,0,0]]", 0, 0, "card -1"},
		{"1001 0000 0000 0000", 4, 0, "row 4, column 0 is off the board"},
		{"1001 0000 0000 0000", 0, -1, "row 0, column -1 is off the board"},
	} {
		b, err := Parse(test.text)
		if err == nil {
			_, err = Solve(b, test.row, test.column)
		}
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q: %v; want %q", test.text, err, test.want)
		}
	}
}

func TestSearchAllocatesNothing(t *testing.T) {
	pairs, left, _ := randomBoard(rand.New(rand.NewPCG(1, 1)), maxPairs).pairs()
	s := new(search)
	if allocations := testing.AllocsPerRun(5, func() {
		*s = search{pairs: pairs}
		s.fewest(left, 0)
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, pairs := range []int{6, 8} {
		random := rand.New(rand.NewPCG(1, 1))
		boards := make([]Board, 100)
		for i := range boards {
			boards[i] = randomBoard(random, pairs)
		}
		b.Run(fmt.Sprintf("pairs=%d", pairs), func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if _, err := Solve(boards[i%len(boards)], 0, 0); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(fmt.Sprintf("pairs=%d/search", pairs), func(b *testing.B) {
			b.ReportAllocs()
			s := new(search)
			for i := 0; b.Loop(); i++ {
				pairs, left, _ := boards[i%len(boards)].pairs()
				*s = search{pairs: pairs}
				s.fewest(left, 0)
			}
		})
	}
}
