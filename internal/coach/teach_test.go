package coach

import (
	"log/slog"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"former/board"
	"former/fetch"
	"former/internal/coach/lesson"
	"former/puzzle"
	"former/solve"
)

func newAsker() Asker {
	return New(solve.Options{Threads: 1}, time.Minute, slog.New(slog.DiscardHandler)).Operator()
}

func ok[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A labelled grid is a slow and obvious replay, in which each tile is its first cell's name.
type labelled struct {
	board board.Board
	names [board.Rows][board.Columns]string
}

func label(b board.Board) *labelled {
	g := &labelled{board: b}
	for y := range g.names {
		for x := range g.names[y] {
			if c := (board.Cell{X: x, Y: y}); b.At(c) != board.Empty {
				g.names[y][x] = c.String()
			}
		}
	}
	return g
}

func (g *labelled) click(cell board.Cell) (taken []string) {
	for _, c := range g.board.Group(cell) {
		taken, g.names[c.Y][c.X] = append(taken, g.names[c.Y][c.X]), ""
	}
	for range board.Rows {
		for y := range board.Rows - 1 {
			for x := range board.Columns {
				if g.names[y+1][x] == "" {
					g.names[y+1][x], g.names[y][x] = g.names[y][x], ""
				}
			}
		}
	}
	g.board = g.board.Click(cell)
	return slices.Sorted(slices.Values(taken))
}

func (g *labelled) clickTile(name string) []string {
	for y, row := range g.names {
		if x := slices.Index(row[:], name); x >= 0 {
			return g.click(board.Cell{X: x, Y: y})
		}
	}
	return nil
}

func takes(b board.Board, game []board.Cell) (clicks [][]string) {
	g := label(b)
	for _, cell := range game {
		clicks = append(clicks, g.click(cell))
	}
	return clicks
}

func namesOf(cells []board.Cell) (names []string) {
	for _, c := range cells {
		names = append(names, c.String())
	}
	return slices.Sorted(slices.Values(names))
}

func shared(a, b []string) int {
	return len(slices.DeleteFunc(slices.Clone(a), func(name string) bool { return !slices.Contains(b, name) }))
}

// randomGame clears a board. The game is returned from the point where at most groups are left.
func randomGame(dice *rand.Rand, groups int) (start board.Board, moves []board.Cell) {
	start = fetch.Board(ok(fetch.Seed((puzzle.NewDate(2025, time.January, 1) + puzzle.Date(dice.IntN(700))).Midnight())))
	pick := func(b board.Board) board.Cell { return b.Clicks()[dice.IntN(len(b.Clicks()))] }
	for len(start.Clicks()) > groups {
		start = start.Click(pick(start))
	}
	for b := start; !b.Cleared(); b = b.Click(moves[len(moves)-1]) {
		moves = append(moves, pick(b))
	}
	return start, moves
}

func TestEveryReasonIsTrueOfAShortestGame(t *testing.T) {
	t.Parallel()
	asker, dice, seen := newAsker(), rand.New(rand.NewPCG(21, 1)), map[lesson.Reason]int{}
	for range 150 {
		start, moves := randomGame(dice, 22)
		review, lost := ok(asker.Review(t.Context(), start, moves)), 0
		for i, m := range review.Mistakes {
			lost += m.Lost
			seen[m.Reason]++
			best := review.Moves[m.Number-1].BestTotal - m.Lost - (m.Number - 1)
			if !m.Before.ClearedBy(m.Game) || len(m.Game) != best || m.Cell != moves[m.Number-1] || m.Lost > review.Mistakes[max(i-1, 0)].Lost {
				t.Fatalf("%+v is out of order, or has no shortest game of %d moves", m, best)
			}
			if !holds(m) {
				t.Fatalf("the replay does not bear out %+v", m)
			}
		}
		if lost != len(moves)-review.Optimum {
			t.Fatalf("the mistakes of %v on %s lose %d moves", moves, start, lost)
		}
	}
	if len(seen) != 3 {
		t.Errorf("the games gave only the reasons %v", seen)
	}
}

func holds(m lesson.Mistake) bool {
	own, others, clicks := namesOf(m.Group()), namesOf(m.Others), takes(m.Before, m.Game)
	click, earlier := clicks[m.Move-1], slices.Concat(clicks[:m.Move-1]...)
	switch m.Reason {
	case lesson.Joins:
		return m.Own > 0 && len(others) > 0 && shared(click, own) == m.Own && shared(click, others) == len(others) &&
			len(click) == m.Own+len(others) && shared(own, others) == 0
	case lesson.Supports:
		g := label(m.Before)
		g.click(m.Cell)
		for _, tiles := range clicks[:m.Move-1] {
			g.clickTile(tiles[0])
		}
		return slices.Equal(click, others) && shared(earlier, own) < len(own) && shared(g.clickTile(others[0]), others) < len(others)
	}
	return m.Move > 1 && shared(earlier, own) == 0 && shared(click, own) > 0
}

func TestAPlanIsTheClickThatJoinsTheMostGroups(t *testing.T) {
	t.Parallel()
	asker, dice, without := newAsker(), rand.New(rand.NewPCG(21, 2)), 0
	for round := range 100 {
		position, _ := randomGame(dice, 2+round/3)
		plan := ok(asker.Plan(t.Context(), position, position))
		if !position.ClearedBy(plan.Game) || len(plan.Game) != ok(asker.Totals(t.Context(), position, position)).Optimum {
			t.Fatalf("%v is no shortest game of %s", plan.Game, position)
		}
		clicks := takes(position, plan.Game)
		joined := make([]int, len(clicks))
		for i, tiles := range clicks {
			for _, group := range position.Clicks() {
				joined[i] += min(shared(tiles, namesOf(position.Group(group))), 1)
			}
		}
		if slices.Max(joined) == 1 && !plan.Exists() {
			without++
		} else if joined[plan.Move-1] != max(slices.Max(joined), 2) || !slices.Equal(clicks[plan.Move-1], namesOf(plan.Cells)) || position.At(plan.Cells[0]) != plan.Colour {
			t.Fatalf("%s has the plan %+v, and its clicks join %v groups", position, plan, joined)
		}
	}
	if without == 0 || without > 30 {
		t.Errorf("%d of 100 positions have no plan", without)
	}
}

// fewestMoves searches without the solver.
func fewestMoves(b board.Board, known map[board.Board]int) int {
	if _, found := known[b]; !found && !b.Cleared() {
		fewest := board.Rows * board.Columns
		for _, click := range b.Clicks() {
			fewest = min(fewest, 1+fewestMoves(b.Click(click), known))
		}
		known[b] = fewest
	}
	return known[b]
}

func TestADrillsBestClickIsRareAndNotTheLargest(t *testing.T) {
	t.Parallel()
	asker := newAsker()
	for par := EasiestDrill; par < HardestDrill; par++ { // the hardest would take seconds
		for number := 1; number <= 9-par; number++ {
			b, known := ok(asker.Drill(t.Context(), Drill{par, number})), map[board.Board]int{}
			best, largestBest, largest := 0, 0, 0
			for _, click := range b.Clicks() {
				if largest = max(largest, len(b.Group(click))); fewestMoves(b.Click(click), known) == par-1 {
					best, largestBest = best+1, max(largestBest, len(b.Group(click)))
				}
			}
			if fewestMoves(b, known) != par || 4*best > len(b.Clicks()) || largestBest == largest {
				t.Errorf("drill %d/%d is %s", par, number, b)
			}
		}
	}
}

func TestADrillNeverChanges(t *testing.T) {
	t.Parallel()
	for drill, want := range map[Drill]string{
		{3, 1}:       "..............................OG.....GGG....BBG....BBG....GOO..",
		{4, 2}:       ".............................P..P...PP.G...PGPO...POGO...GGPG..",
		{5, 412}:     "......................B......PPPP...OPPP...BPBP...BBBP...OPOB..",
		{6, 1}:       "........................GO...BOOO...GBBOB..BOGOG..GGGOO..GGBBG.",
		{7, 1000000}: ".............................OG.....OBBB...GGPGP..OPPOP..GGPOG.",
		{8, 77}:      ".....................GGB..G.BGGG.G.OOGGOP.OBGOPO.BPBGGP.PPBPBG.",
	} {
		if got := ok(newAsker().Drill(t.Context(), drill)).String(); got != want {
			t.Errorf("drill %v is %s, want %s", drill, got, want)
		}
	}
}

func reportMedian(b *testing.B, run func(i int)) {
	var times []time.Duration
	for b.Loop() {
		start := time.Now()
		run(len(times))
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "slowest-ms")
}

// BenchmarkPlan asks for the plan of a date's whole board, as the first question about that board.
func BenchmarkPlan(b *testing.B) {
	asker := newAsker()
	reportMedian(b, func(i int) {
		start := fetch.Board(ok(fetch.Seed((puzzle.NewDate(2025, time.January, 1) + puzzle.Date(i)).Midnight())))
		ok(asker.Plan(b.Context(), start, start))
	})
}

func BenchmarkDrill(b *testing.B) {
	for par := EasiestDrill; par <= HardestDrill; par++ {
		b.Run(string(rune('0'+par)), func(b *testing.B) {
			asker := newAsker()
			reportMedian(b, func(i int) { ok(asker.Drill(b.Context(), Drill{par, i + 1})) })
		})
	}
}
