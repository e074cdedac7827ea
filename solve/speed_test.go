//go:build unix

package solve

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"syscall"
	"testing"
	"time"

	"former/board"
	"former/internal/test/corpus"
)

// These benchmarks make the manual's table of speeds. One iteration puts one
// question to a new analysis of one board, on one thread, so -benchtime 365x
// goes once through 2027.

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func timeQuestions(b *testing.B, boards func(i int) board.Board, question func(*Analysis) error) {
	var times []float64
	var sum, logs, nodes float64
	for i := 0; b.Loop(); i++ {
		a, start := newAnalysis(boards(i), Options{Threads: 1, Memory: 512 << 20}), cpuTime()
		if err := question(a); err != nil {
			b.Fatal(a.board, err)
		}
		for _, p := range []*prover{a.clearing, a.reaching} {
			if p != nil {
				nodes += float64(p.nodes())
			}
		}
		a.Close()
		ms := (cpuTime() - start).Seconds() * 1000
		times, sum, logs = append(times, ms), sum+ms, logs+math.Log(ms)
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(nodes, "nodes")
	b.ReportMetric(sum, "total-cpu-ms")
	b.ReportMetric(math.Exp(logs/float64(len(times))), "geomean-cpu-ms")
	b.ReportMetric(times[len(times)/2], "median-cpu-ms")
	b.ReportMetric(times[(len(times)*99+99)/100-1], "p99-cpu-ms")
	b.ReportMetric(times[len(times)-1], "worst-cpu-ms")
}

func errorOf[T any](_ T, err error) error { return err }

func BenchmarkHard(b *testing.B) {
	hard := corpus.Hard()
	timeQuestions(b, func(i int) board.Board { return hard[i%len(hard)].Board },
		func(a *Analysis) error { return errorOf(a.Solve(b.Context(), a.board)) })
}

func BenchmarkDates(b *testing.B) {
	timeQuestions(b, from2027(b), func(a *Analysis) error { return errorOf(a.Solve(b.Context(), a.board)) })
}

func BenchmarkTotals(b *testing.B) {
	timeQuestions(b, from2027(b), func(a *Analysis) error { return errorOf(a.Totals(b.Context(), a.board)) })
}

func BenchmarkCount(b *testing.B) {
	timeQuestions(b, from2027(b), func(a *Analysis) error { return errorOf(a.Count(b.Context(), a.board)) })
}

func BenchmarkJoins(b *testing.B) {
	timeQuestions(b, from2027(b), func(a *Analysis) error { return errorOf(a.Joins(b.Context(), a.board)) })
}

// BenchmarkJudge judges the position after 3 to 10 random clicks.
func BenchmarkJudge(b *testing.B) {
	r := rand.New(rand.NewPCG(21, 0))
	timeQuestions(b, from2027(b), func(a *Analysis) error {
		return errorOf(a.Judge(b.Context(), played(a.board, randomGame(r, a.board, 3+r.IntN(8)))))
	})
}

// BenchmarkClimb looks for harder boards. Each iteration recolours a tile or two
// of the hardest so far, and prints the board if it takes more nodes.
func BenchmarkClimb(b *testing.B) {
	r := rand.New(rand.NewPCG(22, 0))
	hardest, most := corpus.Hard()[0].Board, int64(0)
	for b.Loop() {
		next := hardest
		for changes := 1 + r.IntN(2); changes > 0 && most > 0; changes-- {
			changed, colour := board.Cell{X: r.IntN(board.Columns), Y: r.IntN(board.Rows)}, 1+r.IntN(colours-1)
			next = painted(fullHeight, func(x, row int) int {
				cell := board.Cell{X: x, Y: board.Rows - 1 - row}
				if cell == changed {
					return (int(next.At(cell)-board.Orange) + colour) % colours
				}
				return int(next.At(cell) - board.Orange)
			})
		}
		start := cpuTime()
		if s := mustSolve(b.Context(), b, next, Options{Threads: 1}); s.Nodes > most {
			hardest, most = next, s.Nodes
			fmt.Printf("%v takes %d moves, %d nodes and %v\n", next, len(s.Moves), s.Nodes, cpuTime()-start)
		}
	}
}
