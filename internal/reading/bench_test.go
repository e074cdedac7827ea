package reading

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"former/board"
	"former/internal/dates"
	"former/internal/test/corpus"
	"former/puzzle"
	"former/solve"
)

// hardBoards repeat three colours with a few tiles changed, which is slow to prove.
var hardBoards = []string{
	"OGPOGPGGOGPOGOOGPOGPGPOGPOGPBGOGPOGPOGBOGOOGOGPOPPOBOGPBOPOGOGP",
	"OGPOGPGGOGPOGOOGPOGPGPOGPOGPBGOGPOGPOGPOGOOGOGPOPPOGOGPBOPOGOGP",
	"OPGOPGOPGOPGOPBOPBOPGOPGOPGOPGOPGOPGOBGOPGOPGOBGOPGBPGOPGOPGBPG",
	"OGPOGPGGOGPOGOOGPOGPGPOGPOGPOGOGPOGPOGPOGOOGOGPOPPOGOGPOOPOGOGP",
	"OPGOPGOPGOPBOPGOPGOPGOPGOPGOPGOPGOPGOPGOBGOPGOPGOPGOPGOPGOPGOPG",
}

// hardBoard gives each n its own colours for one of hardBoards, so that no
// answer is remembered.
func hardBoard(n int) board.Board {
	from, colours := "OPGB", []byte("OPGB")
	for i, k := 3, n/len(hardBoards); i > 0; i, k = i-1, k/(i+1) {
		colours[i], colours[k%(i+1)] = colours[k%(i+1)], colours[i]
	}
	cells := []byte(hardBoards[n%len(hardBoards)])
	for i, cell := range cells {
		cells[i] = colours[slices.Index([]byte(from), cell)]
	}
	return must(board.Parse(string(cells)))
}

// keepAsking has several goroutines ask over and over until the benchmark ends.
func keepAsking(b *testing.B, goroutines int, ask func(ctx context.Context, goroutine, n int)) {
	var askers sync.WaitGroup
	b.Cleanup(askers.Wait)
	for g := range goroutines {
		askers.Go(func() {
			for n := g; b.Context().Err() == nil; n += goroutines {
				ask(b.Context(), g, n)
			}
		})
	}
}

// timeDates times what prepare returns for each date from the start of 2027.
func timeDates(b *testing.B, prepare func(p puzzle.Puzzle) func() error) {
	var times []time.Duration
	for date := puzzle.NewDate(2027, time.January, 1); b.Loop(); date++ {
		question := prepare(must(dates.Predicted(date)))
		began := time.Now()
		if err := question(); err != nil {
			b.Fatal(date, err)
		}
		times = append(times, time.Since(began))
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "slowest-ms")
}

// BenchmarkFairness times one user's ordinary boards while others send hard ones,
// five at a time each.
func BenchmarkFairness(b *testing.B) {
	for _, others := range []int{1, 10} {
		b.Run(fmt.Sprint("others=", others), func(b *testing.B) {
			s := newReader(0).Calendar.Coach
			keepAsking(b, 5*others, func(ctx context.Context, goroutine, n int) {
				hard := hardBoard(n)
				_, _ = s.Discord(fmt.Sprint(goroutine/5)).Totals(ctx, hard, hard)
			})
			timeDates(b, func(p puzzle.Puzzle) func() error {
				time.Sleep(100 * time.Millisecond) // so that a hard search is running
				return func() error {
					solved, err := s.Discord("ordinary").Position(b.Context(), p.Board)
					if err == nil && !solved.Optimal() {
						err = solve.ErrUnfinished
					}
					return err
				}
			})
		})
	}
}

// BenchmarkSecondQuestion times a review of five moves, as the first question
// about its board and after that board was solved.
func BenchmarkSecondQuestion(b *testing.B) {
	for _, before := range []string{"nothing", "solve"} {
		b.Run("after="+before, func(b *testing.B) {
			a := newReader(0).Calendar.Coach.Discord("1")
			timeDates(b, func(p puzzle.Puzzle) func() error {
				if before == "solve" {
					must(a.Position(b.Context(), p.Board))
				}
				moves := corpus.LargestGroups(p.Board, 5)
				return func() error {
					_, err := a.Review(b.Context(), p.Board, moves)
					return err
				}
			})
		})
	}
}

// BenchmarkJudge times the verdict on a position after five moves, of which
// neither the date nor the board's optimum is known beforehand.
func BenchmarkJudge(b *testing.B) {
	calendar := newReader(0).Calendar
	timeDates(b, func(p puzzle.Puzzle) func() error {
		at := corpus.Play(p.Board, corpus.LargestGroups(p.Board, 5))
		return func() error {
			_, err := calendar.Judge(b.Context(), calendar.Coach.Discord("1"), dates.Scope{Today: p.Date + dates.RecentDays/2}, at)
			return err
		}
	})
}

// BenchmarkReadAmongAllDates reads what matches no date, ten years after the first.
func BenchmarkReadAmongAllDates(b *testing.B) {
	a, scope := newReader(0), dates.Scope{Today: easy + 3650}
	other := hardBoard(0)
	b.Run("board", func(b *testing.B) {
		for b.Loop() {
			must(a.Board(b.Context(), scope, other.String()))
		}
	})
	b.Run("game", func(b *testing.B) {
		moves := fmt.Sprint(corpus.LargestGroups(other, 15))
		for b.Loop() {
			must(a.Game(b.Context(), scope, other, moves))
		}
	})
}
