package dates_test

import (
	"reflect"
	"testing"

	"former/internal/dates"
)

func TestFirstTotalsAreKeptForOneDateAndBoard(t *testing.T) {
	t.Parallel()
	s, ctx, p := newStored(t), t.Context(), must(dates.Predicted(easy))
	if _, ok := s.StoredTotals(ctx, p); ok {
		t.Error("an empty store has totals")
	}
	searched := must(s.FirstTotals(ctx, s.Coach.Web("1"), p))
	if kept := must(s.FirstTotals(ctx, noSolver, p)); !reflect.DeepEqual(kept, searched) || len(kept.Clicks) != len(p.Board.Clicks()) {
		t.Errorf("kept %+v\nbut found %+v", kept, searched)
	}
	// A board with as many groups, which the totals would seem to fit.
	other := easy + 1
	for len(boardOf(other).Clicks()) != len(searched.Clicks) {
		other++
	}
	if totals, ok := s.StoredTotals(ctx, dates.Correction(easy, boardOf(other))); ok {
		t.Errorf("the date's new board has the totals %+v", totals)
	}
}

func TestDailyKeepsTheFirstTotals(t *testing.T) {
	t.Parallel()
	s := newStored(t)
	p := must(s.Daily(t.Context(), must(dates.Predicted(easy))))
	if totals, ok := s.StoredTotals(t.Context(), p); !ok || totals.Optimum != len(p.Moves) || totals.Openings() != p.Openings {
		t.Errorf("%+v has the totals %+v", p, totals)
	}
}

func BenchmarkStoredTotals(b *testing.B) {
	s, p := newStored(b), must(dates.Predicted(easy))
	must(s.FirstTotals(b.Context(), s.Coach.Operator(), p))
	for b.Loop() {
		if _, ok := s.StoredTotals(b.Context(), p); !ok {
			b.Fatal("the totals were not kept")
		}
	}
}
