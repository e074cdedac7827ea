package solve

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"former/board"
	"former/fetch"
)

var longCampaign = os.Getenv("FORMER_CAMPAIGN") == "long"

// rounds returns how many random cases a test tries: 30 times as many in the long campaign.
func rounds(quick int) int {
	if longCampaign {
		return 30 * quick
	}
	return quick
}

func mustParse(t testing.TB, text string) board.Board {
	t.Helper()
	b, err := board.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// painted returns the board with the given heights whose colours, counted from
// 0, come from paint. Rows count from the bottom.
func painted(heights [board.Columns]int, paint func(x, row int) int) board.Board {
	var grid board.Grid
	for x, height := range heights {
		for row := range height {
			grid[board.Rows-1-row][x] = board.Orange + board.Colour(paint(x, row))
		}
	}
	b, err := board.New(grid)
	if err != nil {
		panic(err)
	}
	return b
}

var fullHeight = [board.Columns]int{9, 9, 9, 9, 9, 9, 9}

// smallBoard returns up to the given number of random tiles, in two to four
// colours. They lie in two to seven columns, so that some are tall.
func smallBoard(r *rand.Rand, tiles int) board.Board {
	width := 2 + r.IntN(board.Columns-1)
	first := r.IntN(board.Columns - width + 1)
	var heights [board.Columns]int
	for range tiles {
		x := first + r.IntN(width)
		heights[x] = min(heights[x]+1, board.Rows)
	}
	palette := 2 + r.IntN(colours-1)
	return painted(heights, func(int, int) int { return r.IntN(palette) })
}

// fullBoard returns a random board in two to four colours. With few colours,
// groups wind in and out of every window.
func fullBoard(r *rand.Rand) board.Board {
	palette := 2 + r.IntN(colours-1)
	return painted(fullHeight, func(int, int) int { return r.IntN(palette) })
}

// wrapped returns boards whose groups go around others, so that they cross a
// window's edge several times, or join up only far outside it.
func wrapped(t testing.TB) []board.Board {
	var boards []board.Board
	for _, rows := range [][]string{
		{"OOOOOOO", "OPPPPPO", "OPGGGPO", "OPGBGPO", "OPGBGPO", "OPGBGPO", "OPGGGPO", "OPPPPPO", "OOOOOOO"}, // rings
		{"OOOOOOO", "PPPPPPO", "OOOOOOO", "OGGGGGG", "OOOOOOO", "PPPPPPO", "OOOOOOO", "OBBBBBB", "OOOOOOO"}, // a snake
		{"OOOOOOO", "OPGPGPG", "OOOOOOO", "OBBBBBB", "OOOOOOO", "OGPGPGP", "OOOOOOO", "OPPPPPP", "OOOOOOO"}, // a comb
		{"GGGGGGB", "PPPPPGB", "GGGGPGB", "GPPGPGB", "GPGGPGB", "GPPPPGB", "GGGGGGB", "OOOOOOB", "BBBBBBB"}, // a spiral
		{".......", ".......", ".......", ".......", "OO...OO", "OPOOOPO", "OGPPPGO", "OPOOOPO", "OOBGBOO"}, // two hooks
	} {
		boards = append(boards, mustParse(t, strings.Join(rows, "\n")))
	}
	return boards
}

// playRandomly calls visit with each position of one random game.
func playRandomly(r *rand.Rand, g *game, b board.Board, visit func(position, board.Board)) {
	for p := g.start; !b.Cleared(); {
		visit(p, b)
		clicks := b.Clicks()
		cell := clicks[r.IntN(len(clicks))]
		p, b = g.click(p, cell), b.Click(cell)
	}
}

func testProver(t testing.TB, b board.Board) *prover {
	p := newProver(newGame(b, board.Board{}), 1)
	p.haltAt, p.limit = 1<<62, 1<<30
	t.Cleanup(p.close)
	return p
}

// withTriples builds the tables that a long search would.
func withTriples(t testing.TB, p *prover) *prover {
	for _, half := range halves {
		if !p.buildTriple(p.game.newTriple(half.first)) || !p.buildTriple(p.game.newTriple(half.first+1)) {
			t.Fatal("no memory for the triples")
		}
	}
	return p
}

func played(b board.Board, moves []board.Cell) board.Board {
	for _, cell := range moves {
		b = b.Click(cell)
	}
	return b
}

// from2027 returns the boards of the dates from New Year's Day 2027 on.
func from2027(t testing.TB) func(day int) board.Board {
	return func(day int) board.Board {
		seed, err := fetch.Seed(time.Date(2027, time.January, 1+day, 12, 0, 0, 0, time.UTC))
		if err != nil {
			t.Fatal(err)
		}
		return fetch.Board(seed)
	}
}
