package store

import (
	"errors"
	"reflect"
	"testing"

	"former/fetch"
	"former/internal/dates"
	"former/puzzle"
)

func solvedCorrection(seed string) puzzle.Puzzle {
	p := dates.Correction(date, fetch.Board(seed))
	for b := p.Board; !b.Cleared(); b = b.Click(b.Clicks()[0]) {
		p.Moves = append(p.Moves, b.Clicks()[0])
	}
	return p
}

func TestACorrectionOutlastsNRKsSeedUntilItIsUndone(t *testing.T) {
	ctx, s := t.Context(), open(t, sampleDir(t, len(migrations)))
	wantPuzzle := func(when string, want puzzle.Puzzle) {
		t.Helper()
		if got := must(s.Puzzle(ctx, date)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s, the puzzle is %+v", when, got)
		}
	}
	if err := s.Uncorrect(ctx, date); !errors.Is(err, ErrNotCorrected) {
		t.Errorf("undoing no correction gives %v", err)
	}
	first, second := solvedCorrection("first"), solvedCorrection("second")
	must(0, s.Correct(ctx, first))
	must(0, s.Correct(ctx, second))
	must(s.SavePuzzle(ctx, sample().Puzzle))
	must(s.SavePuzzle(ctx, first))
	wantPuzzle("after two corrections and NRK's seed", second)

	must(0, s.Uncorrect(ctx, date))
	must(s.SavePuzzle(ctx, second))
	wantPuzzle("after the undoing and a late solve", sample().Puzzle)
}

func TestACorrectionOutdatesItsDatesPostAndTheNext(t *testing.T) {
	ctx, s := t.Context(), open(t, sampleDir(t, len(migrations)))
	for _, later := range []puzzle.Date{-1, 3, 4} {
		post := sample().Posts[0]
		post.Date += later
		must(0, s.Apply(ctx, SaveDelivery(post)))
	}
	must(0, s.Correct(ctx, solvedCorrection("first")))
	var dates []puzzle.Date
	for _, post := range must(s.SentSince(ctx, "a", date+9, date+9)) {
		dates = append(dates, post.Date)
	}
	if !reflect.DeepEqual(dates, []puzzle.Date{date + 3, date}) {
		t.Errorf("the outdated posts are of %v", dates)
	}
}
