package dates_test

import (
	"errors"
	"testing"
	"time"

	"former/fetch"
	"former/internal/coach"
	"former/internal/dates"
	"former/internal/store"
	"former/puzzle"
	"former/solve"
)

func TestServed(t *testing.T) {
	today := puzzle.NewDate(2025, time.February, 3)
	seedOf := func(date puzzle.Date) string {
		p, _ := dates.Predicted(date)
		return p.Seed
	}
	st, err := store.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer st.Close()
	options := solve.Options{Search: solve.Log, Weight: 8}
	earlier := dates.New(st, coach.New(options, time.Minute, discard), discard)
	longAgo, _ := earlier.Served(t.Context(), today-30, "a month ago")
	if _, err := earlier.Daily(t.Context(), longAgo); err != nil {
		t.Fatal(err)
	}

	s := dates.New(st, coach.New(options, time.Minute, discard), discard)
	for _, c := range []struct {
		served, then string
		other        puzzle.Date
	}{
		{seedOf(today - 1), seedOf(today), today - 1},
		{seedOf(today + 400), seedOf(today), today + 400},
		{"a month ago", seedOf(today), today - 30},
		{"0", "0", 0},
		{seedOf(today - 9), "0", today - 9},
		{seedOf(today), seedOf(today), 0},
	} {
		_, err := s.Served(t.Context(), today, c.served)
		other, _ := errors.AsType[dates.OtherDateError](err)
		if known, _ := s.Known(t.Context(), today); puzzle.Date(other) != c.other || known.Seed != c.then || known.Board != fetch.Board(c.then) {
			t.Errorf("after %q the error is %v and the seed %q, want %q", c.served, err, known.Seed, c.then)
		}
	}

	// A release that took today's seed for a later date's left this behind.
	misfiled, _ := dates.Predicted(today)
	misfiled, _ = s.Daily(t.Context(), misfiled)
	misfiled.Date, misfiled.Confirmed = today+9, true
	if _, err := st.SavePuzzle(t.Context(), misfiled); err != nil {
		t.Fatal(err)
	}
	if known, _ := s.Known(t.Context(), today+9); known.Seed != seedOf(today+9) || known.Confirmed {
		t.Errorf("a misfiled board is still the date's: %+v", known)
	}
}
