package coach

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"former/board"
	"former/fetch"
	"former/puzzle"
)

func TestJudgeLooksAmongTheDatesThatMayBeMeant(t *testing.T) {
	a := newUnstored().Discord("1")
	start := boardOf(easy)
	at := play(start, must(a.Finish(t.Context(), start, start))[:5])
	for _, c := range []struct {
		dates Dates
		found bool
	}{
		{Dates{Today: easy}, true},
		{Dates{Today: easy + RecentDays}, true},
		{Dates{Today: easy + RecentDays + 1}, false},
		{Dates{Today: easy - 1}, false}, // tomorrow's board is a secret
		{Dates{Today: easy + 400, Given: easy}, true},
		{Dates{Today: easy, Given: easy - 1}, false},
	} {
		j, err := a.Judge(t.Context(), c.dates, at)
		if !c.found {
			if !errors.Is(err, ErrUnreachable) {
				t.Errorf("%+v: got %+v, %v", c.dates, j, err)
			}
			continue
		}
		if err != nil || j.Date != easy || j.Start != start || j.Also != nil ||
			j.Optimum != 13 || j.ReachedIn != 5 || j.BestTotal() != 13 || !at.ClearedBy(j.Finish) {
			t.Errorf("%+v: got %+v, %v", c.dates, j, err)
		}
	}
	if _, err := a.Judge(t.Context(), Dates{Today: easy, Given: easy - 2}, at); !errors.Is(err, fetch.ErrTooEarly) {
		t.Errorf("a date with no board gives %v", err)
	}
}

func TestJudgeAgreesWithAReviewThatLostGround(t *testing.T) {
	a := newUnstored().Discord("1")
	start := boardOf(easy)
	moves := largestGroups(start, 4)
	review := must(a.Review(t.Context(), start, moves))
	j := must(a.Judge(t.Context(), Dates{Today: easy + 1}, play(start, moves)))
	if j.ReachedIn > len(moves) || j.Remaining() != len(review.Finish) || j.BestTotal() <= j.Optimum {
		t.Errorf("the verdict is %+v, and the review %+v", j, review)
	}
}

func TestJudgeUsesTheBoardThatNRKServed(t *testing.T) {
	a := newUnstored().Discord("1")
	served := must(a.Served(t.Context(), easy, "a new scheme")).Board
	if j, err := a.Judge(t.Context(), Dates{Today: easy}, play(served, largestGroups(served, 2))); err != nil || j.Start != served {
		t.Errorf("got %+v, %v", j, err)
	}
}

func TestAPositionOfSeveralDatesIsJudgedAgainstTheLatest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // so that no time limit is reached
		oneTile := must(board.Parse(strings.Repeat(".", 59) + "O..."))
		j, err := newUnstored().Discord("1").Judge(t.Context(), Dates{Today: easy + 1}, oneTile)
		if err != nil || j.Date != easy+1 || !slices.Contains(j.Also, easy) || j.Remaining() != 1 {
			t.Errorf("got %+v, %v", j, err)
		}
	})
}

// It is slow to prove that 2027-01-23 cannot lead to this position.
func TestADoubtfulEarlierDateDoesNotFailTheVerdict(t *testing.T) {
	today := puzzle.NewDate(2027, 1, 28)
	at := must(board.Parse(strings.Repeat(".", 52) + "BB.O.OBBBPP"))
	if j, err := newUnstored().Discord("1").Judge(t.Context(), Dates{Today: today}, at); err != nil || j.Date != today || j.Also != nil {
		t.Errorf("got %+v, %v", j, err)
	}
}

func TestAPositionOfNoDateNeedsNoSolver(t *testing.T) {
	s := newUnstored()
	occupy(t, s)
	other := boardOf(easy + 100)
	if _, err := s.Web("1").Judge(t.Context(), Dates{Today: easy + 7}, play(other, largestGroups(other, 3))); !errors.Is(err, ErrUnreachable) {
		t.Errorf("got %v", err)
	}
}
