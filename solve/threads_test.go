package solve

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"former/board"
	"former/internal/test/corpus"
)

func panicOf(run func()) (value any) {
	defer func() { value = recover() }()
	run()
	return nil
}

// The memo is mapped by then. A thread that outlived it would kill the process.
func TestAPanicInProgressEndsTheThreadsBeforeTheirMemoIsFreed(t *testing.T) {
	p := corpus.On("2024-11-29")
	a := testAnalysis(t, p.Board, Options{Threads: 4, Progress: func(Solution) { panic("from Progress") }})
	if got := panicOf(func() { _, _ = a.Solve(t.Context(), p.Board) }); got != "from Progress" {
		t.Fatalf("got %v", got)
	}
	if !a.clearing.halted.Load() {
		t.Error("the other threads were left to search")
	}
	a.Close()
	if got, err := a.Optimum(t.Context(), p.Board); got != p.Optimum || err != nil {
		t.Errorf("asked again, got %d, %v", got, err)
	}
}

func TestAPanicInAnotherThreadReachesTheCallerWithItsStack(t *testing.T) {
	b := corpus.On("2024-11-29").Board
	p := newProver(newGame(b, board.Board{}), 3)
	defer p.close()
	p.team[2].prover = nil
	got := fmt.Sprint(panicOf(func() { _, _ = p.clears(t.Context(), p.game.start, 15) }))
	if !strings.Contains(got, "nil pointer") || !strings.Contains(got, "(*searcher).search") {
		t.Errorf("got %s", got)
	}
}

// Each key has one true span, so a torn or misplaced entry shows.
func TestThreadsSeeOnlyWholeEntriesOfTheirOwnKeys(t *testing.T) {
	m, _ := newMemo(minBuckets, 1)
	defer m.free()
	var threads sync.WaitGroup
	for thread := range 4 {
		threads.Go(func() {
			for i := range 50000 {
				n := (i*7 + thread) % 50
				k, want := key(n)<<40, span{n + 1, n + 2} // all in one bucket
				m.put(k, want)
				if got := m.get(k); got != want && got != (span{0, unknown}) {
					t.Errorf("key %d gave %v", n, got)
					return
				}
			}
		})
	}
	threads.Wait()
}
