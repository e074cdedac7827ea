package cli

import (
	"io"
	"testing"
	"time"

	"former/config"
	"former/internal/coach"
	"former/internal/test/corpus"
	"former/solve"
)

func TestARangePrintsTheSameOnAnyNumberOfThreads(t *testing.T) {
	t.Parallel()
	const week = "2024-11-23..2024-11-28"
	if one, three := succeed(t, "solve", week, "--threads=1"), succeed(t, "solve", week, "--threads=3"); one != three {
		t.Errorf("one thread prints\n%s\nand three\n%s", one, three)
	}
}

func TestTriesKeepWithinTheThreadsAndMemory(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		threads, mebibytes, boards int
		search                     solve.Search
		workers                    int
	}{
		{2, 512, 365, solve.Exact, 2},
		{64, 512, 365, solve.Exact, 15},
		{8, 512, 2, solve.Exact, 2},
		{8, 512, 1, solve.Exact, 0},
		{8, 90, 365, solve.Exact, 0},
		{8, 512, 365, solve.Log, 0},
	} {
		solver := config.Solver{Search: test.search, Threads: test.threads, Memory: int64(test.mebibytes) << 20, Timeout: time.Hour}
		shares := divide(solver, test.boards)
		threads, memory := 0, int64(coach.ProgramMemory)
		for _, share := range shares {
			threads += share.Threads
			memory += share.Memory - coach.ProgramMemory + workerGarbage
		}
		if len(shares) != test.workers || shares != nil && threads != solver.Threads || memory > solver.Memory {
			t.Errorf("%+v: the shares are %+v", test, shares)
		}
		if solver.Timeout = time.Second; divide(solver, test.boards) != nil {
			t.Errorf("%+v: a short timeout is spent on a try", test)
		}
	}
}

func TestAnUnfinishedTryIsSearchedAgainInTheTimeLeft(t *testing.T) {
	t.Parallel()
	p := corpus.On("2024-11-24")
	solver := config.Solver{Threads: 2, Timeout: time.Hour}
	after := func(first try) solve.Solution {
		b := &batch{ctx: t.Context(), solver: solver, tries: []chan try{make(chan try, 1)}}
		b.tries[0] <- first
		solution, err := b.next(input{board: p.Board}, func(solve.Solution) {})
		if err != nil || !p.Board.ClearedBy(solution.Moves) {
			t.Fatalf("got %+v, %v", solution, err)
		}
		return solution
	}
	stopped := (&batch{ctx: t.Context()}).try(input{board: p.Board}, config.Solver{})
	proven := after(stopped)
	if stopped.finished || !proven.Optimal() || len(proven.Moves) != p.Optimum {
		t.Errorf("after %+v, got %+v", stopped, proven)
	}
	if stopped.spent = solver.Timeout; after(stopped).Optimal() {
		t.Error("the board got more time than the timeout")
	}
	if s := after(try{solution: proven, spent: solver.Timeout}); len(s.Moves) != p.Optimum || !s.Optimal() {
		t.Errorf("what the try found is lost in %+v", s)
	}
}

func BenchmarkSolveAYear(b *testing.B) {
	for b.Loop() {
		if status := Run(b.Context(), "test", Daemon{}, []string{"solve", "--offline", "2027-01-01..2027-12-31"}, nil, io.Discard, io.Discard); status != 0 {
			b.Fatal("status", status)
		}
	}
}
