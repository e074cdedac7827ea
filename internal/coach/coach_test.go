package coach

import (
	"context"
	"errors"
	"log/slog"
	"reflect"
	"testing"
	"time"

	"former/board"
	"former/fetch"
	"former/internal/coach/queue"
	"former/internal/test/corpus"
	"former/puzzle"
	"former/solve"
)

var (
	easy    = puzzle.NewDate(2024, time.November, 24)
	discard = slog.New(slog.DiscardHandler)
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newUnhurried() *Coach { return New(solve.Options{}, time.Hour, discard) }

func boardOf(date puzzle.Date) board.Board { return fetch.Board(must(fetch.Seed(date.Midnight()))) }

// occupy keeps the solver for a daily solve until the test ends.
func occupy(t *testing.T, c *Coach) {
	running := make(chan struct{})
	go func() {
		_ = c.searches.Run(t.Context(), queue.Asker{}, time.Hour, func(ctx context.Context) error {
			close(running)
			<-ctx.Done()
			return nil
		})
	}()
	<-running
}

func TestAPositionIsSolvedOnce(t *testing.T) {
	c := newUnhurried()
	first := must(c.Discord("1").Position(t.Context(), boardOf(easy)))
	occupy(t, c)
	if again, err := c.Web("1").Position(t.Context(), first.Board); err != nil || !reflect.DeepEqual(again, first) {
		t.Errorf("the second time it gives %+v, %v", again, err)
	}
}

func TestAClickOnNothingIsRefusedWithoutWaiting(t *testing.T) {
	c := newUnhurried()
	occupy(t, c)
	_, err := c.Discord("1").Review(t.Context(), board.Board{}, []board.Cell{{}})
	if _, ok := errors.AsType[*board.EmptyClickError](err); !ok {
		t.Errorf("a click on nothing gives %v", err)
	}
}

func TestQuestionsAboutAGameAgreeAndShareOneAnalysis(t *testing.T) {
	s := newUnhurried()
	start := boardOf(easy)
	moves := []board.Cell{{X: 0, Y: 8}, {X: 3, Y: 4}, {X: 6, Y: 7}}
	at := corpus.Play(start, moves)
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
