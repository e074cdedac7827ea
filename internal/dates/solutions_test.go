package dates_test

import (
	"context"
	"errors"
	"log/slog"
	"reflect"
	"testing"
	"testing/synctest"
	"time"

	"former/board"
	"former/fetch"
	"former/internal/coach"
	"former/internal/dates"
	"former/internal/store"
	"former/internal/test/corpus"
	"former/puzzle"
	"former/solve"
)

var (
	easy    = puzzle.NewDate(2024, time.November, 24)
	discard = slog.New(slog.DiscardHandler)
)

func newStored(t testing.TB) *dates.Calendar {
	st, err := store.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { st.Close() })
	return dates.New(st, coach.New(solve.Options{}, time.Minute, discard), discard)
}

// stoppedDaily runs the daily solve with no time at all.
func stoppedDaily(t *testing.T, s *dates.Calendar) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p := must(dates.Predicted(easy))
	p.Confirmed = true
	p, err := s.Daily(ctx, p)
	if err != nil || !p.Board.ClearedBy(p.Moves) || p.Optimal() || p.Openings.All != 0 || !s.Improvable(p) {
		t.Fatalf("a stopped solve gives %+v, %v", p, err)
	}
}

func wantProvenAndStored(t *testing.T, s *dates.Calendar, p puzzle.Puzzle, err error) {
	t.Helper()
	want := corpus.On(easy.String())
	if err != nil || p.Board != want.Board || len(p.Moves) != want.Optimum || !p.Optimal() {
		t.Fatalf("got %+v, %v", p, err)
	}
	if stored, _ := s.Known(t.Context(), easy); !reflect.DeepEqual(stored, p) {
		t.Errorf("stored %+v\nbut gave %+v", stored, p)
	}
}

func TestDateSolvesOnceAndThenNeedsNoSolver(t *testing.T) {
	s := newStored(t)
	if must(s.Known(t.Context(), easy)).Solved() {
		t.Error("an empty store has the date")
	}
	p, err := s.Solved(t.Context(), s.Coach.Discord("1"), easy)
	wantProvenAndStored(t, s, p, err)
	position, err := s.Coach.Discord("1").Position(t.Context(), p.Board)
	if err != nil || position.Date != 0 || !reflect.DeepEqual(position.Moves, p.Moves) {
		t.Errorf("the same board gives %+v, %v", position, err)
	}

	p, err = s.Solved(t.Context(), noSolver, easy)
	wantProvenAndStored(t, s, p, err)
}

func TestDailyImprovesAnUnprovenResultAndCountsOpenings(t *testing.T) {
	s := newStored(t)
	stoppedDaily(t, s)
	p, err := s.Daily(t.Context(), must(dates.Predicted(easy)))
	wantProvenAndStored(t, s, p, err)
	if !p.Confirmed || p.Openings.Best == 0 || p.Openings.All != len(p.Board.Clicks()) || s.Improvable(p) {
		t.Errorf("got %+v", p)
	}
}

func TestRatedCountsTheOpeningsOnce(t *testing.T) {
	s := newStored(t)
	p, err := s.Rated(t.Context(), s.Coach.Web("1"), easy)
	wantProvenAndStored(t, s, p, err)
	if want := must(s.Coach.Web("1").Totals(t.Context(), p.Board, p.Board)).Openings(); p.Openings != want {
		t.Errorf("the openings are %+v, and by the totals %+v", p.Openings, want)
	}
	p, err = s.Rated(t.Context(), noSolver, easy)
	wantProvenAndStored(t, s, p, err)
}

func TestAnUnprovenDateIsTriedAgainOnceAnHour(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStored(t)
		stoppedDaily(t, s)
		hurried := s.Coach.Discord("1")
		hurried.Limit = 0
		for _, asker := range []coach.Asker{hurried, s.Coach.Discord("2")} {
			if p, err := s.Solved(t.Context(), asker, easy); err != nil || !p.Solved() || p.Optimal() {
				t.Fatalf("within the hour, got %+v, %v", p, err)
			}
		}
		time.Sleep(time.Hour)
		p, err := s.Solved(t.Context(), s.Coach.Discord("2"), easy)
		wantProvenAndStored(t, s, p, err)
	})
}

func TestARequestThatIsGivenUpLeavesNoPoorSolution(t *testing.T) {
	s := newStored(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := s.Solved(ctx, s.Coach.Web("1"), easy); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if p := must(s.Known(t.Context(), easy)); p.Solved() {
		t.Errorf("stored %+v", p)
	}
}

func TestTheLogSearchAnswersButProofsStayExact(t *testing.T) {
	s := dates.New(nil, coach.New(solve.Options{Search: solve.Log, Weight: 9}, time.Minute, discard), discard)
	p, err := s.Solved(t.Context(), s.Coach.Discord("1"), easy)
	if err != nil || !p.Board.ClearedBy(p.Moves) || p.LowerBound != 0 || s.Improvable(p) {
		t.Errorf("got %+v, %v", p, err)
	}
	if finish, err := s.Coach.Discord("1").Finish(t.Context(), p.Board, p.Board); len(finish) != corpus.On(easy.String()).Optimum {
		t.Errorf("the finish is %v, %v", finish, err)
	}
}

func TestAnEarlyDateIsRefusedWithoutWaiting(t *testing.T) {
	s := newStored(t)
	if _, err := s.Solved(t.Context(), noSolver, easy-2); !errors.Is(err, fetch.ErrTooEarly) {
		t.Errorf("an early date gives %v", err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// noSolver panics if it is asked for a search.
var noSolver coach.Asker

func newUnstored() *dates.Calendar {
	return dates.New(nil, coach.New(solve.Options{}, time.Hour, discard), discard)
}

func boardOf(date puzzle.Date) board.Board { return must(dates.Predicted(date)).Board }
