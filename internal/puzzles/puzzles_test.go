package puzzles

import (
	"context"
	"errors"
	"log/slog"
	"reflect"
	"testing"
	"time"

	"former/board"
	"former/fetch"
	"former/internal/corpus"
	"former/internal/store"
	"former/puzzle"
	"former/solve"
)

var easy = puzzle.NewDate(2024, time.November, 24)

func newService(t *testing.T) *Service {
	st, err := store.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { st.Close() })
	return New(st, solve.Options{}, time.Minute, slog.New(slog.DiscardHandler))
}

// stoppedDaily runs the daily solve with no time at all.
func stoppedDaily(t *testing.T, s *Service) puzzle.Puzzle {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	seed, _ := fetch.Seed(easy.Midnight())
	p, err := s.Daily(ctx, easy, seed, true)
	if err != nil || !p.Board.ClearedBy(p.Moves) || p.Optimal() || p.Openings.All != 0 || !s.Improvable(p) {
		t.Fatalf("a stopped solve gives %+v, %v", p, err)
	}
	return p
}

func wantProvenAndStored(t *testing.T, s *Service, p puzzle.Puzzle, err error) {
	t.Helper()
	want := corpus.On(easy.String())
	if err != nil || p.Board != want.Board || len(p.Moves) != want.Optimum || !p.Optimal() {
		t.Fatalf("got %+v, %v", p, err)
	}
	if stored, _ := s.Stored(t.Context(), easy); !reflect.DeepEqual(stored, p) {
		t.Errorf("stored %+v\nbut gave %+v", stored, p)
	}
}

func TestDateSolvesOnceAndThenNeedsNoSolver(t *testing.T) {
	s := newService(t)
	if _, ok := s.Stored(t.Context(), easy); ok {
		t.Error("an empty store has the date")
	}
	p, err := s.Date(t.Context(), easy)
	wantProvenAndStored(t, s, p, err)

	defer s.queue.seize()()
	p, err = s.Date(t.Context(), easy)
	wantProvenAndStored(t, s, p, err)
	if position, err := s.Position(t.Context(), p.Board); err != nil || position.Date != 0 || !reflect.DeepEqual(position.Moves, p.Moves) {
		t.Errorf("the same board gives %+v, %v", position, err)
	}
}

func TestDailyImprovesAnUnprovenResultAndCountsOpenings(t *testing.T) {
	s := newService(t)
	p, err := s.Daily(t.Context(), easy, stoppedDaily(t, s).Seed, false)
	wantProvenAndStored(t, s, p, err)
	if !p.Confirmed || p.Openings.Best == 0 || p.Openings.All != len(p.Board.Clicks()) || s.Improvable(p) {
		t.Errorf("got %+v", p)
	}
}

func TestBadRequestsAreRefusedWithoutWaiting(t *testing.T) {
	s := newService(t)
	defer s.queue.seize()()
	if _, err := s.Date(t.Context(), easy-2); !errors.Is(err, fetch.ErrTooEarly) {
		t.Errorf("an early date gives %v", err)
	}
	_, err := s.Review(t.Context(), board.Board{}, []board.Cell{{}})
	if _, ok := errors.AsType[*board.EmptyClickError](err); !ok {
		t.Errorf("a click on nothing gives %v", err)
	}
}
