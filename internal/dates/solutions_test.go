package coach

import (
	"context"
	"errors"
	"log/slog"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"former/board"
	"former/fetch"
	"former/internal/store"
	"former/internal/test/corpus"
	"former/puzzle"
	"former/solve"
)

var (
	easy    = puzzle.NewDate(2024, time.November, 24)
	discard = slog.New(slog.DiscardHandler)
)

func newStored(t *testing.T) *Service {
	st, err := store.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { st.Close() })
	return New(st, solve.Options{}, time.Minute, discard)
}

// stoppedDaily runs the daily solve with no time at all.
func stoppedDaily(t *testing.T, s *Service) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p := must(Predicted(easy))
	p.Confirmed = true
	p, err := s.Daily(ctx, p)
	if err != nil || !p.Board.ClearedBy(p.Moves) || p.Optimal() || p.Openings.All != 0 || !s.Improvable(p) {
		t.Fatalf("a stopped solve gives %+v, %v", p, err)
	}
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

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// occupy keeps the solver for a daily solve until the test ends.
func occupy(t *testing.T, s *Service) {
	daily := &job{turn: make(chan struct{}, 1)}
	s.searches.join(daily)
	t.Cleanup(func() { s.searches.leave(daily) })
}

func TestDateSolvesOnceAndThenNeedsNoSolver(t *testing.T) {
	s := newStored(t)
	if _, ok := s.Stored(t.Context(), easy); ok {
		t.Error("an empty store has the date")
	}
	p, err := s.Discord("1").Date(t.Context(), easy)
	wantProvenAndStored(t, s, p, err)
	position, err := s.Discord("1").Position(t.Context(), p.Board)
	if err != nil || position.Date != 0 || !reflect.DeepEqual(position.Moves, p.Moves) {
		t.Errorf("the same board gives %+v, %v", position, err)
	}

	occupy(t, s)
	p, err = s.Web("1").Date(t.Context(), easy)
	wantProvenAndStored(t, s, p, err)
	if again, err := s.Web("1").Position(t.Context(), p.Board); err != nil || !reflect.DeepEqual(again, position) {
		t.Errorf("the second time it gives %+v, %v", again, err)
	}
}

func TestDailyImprovesAnUnprovenResultAndCountsOpenings(t *testing.T) {
	s := newStored(t)
	stoppedDaily(t, s)
	p, err := s.Daily(t.Context(), must(Predicted(easy)))
	wantProvenAndStored(t, s, p, err)
	if !p.Confirmed || p.Openings.Best == 0 || p.Openings.All != len(p.Board.Clicks()) || s.Improvable(p) {
		t.Errorf("got %+v", p)
	}
}

func TestRatedCountsTheOpeningsOnce(t *testing.T) {
	s := newStored(t)
	p, err := s.Web("1").Rated(t.Context(), easy)
	wantProvenAndStored(t, s, p, err)
	if want := must(s.Web("1").Totals(t.Context(), p.Board, p.Board)).Openings(); p.Openings != want {
		t.Errorf("the openings are %+v, and by the totals %+v", p.Openings, want)
	}
	occupy(t, s)
	p, err = s.Web("2").Rated(t.Context(), easy)
	wantProvenAndStored(t, s, p, err)
}

func TestAnUnprovenDateIsTriedAgainOnceAnHour(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStored(t)
		stoppedDaily(t, s)
		hurried := s.Discord("1")
		hurried.limit = 0
		for _, asker := range []Asker{hurried, s.Discord("2")} {
			if p, err := asker.Date(t.Context(), easy); err != nil || !p.Solved() || p.Optimal() {
				t.Fatalf("within the hour, got %+v, %v", p, err)
			}
		}
		time.Sleep(proofInterval)
		p, err := s.Discord("2").Date(t.Context(), easy)
		wantProvenAndStored(t, s, p, err)
	})
}

func TestARequestThatIsGivenUpLeavesNoPoorSolution(t *testing.T) {
	s := newStored(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := s.Web("1").Date(ctx, easy); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if p, stored := s.Stored(t.Context(), easy); stored {
		t.Errorf("stored %+v", p)
	}
}

func TestTheLogSearchAnswersButProofsStayExact(t *testing.T) {
	s := New(nil, solve.Options{Search: solve.Log, Weight: 9}, time.Minute, discard)
	p, err := s.Discord("1").Date(t.Context(), easy)
	if err != nil || !p.Board.ClearedBy(p.Moves) || p.LowerBound != 0 || s.Improvable(p) {
		t.Errorf("got %+v, %v", p, err)
	}
	if finish, err := s.Discord("1").Finish(t.Context(), p.Board, p.Board); len(finish) != corpus.On(easy.String()).Optimum {
		t.Errorf("the finish is %v, %v", finish, err)
	}
}

func TestQuestionsAboutAGameAgreeAndShareOneAnalysis(t *testing.T) {
	s := newStored(t)
	start := must(Predicted(easy)).Board
	moves := []board.Cell{{X: 0, Y: 8}, {X: 3, Y: 4}, {X: 6, Y: 7}}
	at := play(start, moves)
	review := must(s.Discord("1").Review(t.Context(), start, moves))
	finish := must(s.Web("2").Finish(t.Context(), start, at))
	totals := must(s.Web("3").Totals(t.Context(), start, at))
	if !at.ClearedBy(finish) || len(finish) != len(review.Finish) || totals.Optimum != len(finish) || len(totals.Clicks) != len(at.Clicks()) {
		t.Errorf("the review is %+v, the finish %v and the totals %+v", review, finish, totals)
	}
	if len(s.analyses.kept) != 1 {
		t.Errorf("%d analyses are kept", len(s.analyses.kept))
	}
}

func TestBadRequestsAreRefusedWithoutWaiting(t *testing.T) {
	s := newStored(t)
	occupy(t, s)
	if _, err := s.Discord("1").Date(t.Context(), easy-2); !errors.Is(err, fetch.ErrTooEarly) {
		t.Errorf("an early date gives %v", err)
	}
	_, err := s.Discord("1").Review(t.Context(), board.Board{}, []board.Cell{{}})
	if _, ok := errors.AsType[*board.EmptyClickError](err); !ok {
		t.Errorf("a click on nothing gives %v", err)
	}
}

func newUnstored() *Service { return New(nil, solve.Options{}, time.Hour, discard) }

func boardOf(date puzzle.Date) board.Board { return must(Predicted(date)).Board }

// largestGroups returns the first n moves of a player who likes large groups.
func largestGroups(b board.Board, n int) (moves []board.Cell) {
	for ; n > 0 && !b.Cleared(); n-- {
		move := slices.MaxFunc(b.Clicks(), func(x, y board.Cell) int { return len(b.Group(x)) - len(b.Group(y)) })
		moves, b = append(moves, move), b.Click(move)
	}
	return moves
}

func play(b board.Board, moves []board.Cell) board.Board {
	for _, cell := range moves {
		b = b.Click(cell)
	}
	return b
}
