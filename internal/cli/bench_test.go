package cli

import (
	"strings"
	"testing"
	"time"

	"former/board"
	"former/solve"
)

func TestBenchProvesTheSeven(t *testing.T) {
	var out, errs strings.Builder
	if status := Run(t.Context(), "test", Daemon{}, []string{"bench", "--offline"}, nil, &out, &errs); status != 0 {
		t.Fatalf("exit status %d: %s", status, &errs)
	}
	table := strings.Join(strings.Fields(out.String()), " ")
	for _, want := range []string{"2024-11-26 12 12 ", "2024-11-30 13 13 ", "Proven: 7 of 7"} {
		if !strings.Contains(table, want) {
			t.Errorf("no %q in:\n%s", want, &out)
		}
	}
}

func TestBenchSumsUp(t *testing.T) {
	var total benchTotal
	total.add(solve.Solution{Nodes: 1}, 64*time.Millisecond)
	total.add(solve.Solution{Nodes: 2}, time.Millisecond)
	total.add(solve.Solution{Nodes: 4, Moves: make([]board.Cell, 3), LowerBound: 2}, 27*time.Millisecond)
	want := "Proven: 2 of 3, in 7 nodes\nGeometric mean 12.0 ms, median 27.0 ms, slowest 64.0 ms, total 92.0 ms"
	if got := total.String(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
