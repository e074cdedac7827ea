package solve

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"testing"

	"former/internal/test/corpus"
)

func builtTriples(p *prover) (n int) {
	for _, t := range p.triples {
		if t.excesses != nil {
			n++
		}
	}
	return n
}

func TestTriplesAreBuiltOnlyByNeedAndWithinTheLimit(t *testing.T) {
	var moves []string
	for _, c := range []struct {
		date    string
		limit   int64
		triples bool
	}{{"2024-11-24", 1 << 30, false}, {"2024-11-29", 1 << 30, true}, {"2024-11-29", 4 << 20, false}} {
		p := corpus.On(c.date)
		a := testAnalysis(t, p.Board, Options{Threads: 1})
		a.SetLimit(c.limit)
		s, err := a.Solve(t.Context(), p.Board)
		if err != nil || !s.Optimal() || len(s.Moves) != p.Optimum || s.Memory > c.limit || s.Memory < a.Memory() {
			t.Errorf("%+v: got %+v, %v, and holds %d bytes", c, s, err, a.Memory())
		}
		if n := builtTriples(a.clearing); (n > 0) != c.triples {
			t.Errorf("%+v: built %d triples", c, n)
		}
		moves = append(moves, fmt.Sprint(s.Moves))
	}
	if len(slices.Compact(moves)) != 2 {
		t.Errorf("the limit changed the moves: %v", moves)
	}
}

func heapBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties spareTables
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestMemoryTellsAllThatAnAnalysisKeepsOnTheHeap(t *testing.T) {
	b := corpus.On("2024-11-24").Board
	before := heapBytes()
	a := testAnalysis(t, b, Options{Threads: 2})
	a.SetLimit(4 << 20) // too little for anything to be mapped
	if _, err := a.Count(t.Context(), b); err != nil {
		t.Fatal(err)
	}
	if kept := heapBytes() - before; kept > a.Memory() || kept < a.Memory()/2 {
		t.Errorf("it keeps %d bytes, and says %d", kept, a.Memory())
	}
}

func TestACountAtItsLimitGivesNoNumberAndCanGoOn(t *testing.T) {
	b := corpus.On("2024-11-28").Board
	a := testAnalysis(t, b, Options{Threads: 1})
	if _, err := a.Optimum(t.Context(), b); err != nil {
		t.Fatal(err)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if got, err := a.Count(stopped, b); got != nil || !errors.Is(err, ErrUnfinished) {
		t.Errorf("out of time, got %v, %v", got, err)
	}
	limit := a.Memory() + 100*bytesPerNote
	a.SetLimit(limit)
	if got, err := a.Count(t.Context(), b); got != nil || !errors.Is(err, ErrTooMany) || a.Memory() > limit {
		t.Errorf("out of memory, got %v, %v, in %d bytes of %d", got, err, a.Memory(), limit)
	}
	a.SetLimit(1 << 30)
	if got, err := a.Count(t.Context(), b); err != nil || got.String() != "803153" {
		t.Errorf("with room, got %v, %v", got, err)
	}
}

func TestACountNeverWrapsAround(t *testing.T) {
	if sum, ok := (count{0, math.MaxUint64}).plus(count{2, 3}); !ok || sum != (count{3, 2}) {
		t.Errorf("got %v, %v", sum, ok)
	}
	if _, ok := (count{math.MaxUint64, math.MaxUint64}).plus(count{0, 1}); ok {
		t.Error("2^128 fits")
	}
}
