package solve

import (
	"context"
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"former/board"
	"former/internal/test/corpus"
	"former/internal/test/everygame"
)

// mustSolve also checks what holds for every solution.
func mustSolve(ctx context.Context, t testing.TB, b board.Board, options Options) Solution {
	t.Helper()
	s, err := Solve(ctx, b, options)
	if err != nil || !b.ClearedBy(s.Moves) || s.LowerBound > len(s.Moves) {
		t.Fatalf("%v with %+v: got %+v, %v", b, options, s, err)
	}
	return s
}

func TestRealBoardsAreProvenAtTheirKnownOptima(t *testing.T) {
	puzzles := corpus.Puzzles()
	for _, p := range puzzles[:min(len(puzzles), rounds(10))] {
		if s := mustSolve(t.Context(), t, p.Board, Options{}); !s.Optimal() || len(s.Moves) != p.Optimum {
			t.Errorf("%v: got %d moves with the bound %d, want %d", p.Date, len(s.Moves), s.LowerBound, p.Optimum)
		}
	}
}

func TestExactAgreesWithAPlainSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(8, 0))
	boards := []board.Board{{}}
	if longCampaign {
		boards = append(boards, slices.Delete(wrapped(t), 2, 3)...) // the comb has too many positions
	}
	for range rounds(30) {
		boards = append(boards, smallBoard(r, 1+r.IntN(18)))
	}
	for i, b := range boards {
		s := mustSolve(t.Context(), t, b, Options{Threads: 1 + i%3})
		if want := (everygame.Search{}).Fewest(b); !s.Optimal() || len(s.Moves) != want {
			t.Errorf("%v: got %d moves with the bound %d, want %d", b, len(s.Moves), s.LowerBound, want)
		}
	}
}

// A mirrored board has the same optimum, but other tables and another search.
func TestAMirroredBoardNeedsAsManyMoves(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 0))
	for _, b := range awkwardBoards(t, r, rounds(2))[3:] {
		var grid board.Grid
		for y := range grid {
			for x := range grid[y] {
				grid[y][x] = b.At(board.Cell{X: board.Columns - 1 - x, Y: y})
			}
		}
		mirrored, err := board.New(grid)
		if err != nil {
			t.Fatal(err)
		}
		got, want := mustSolve(t.Context(), t, mirrored, Options{}), mustSolve(t.Context(), t, b, Options{})
		if len(got.Moves) != len(want.Moves) {
			t.Errorf("%v takes %d moves, but %d when mirrored", b, len(want.Moves), len(got.Moves))
		}
	}
}

func TestThreadsAndMemoryDoNotChangeTheMoves(t *testing.T) {
	for _, date := range []string{"2024-11-27", "2024-11-28"} {
		b := corpus.On(date).Board
		want := mustSolve(t.Context(), t, b, Options{Threads: 1})
		for _, options := range []Options{{Threads: 2}, {Threads: 7}, {Threads: 3, Memory: MinMemory}} {
			if got := mustSolve(t.Context(), t, b, options); !got.Optimal() || !slices.Equal(got.Moves, want.Moves) {
				t.Errorf("%s with %+v: got %v, want %v", date, options, got.Moves, want.Moves)
			}
		}
	}
}

func TestAFullMemoCostsOnlyTime(t *testing.T) {
	b := from2027(t)(303)
	a := newAnalysis(b, Options{Threads: 2, Memory: reservedMemory})
	defer a.Close()
	s, _ := a.Solve(t.Context(), b)
	if len(a.clearing.memo.buckets) != minBuckets || s.Nodes < minBuckets*int64(len(bucket{})) {
		t.Fatalf("%d nodes did not overfill a memo of %d bytes", s.Nodes, s.Memory)
	}
	if !s.Optimal() || len(s.Moves) != 16 {
		t.Errorf("got %d moves with the bound %d, want 16", len(s.Moves), s.LowerBound)
	}
}

func TestPatternsThatPeopleType(t *testing.T) {
	for _, c := range []struct {
		name  string
		paint func(x, row int) int
		want  int // 0 if a plain search can tell
	}{
		{"one colour", func(_, _ int) int { return 0 }, 0},
		{"upright stripes", func(x, _ int) int { return x % 4 }, 0},
		{"two level stripes", func(_, row int) int { return row % 2 }, 0},
		{"four level stripes", func(_, row int) int { return row % 4 }, 0},
		// No tile ever meets its colour in another column, and a column takes 5.
		{"columns apart", func(x, row int) int { return x%2*2 + row%2 }, 35},
		// This pins the solver's own result.
		{"chequerboard", func(x, row int) int { return (x + row) % 2 }, 8},
	} {
		b := painted(fullHeight, c.paint)
		if c.want == 0 {
			c.want = everygame.Search{}.Fewest(b)
		}
		if s := mustSolve(t.Context(), t, b, Options{}); !s.Optimal() || len(s.Moves) != c.want {
			t.Errorf("%s: got %d moves with the bound %d, want %d", c.name, len(s.Moves), s.LowerBound, c.want)
		}
	}
}

func TestAStoppedSearchGivesASolutionAndAnHonestBound(t *testing.T) {
	p := corpus.On("2024-11-29")
	for stopAfter := range 4 {
		ctx, stop := context.WithCancel(t.Context())
		heard := []Solution{}
		if stopAfter == 0 {
			stop()
		}
		s := mustSolve(ctx, t, p.Board, Options{Threads: 1, Progress: func(s Solution) {
			if heard = append(heard, s); len(heard) == stopAfter {
				stop()
			}
		}})
		stop()
		for _, s := range append(heard, s) {
			if !p.Board.ClearedBy(s.Moves) || s.LowerBound < 10 || s.LowerBound > p.Optimum {
				t.Errorf("stopped after %d reports: got %+v", stopAfter, s)
			}
		}
		if stopAfter < 2 && s.Optimal() {
			t.Errorf("stopped after %d reports, yet claims a proof", stopAfter)
		}
	}
}

// On a small board the first bound is often the optimum, so one more would show.
func TestASearchStoppedAtOnceClaimsNoMoreThanIsTrue(t *testing.T) {
	r := rand.New(rand.NewPCG(12, 0))
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for range rounds(20) {
		b := smallBoard(r, 12)
		if s, fewest := mustSolve(stopped, t, b, Options{}), (everygame.Search{}).Fewest(b); s.LowerBound > fewest {
			t.Errorf("%v takes %d moves, but got the bound %d", b, fewest, s.LowerBound)
		}
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for _, options := range []Options{
		{Search: "fast"}, {Weight: -1}, {Weight: math.NaN()}, {Weight: math.Inf(1)}, {Threads: -1}, {Memory: MinMemory - 1},
	} {
		if _, err := Solve(t.Context(), board.Board{}, options); err == nil {
			t.Errorf("%+v was accepted", options)
		}
	}
}

func BenchmarkTables(b *testing.B) {
	start := corpus.On("2024-11-28").Board
	for b.Loop() {
		newGame(start, board.Board{}).fillPairs(new(pairTables), 1)
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, date := range []string{"2024-11-28", "2024-11-29"} {
		start := corpus.On(date).Board
		for _, search := range []Search{Exact, Log} {
			b.Run(date+"/"+string(search), func(b *testing.B) {
				for b.Loop() {
					mustSolve(b.Context(), b, start, Options{Search: search})
				}
			})
		}
	}
}

// One number signs the search. A change that only saves time keeps it, on every
// processor and with the purego tag. A change to the search gives the new one.
func TestNodeSignature(t *testing.T) {
	var nodes int64
	for _, date := range []string{"2024-11-23", "2024-11-24", "2024-11-25", "2024-11-26", "2024-11-27", "2024-11-28", "2024-11-30"} {
		nodes += mustSolve(t.Context(), t, corpus.On(date).Board, Options{Threads: 1}).Nodes
	}
	if want := int64(40482); nodes != want {
		t.Errorf("former bench --threads 1 takes %d nodes, want %d", nodes, want)
	}
}

func TestHardBoardsAreProvenAtTheirKnownOptima(t *testing.T) {
	if !longCampaign {
		t.Skip("set FORMER_CAMPAIGN=long")
	}
	for _, p := range corpus.Hard() {
		if s := mustSolve(t.Context(), t, p.Board, Options{}); !s.Optimal() || len(s.Moves) != p.Optimum {
			t.Errorf("%v: got %d moves with the bound %d, want %d", p.Board, len(s.Moves), s.LowerBound, p.Optimum)
		}
	}
}

// Posts and their buttons name a date's solution, so a faster search must return the same moves.
func TestTheSolutionsOfDatesNeverChange(t *testing.T) {
	sum := crc32.NewIEEE()
	for day := range 60 {
		fmt.Fprint(sum, mustSolve(t.Context(), t, from2027(t)(day), Options{}).Moves)
	}
	if got := sum.Sum32(); got != 26028260 {
		t.Errorf("the solutions have the checksum %d", got)
	}
}
