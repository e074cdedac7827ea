package board

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// The model: the rules on a plain grid, with no bit in sight.

// modelGroup empties the group at c, and returns its cells.
func modelGroup(g *Grid, c Cell, colour Colour) []Cell {
	if c.X < 0 || c.X >= Columns || c.Y < 0 || c.Y >= Rows || colour == Empty || g[c.Y][c.X] != colour {
		return nil
	}
	g[c.Y][c.X] = Empty
	cells := []Cell{c}
	for _, next := range []Cell{{c.X - 1, c.Y}, {c.X + 1, c.Y}, {c.X, c.Y - 1}, {c.X, c.Y + 1}} {
		cells = append(cells, modelGroup(g, next, colour)...)
	}
	return cells
}

func modelClick(g Grid, c Cell) Grid {
	modelGroup(&g, c, g[c.Y][c.X])
	for range Rows {
		for y := range Rows - 1 {
			for x := range Columns {
				if g[y+1][x] == Empty {
					g[y+1][x], g[y][x] = g[y][x], Empty
				}
			}
		}
	}
	return g
}

func modelClicks(g Grid) []Cell {
	var clicks []Cell
	for x := range Columns {
		for y := Rows - 1; y >= 0; y-- {
			if modelGroup(&g, Cell{x, y}, g[y][x]) != nil {
				clicks = append(clicks, Cell{x, y})
			}
		}
	}
	return clicks
}

func gridOf(b Board) (g Grid) {
	for y := range g {
		for x := range g[y] {
			g[y][x] = b.At(Cell{x, y})
		}
	}
	return g
}

// randomGrid returns a full grid of two to four colours: fewer make groups that wind.
func randomGrid(random *rand.Rand) (g Grid) {
	colours := 2 + random.IntN(3)
	for y := range g {
		for x := range g[y] {
			g[y][x] = Orange + Colour(random.IntN(colours))
		}
	}
	return g
}

func sameCells(a, b []Cell) bool {
	return len(a) == len(b) && !slices.ContainsFunc(b, func(c Cell) bool { return !slices.Contains(a, c) })
}

func TestRandomGamesFollowTheModel(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		grid := randomGrid(random)
		for b := must(New(grid)); !b.Cleared(); {
			if got, want := b.Clicks(), modelClicks(grid); !sameCells(got, want) {
				t.Fatalf("%v: clicks %v, want %v", b, got, want)
			}
			cell, scratch := Cell{random.IntN(Columns), random.IntN(Rows)}, grid // often empty
			if got, want := b.Group(cell), modelGroup(&scratch, cell, grid[cell.Y][cell.X]); !sameCells(got, want) {
				t.Fatalf("%v: the group at %v is %v, want %v", b, cell, got, want)
			}
			grid = modelClick(grid, cell)
			after := b.Click(cell)
			if after != must(New(grid)) || gridOf(after) != grid {
				t.Fatalf("%v: a click on %v gives %v, want %v", b, cell, after, grid)
			}
			b = after
		}
	}
}

// perft counts the sequences of depth clicks.
func perft[P any](position P, depth int, clicks func(P) []Cell, click func(P, Cell) P) int {
	if depth == 1 {
		return len(clicks(position))
	}
	total := 0
	for _, cell := range clicks(position) {
		total += perft(click(position, cell), depth-1, clicks, click)
	}
	return total
}

func TestPerft(t *testing.T) {
	for _, test := range []struct {
		name, rows  string
		depth, want int
	}{
		{"full", fullRows, 3, 94898},
		{"part cleared", partRows, 4, 68725},
		{"rings", "OOOOOOO OPPPPPO OPGGGPO OPGBGPO OPGBGPO OPGBGPO OPGGGPO OPPPPPO OOOOOOO", 6, 1724},
		{"chequerboard", strings.Repeat("OP", 31) + "O", 3, 161561},
		// The top of one column and the bottom of the next are neighbours only as bits.
		{"column ends", "O.O.O.O" + strings.Repeat("P.G.P.G", 7) + "POGOPOG", 4, 5722},
	} {
		b := must(Parse(test.rows))
		got, model := perft(b, test.depth, Board.Clicks, Board.Click), perft(gridOf(b), test.depth, modelClicks, modelClick)
		if got != test.want || model != test.want {
			t.Errorf("%s: %d sequences, and %d in the model; want %d", test.name, got, model, test.want)
		}
	}
}

func TestCellsOffTheBoardAreEmpty(t *testing.T) {
	b := must(Parse(fullRows))
	for _, cell := range []Cell{{-1, 0}, {0, -1}, {Columns, 0}, {0, Rows}} {
		if b.At(cell) != Empty || b.Click(cell) != b {
			t.Errorf("%#v is not empty", cell)
		}
	}
}

func TestReplay(t *testing.T) {
	b := must(Parse(strings.Repeat(".", 49) + "P......" + "OOP...."))
	game := must(ParseMoves("B1 A1 C1"))
	steps, err := b.Replay(game)
	if err != nil || len(steps) != 3 || steps[0].Colour() != Orange || len(steps[0].Group()) != 2 || steps[1].Before != steps[0].After || !steps[2].After.Cleared() {
		t.Errorf("Replay = %v, %v", steps, err)
	}
	again := must(ParseMoves("B1 B1 A1 C1"))
	if !b.ClearedBy(game) || b.ClearedBy(game[:2]) || b.ClearedBy(again) {
		t.Error("only the whole game with no empty click should clear the board")
	}
	_, err = b.Replay(again)
	if empty, ok := errors.AsType[*EmptyClickError](err); !ok || *empty != (EmptyClickError{2, Cell{1, 8}}) {
		t.Errorf("Replay: %v; want move 2 named", err)
	}
}
