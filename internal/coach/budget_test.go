package coach

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"former/board"
	"former/internal/coach/queue"
	"former/internal/test/corpus"
	"former/puzzle"
	"former/solve"
)

func TestPicturesAndSearchesFitTheBudget(t *testing.T) {
	for total := int64(64 * mib); total <= 8192*mib; total += mib {
		b := daemonBudget(total)
		if sum := ProgramMemory + b.searches + b.Pictures; sum > total || b.searches < 4*mib || b.Pictures <= 0 {
			t.Fatalf("%+v adds up to %d", b, sum)
		}
	}
	if least := daemonBudget(solve.MinMemory); least != daemonBudget(64*mib) {
		t.Errorf("the least budget is %+v, which has no room for a screenshot", least)
	}
}

func (k *analyses) held() (sum int64, boards []board.Board) {
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, a := range k.kept {
		sum, boards = sum+a.Memory(), append(boards, a.Board())
	}
	return sum, boards
}

// endgame returns the n-th of many small boards.
func endgame(n int) board.Board {
	start := boardOf(easy + 1 + puzzle.Date(n))
	return corpus.Play(start, corpus.LargestGroups(start, 11))
}

func TestKeptAnalysesLeaveRoomForTheRunningSearch(t *testing.T) {
	k := &analyses{memory: 64 * mib}
	defer k.shrink(0)
	use := func(b board.Board, limit int64) {
		err := k.use(b, limit, func(a *solve.Analysis) error {
			if others, _ := k.held(); others+limit > k.memory {
				t.Errorf("%d bytes are kept beside a search that may take %d", others, limit)
			}
			_, err := a.Optimum(t.Context(), b)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	for n := range 2 * maxAnalyses {
		use(endgame(n), 4*mib)
	}
	last := endgame(2*maxAnalyses - 1)
	size, boards := k.held()
	if len(boards) < 8 || len(boards) > maxAnalyses {
		t.Errorf("%d analyses are kept", len(boards))
	}
	use(endgame(0), k.memory-size/2)
	if _, left := k.held(); len(left) >= len(boards) || !slices.Contains(left, last) {
		t.Errorf("of %d analyses, %d are left, and the last used should be one", len(boards), len(left))
	}
}

func TestAnIdleServiceGivesItsMemoryBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newUnhurried()
		must(s.Discord("1").Position(t.Context(), endgame(0)))
		time.Sleep(time.Minute)
		if size, _ := s.analyses.held(); size == 0 {
			t.Error("nothing is kept for a question a minute later")
		}
		time.Sleep(15 * time.Minute)
		if size, _ := s.analyses.held(); size != 0 {
			t.Errorf("%d bytes are still held", size)
		}
	})
}

func TestTheSecondQuestionSearchesNextToNothing(t *testing.T) {
	s, start := newUnhurried(), boardOf(easy)
	first := must(ask(t.Context(), s.Discord("1"), start, start, prove))
	must(s.Discord("2").Position(t.Context(), endgame(0)))
	if second := must(ask(t.Context(), s.Web("3"), start, start, prove)); first.Nodes == 0 || second.Nodes > first.Nodes/10 {
		t.Errorf("the first question took %d nodes, and the second %d", first.Nodes, second.Nodes)
	}
}

func TestAPanicLeavesNoAnalysisThatCouldMislead(t *testing.T) {
	s, b := newUnhurried(), endgame(0)
	_, err := ask(t.Context(), s.Discord("1"), b, b, func(a *solve.Analysis, ctx context.Context, at board.Board) (int, error) {
		panic(must(a.Optimum(ctx, at)))
	})
	if size, _ := s.analyses.held(); err == nil || errors.Is(err, queue.ErrBusy) || size != 0 {
		t.Errorf("got %v, with %d bytes kept", err, size)
	}
	if p, err := s.Discord("1").Position(t.Context(), b); err != nil || !p.Optimal() {
		t.Errorf("the next question gets %+v, %v", p, err)
	}
}
