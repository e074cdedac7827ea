package solve

import (
	"errors"
	"math/rand/v2"
	"testing"

	"former/board"
	"former/internal/test/everygame"
	"former/puzzle"
)

func testAnalysis(t testing.TB, b board.Board, options Options) *Analysis {
	t.Helper()
	a, err := NewAnalysis(b, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(a.Close)
	return a
}

// plainCount counts the shortest games from b by trying every move.
func plainCount(known everygame.Search, b board.Board, counted map[board.Board]int64) int64 {
	if b.Cleared() {
		return 1
	}
	if _, ok := counted[b]; !ok {
		for _, cell := range b.Clicks() {
			if after := b.Click(cell); known.Fewest(after) < known.Fewest(b) {
				counted[b] += plainCount(known, after, counted)
			}
		}
	}
	return counted[b]
}

func TestTotalsAndCountsAgreeWithAPlainSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(13, 0))
	for i := range rounds(15) {
		start, plain, counted := smallBoard(r, 16), everygame.Search{}, map[board.Board]int64{}
		a := testAnalysis(t, start, Options{Threads: 1 + i%2})
		playRandomly(r, newGame(start, board.Board{}), start, func(_ position, b board.Board) {
			totals, err := a.Totals(t.Context(), b)
			if err != nil || totals.Optimum != plain.Fewest(b) || len(totals.Clicks) != len(b.Clicks()) {
				t.Fatalf("from %v: %v gave %+v, %v", start, b, totals, err)
			}
			for i, cell := range b.Clicks() {
				if want := (puzzle.ClickTotal{Cell: cell, Total: 1 + plain.Fewest(b.Click(cell))}); totals.Clicks[i] != want {
					t.Fatalf("from %v: %v gave %+v, want %+v", start, b, totals.Clicks[i], want)
				}
			}
			if got, err := a.Openings(t.Context(), b); got != totals.Openings() || err != nil {
				t.Fatalf("from %v: %v gave %+v, %v, want %+v", start, b, got, err, totals.Openings())
			}
			if got, err := a.Count(t.Context(), b); err != nil || got.Int64() != plainCount(plain, b, counted) {
				t.Fatalf("from %v: %v has %d games, but got %v, %v", start, b, plainCount(plain, b, counted), got, err)
			}
		})
		a.Close()
	}
}

// The counts come from a separate program, built on an earlier search.
func TestKnownCounts(t *testing.T) {
	for day, want := range []string{"1932", "597968", "432978"} {
		b := from2027(t)(day)
		if got, err := testAnalysis(t, b, Options{}).Count(t.Context(), b); err != nil || got.String() != want {
			t.Errorf("January %d: got %v, %v, want %s", day+1, got, err, want)
		}
	}
}

// A position on a shortest game can also be reached by a longer way. On this date the
// memo forgets the cost of such a position, whose games must not count for the longer way.
func TestACountIsRightWhateverTheMemoForgets(t *testing.T) {
	b := from2027(t)(105)
	if got, err := testAnalysis(t, b, Options{Threads: 1}).Count(t.Context(), b); err != nil || got.String() != "10869983" {
		t.Errorf("got %v, %v", got, err)
	}
}

// distances returns the fewest moves to every position that b leads to.
func distances(b board.Board) (map[board.Board]int, []board.Board) {
	moves, queue := map[board.Board]int{b: 0}, []board.Board{b}
	for i := 0; i < len(queue); i++ {
		for _, cell := range queue[i].Clicks() {
			after := queue[i].Click(cell)
			if _, seen := moves[after]; !seen {
				moves[after], queue = moves[queue[i]]+1, append(queue, after)
			}
		}
	}
	return moves, queue
}

// spliced takes each column from one of two boards, so that it passes MayReach
// whether or not any game leads there.
func spliced(r *rand.Rand, a, b board.Board) board.Board {
	var grid board.Grid
	for x := range board.Columns {
		from := []board.Board{a, b}[r.IntN(2)]
		for y := range grid {
			grid[y][x] = from.At(board.Cell{X: x, Y: y})
		}
	}
	mixed, _ := board.New(grid)
	return mixed
}

func TestVerdictsAgreeWithAWalkOverEveryPosition(t *testing.T) {
	r := rand.New(rand.NewPCG(14, 0))
	unreachable := 0
	for range rounds(8) {
		start, plain := smallBoard(r, 16), everygame.Search{}
		moves, all := distances(start)
		a := testAnalysis(t, start, Options{Threads: 1})
		for range 15 {
			at := spliced(r, all[r.IntN(len(all))], all[r.IntN(len(all))])
			v, err := a.Judge(t.Context(), at)
			if want, reachable := moves[at]; !reachable {
				if unreachable++; !errors.Is(err, ErrUnreachable) {
					t.Fatalf("%v cannot lead to %v, but got %+v, %v", start, at, v, err)
				}
			} else if err != nil || v.ReachedIn != want || v.Optimum != plain.Fewest(start) ||
				v.Remaining() != plain.Fewest(at) || !at.ClearedBy(v.Finish) {
				t.Fatalf("%v leads to %v in %d, but got %+v, %v", start, at, want, v, err)
			}
		}
		a.Close()
	}
	if unreachable < 10 {
		t.Errorf("only %d positions were out of reach", unreachable)
	}
}
