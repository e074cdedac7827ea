package dates_test

import (
	"errors"
	"log/slog"
	"reflect"
	"testing"
	"time"

	"former/internal/coach"
	"former/internal/dates"
	"former/puzzle"
	"former/solve"
)

var errSearched = errors.New("a search was needed")

// withoutSearch returns an asker about p who gets only what is stored.
func withoutSearch(c *dates.Calendar, p puzzle.Puzzle) coach.Asker {
	asker := coach.New(solve.Options{}, time.Minute, slog.Default()).Operator()
	asker.Pay = func() error { return errSearched }
	return c.About(asker, p)
}

func TestFirstTotalsAndJoinsAreKeptForOneDateAndBoard(t *testing.T) {
	t.Parallel()
	s, ctx, p := newStored(t), t.Context(), must(dates.Predicted(easy))
	searching, stored := s.About(s.Coach.Web("1"), p), withoutSearch(s, p)
	joins := must(searching.Joins(ctx, p.Board, p.Board))
	if _, err := stored.Totals(ctx, p.Board, p.Board); !errors.Is(err, errSearched) {
		t.Errorf("a store with only the joins gives %v", err)
	}
	totals, later := must(searching.Totals(ctx, p.Board, p.Board)), p.Board.Click(joins[0].First())
	must(searching.Totals(ctx, p.Board, later))
	if !reflect.DeepEqual(must(stored.Totals(ctx, p.Board, p.Board)), totals) || !reflect.DeepEqual(must(stored.Joins(ctx, p.Board, p.Board)), joins) {
		t.Error("what was kept differs from what was found")
	}
	// A board with as many groups, which the totals would seem to fit.
	other := easy + 1
	for len(boardOf(other).Clicks()) != len(totals.Clicks) {
		other++
	}
	corrected := dates.Correction(easy, boardOf(other))
	if totals, err := withoutSearch(s, corrected).Totals(ctx, corrected.Board, corrected.Board); err == nil {
		t.Errorf("the date's new board has the totals %+v", totals)
	}
}

func TestDailyKeepsTheFirstTotalsAndThePlan(t *testing.T) {
	t.Parallel()
	s := newStored(t)
	p := must(s.Daily(t.Context(), must(dates.Predicted(easy))))
	stored := withoutSearch(s, p)
	if totals, err := stored.Totals(t.Context(), p.Board, p.Board); err != nil || totals.Optimum != len(p.Moves) || totals.Openings() != p.Openings {
		t.Errorf("%+v has the totals %+v, %v", p, totals, err)
	}
	if plan, err := stored.Plan(t.Context(), p.Board, nil); err != nil || plan.Groups() < 2 {
		t.Errorf("the plan is %+v, %v", plan, err)
	}
}

func BenchmarkStoredTotals(b *testing.B) {
	s, p := newStored(b), must(dates.Predicted(easy))
	must(s.About(s.Coach.Operator(), p).Totals(b.Context(), p.Board, p.Board))
	stored := withoutSearch(s, p)
	for b.Loop() {
		must(stored.Totals(b.Context(), p.Board, p.Board))
	}
}
