package coach

import (
	"log/slog"
	"slices"
	"testing"
	"time"

	"former/board"
	"former/fetch"
	"former/internal/test/everygame"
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

func boardOf2025(day int) board.Board {
	return fetch.Board(ok(fetch.Seed((puzzle.NewDate(2025, time.January, 1) + puzzle.Date(day)).Midnight())))
}

func TestADrillsBestClickIsRareAndNotTheLargest(t *testing.T) {
	t.Parallel()
	asker := newAsker()
	for par := EasiestDrill; par < HardestDrill; par++ { // the hardest would take seconds
		for number := 1; number <= 9-par; number++ {
			b, known := ok(asker.Drill(t.Context(), Drill{par, number})), everygame.Search{}
			best, largestBest, largest := 0, 0, 0
			for _, click := range b.Clicks() {
				if largest = max(largest, len(b.Group(click))); known.Fewest(b.Click(click)) == par-1 {
					best, largestBest = best+1, max(largestBest, len(b.Group(click)))
				}
			}
			if known.Fewest(b) != par || 4*best > len(b.Clicks()) || largestBest == largest {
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

func BenchmarkDrill(b *testing.B) {
	for par := EasiestDrill; par <= HardestDrill; par++ {
		b.Run(string(rune('0'+par)), func(b *testing.B) {
			asker := newAsker()
			reportMedian(b, func(i int) { ok(asker.Drill(b.Context(), Drill{par, i + 1})) })
		})
	}
}
