package dates_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"former/board"
	"former/fetch"
	"former/internal/dates"
	"former/internal/test/corpus"
	"former/puzzle"
	"former/solve"
)

func TestJudgeLooksAmongTheDatesThatMayBeMeant(t *testing.T) {
	s := newUnstored()
	a := s.Coach.Discord("1")
	start := boardOf(easy)
	at := corpus.Play(start, must(a.Finish(t.Context(), start, start))[:5])
	for _, c := range []struct {
		scope dates.Scope
		found bool
	}{
		{dates.Scope{Today: easy}, true},
		{dates.Scope{Today: easy + dates.RecentDays}, true},
		{dates.Scope{Today: easy + dates.RecentDays + 1}, false},
		{dates.Scope{Today: easy - 1}, false}, // tomorrow's board is a secret
		{dates.Scope{Today: easy + 400, Given: easy}, true},
		{dates.Scope{Today: easy, Given: easy - 1}, false},
	} {
		j, err := s.Judge(t.Context(), a, c.scope, at)
		if !c.found {
			if !errors.Is(err, solve.ErrUnreachable) {
				t.Errorf("%+v: got %+v, %v", c.scope, j, err)
			}
			continue
		}
		if err != nil || j.Date != easy || j.Start != start || j.Also != nil ||
			j.Optimum != 13 || j.ReachedIn != 5 || j.BestTotal() != 13 || !at.ClearedBy(j.Finish) {
			t.Errorf("%+v: got %+v, %v", c.scope, j, err)
		}
	}
	if _, err := s.Judge(t.Context(), a, dates.Scope{Today: easy, Given: easy - 2}, at); !errors.Is(err, fetch.ErrTooEarly) {
		t.Errorf("a date with no board gives %v", err)
	}
}

func TestJudgeAgreesWithAReviewThatLostGround(t *testing.T) {
	s := newUnstored()
	a := s.Coach.Discord("1")
	start := boardOf(easy)
	moves := corpus.LargestGroups(start, 4)
	review := must(a.Review(t.Context(), start, moves))
	j := must(s.Judge(t.Context(), a, dates.Scope{Today: easy + 1}, corpus.Play(start, moves)))
	if j.ReachedIn > len(moves) || j.Remaining() != len(review.Finish) || j.BestTotal() <= j.Optimum {
		t.Errorf("the verdict is %+v, and the review %+v", j, review)
	}
}

func TestJudgeUsesTheBoardThatNRKServed(t *testing.T) {
	s := newUnstored()
	a := s.Coach.Discord("1")
	served := must(s.Served(t.Context(), easy, "a new scheme")).Board
	if j, err := s.Judge(t.Context(), a, dates.Scope{Today: easy}, corpus.Play(served, corpus.LargestGroups(served, 2))); err != nil || j.Start != served {
		t.Errorf("got %+v, %v", j, err)
	}
}

func TestAPositionOfSeveralDatesIsJudgedAgainstTheLatest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // so that no time limit is reached
		oneTile := must(board.Parse(strings.Repeat(".", 59) + "O..."))
		s := newUnstored()
		j, err := s.Judge(t.Context(), s.Coach.Discord("1"), dates.Scope{Today: easy + 1}, oneTile)
		if err != nil || j.Date != easy+1 || !slices.Contains(j.Also, easy) || j.Remaining() != 1 {
			t.Errorf("got %+v, %v", j, err)
		}
	})
}

// It is slow to prove that 2027-01-23 cannot lead to this position.
func TestADoubtfulEarlierDateDoesNotFailTheVerdict(t *testing.T) {
	today := puzzle.NewDate(2027, 1, 28)
	at := must(board.Parse(strings.Repeat(".", 52) + "BB.O.OBBBPP"))
	s := newUnstored()
	if j, err := s.Judge(t.Context(), s.Coach.Discord("1"), dates.Scope{Today: today}, at); err != nil || j.Date != today || j.Also != nil {
		t.Errorf("got %+v, %v", j, err)
	}
}

func TestAPositionOfNoDateNeedsNoSolver(t *testing.T) {
	s := newUnstored()
	other := boardOf(easy + 100)
	if _, err := s.Judge(t.Context(), noSolver, dates.Scope{Today: easy + 7}, corpus.Play(other, corpus.LargestGroups(other, 3))); !errors.Is(err, solve.ErrUnreachable) {
		t.Errorf("got %v", err)
	}
}
