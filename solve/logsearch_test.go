package solve

import (
	"context"
	"testing"

	"former/board"
	"former/internal/test/corpus"
)

func TestLogFindsAShortSolutionAndClaimsNoProof(t *testing.T) {
	b := corpus.On("2024-11-28").Board
	if s := mustSolve(t.Context(), t, b, Options{Search: Log, Threads: 1}); len(s.Moves) > 14 || s.Optimal() {
		t.Errorf("got %d moves with the bound %d", len(s.Moves), s.LowerBound)
	}
	// With several workers the length depends on their timing.
	for _, start := range append(wrapped(t), b) {
		if s := mustSolve(t.Context(), t, start, Options{Search: Log, Threads: 8}); s.Optimal() {
			t.Errorf("%v: claims a proof", start)
		}
	}
	mustSolve(t.Context(), t, board.Board{}, Options{Search: Log, Threads: 8})
}

func TestAHigherWeightIsFasterAndRougher(t *testing.T) {
	b := corpus.On("2024-11-28").Board
	careful := mustSolve(t.Context(), t, b, Options{Search: Log, Threads: 1, Weight: 4})
	rough := mustSolve(t.Context(), t, b, Options{Search: Log, Threads: 1, Weight: 50})
	if rough.Nodes >= careful.Nodes || len(rough.Moves) <= len(careful.Moves) {
		t.Errorf("weight 50 gave %+v, and weight 4 gave %+v", rough, careful)
	}
}

func TestLogObeysItsLimits(t *testing.T) {
	b := corpus.On("2024-11-29").Board
	options := Options{Search: Log, Weight: 0.1, Threads: 2, Memory: MinMemory}
	if s := mustSolve(t.Context(), t, b, options); s.Memory > MinMemory/4 {
		t.Errorf("took %d bytes", s.Memory)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if s := mustSolve(stopped, t, b, options); s.Nodes != 0 {
		t.Errorf("expanded %d positions after it was stopped", s.Nodes)
	}
}
