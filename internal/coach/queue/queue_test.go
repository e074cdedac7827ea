package queue

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

const endless = 1000 * time.Hour

// A simulation runs jobs that take virtual time, and fails if two run at once.
type simulation struct {
	t       *testing.T
	queue   Queue
	ctx     context.Context
	others  sync.WaitGroup
	running atomic.Int32
}

func simulate(t *testing.T, test func(*testing.T, *simulation)) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		s := &simulation{t: t, queue: Queue{Log: discard}, ctx: ctx}
		defer s.others.Wait()
		defer cancel()
		test(t, s)
	})
}

// ask runs a job that needs some time in all, and returns how long the answer took.
func (s *simulation) ask(asker Asker, limit, needs time.Duration) (time.Duration, error) {
	asked := time.Now()
	err := s.queue.Run(s.ctx, asker, limit, func(ctx context.Context) error {
		began := time.Now()
		defer func() { needs -= time.Since(began) }()
		return s.work(ctx, needs)
	})
	return time.Since(asked), err
}

func (s *simulation) work(ctx context.Context, d time.Duration) error {
	if s.running.Add(1) > 1 {
		s.t.Error("two jobs run at once")
	}
	defer s.running.Add(-1)
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// flood has some askers send several endless jobs each.
func (s *simulation) flood(r Rank, askers, each int) {
	for i := range askers * each {
		s.others.Go(func() { _, _ = s.ask(Asker{r, fmt.Sprint(i / each)}, requestLimit, endless) })
	}
	synctest.Wait()
}

func TestAnOrdinaryBoardOvertakesHardOnes(t *testing.T) {
	for _, c := range []struct {
		askers int
		after  time.Duration
		asker  string
	}{{1, 0, "new"}, {1, 7 * time.Second, "new"}, {10, 0, "new"}, {10, 30 * time.Second, "new"}, {1, 7 * time.Second, "0"}} {
		simulate(t, func(t *testing.T, s *simulation) {
			s.flood(DiscordUser, c.askers, 5)
			time.Sleep(c.after)
			if took, err := s.ask(Asker{DiscordUser, c.asker}, requestLimit, 60*time.Millisecond); err != nil || took > 1500*time.Millisecond {
				t.Errorf("%+v: took %s, %v", c, took, err)
			}
		})
	}
}

func TestManyJobsGiveAnAskerNoLargerShare(t *testing.T) {
	simulate(t, func(t *testing.T, s *simulation) {
		s.flood(DiscordUser, 1, placesPerAsker)
		if took, err := s.ask(Asker{DiscordUser, "other"}, requestLimit, 4*time.Second); err != nil || took < 6*time.Second || took > 11*time.Second {
			t.Errorf("4 s of work took %s, %v", took, err)
		}
	})
}

func TestAHigherRankWaitsOneSliceAndHasItsOwnPlaces(t *testing.T) {
	simulate(t, func(t *testing.T, s *simulation) {
		s.flood(WebVisitor, placesPerRank, 1)
		if took, err := s.ask(Asker{WebVisitor, "late"}, requestLimit, 0); !errors.Is(err, ErrBusy) || took > 0 {
			t.Errorf("one visitor too many got %v after %s", err, took)
		}
		if took, err := s.ask(Asker{DiscordUser, "1"}, requestLimit, time.Second); err != nil || took > time.Second+timeSlice {
			t.Errorf("a user's second of work took %s, %v", took, err)
		}
		s.flood(DiscordUser, 1, placesPerAsker)
		if took, err := s.ask(Asker{DiscordUser, "0"}, requestLimit, 0); !errors.Is(err, ErrBusy) || took > 0 {
			t.Errorf("one job too many got %v after %s", err, took)
		}
		if took, err := s.ask(Asker{Rank: Operator}, time.Hour, time.Minute); err != nil || took > time.Minute+timeSlice {
			t.Errorf("the daily solve's minute took %s, %v", took, err)
		}
	})
}

func TestOnlyAJobsOwnTurnsCountAgainstItsLimit(t *testing.T) {
	simulate(t, func(t *testing.T, s *simulation) {
		s.others.Go(func() {
			time.Sleep(time.Second + timeSlice/2)
			_, _ = s.ask(Asker{Rank: Operator}, time.Hour, time.Minute)
		})
		if took, err := s.ask(Asker{DiscordUser, "1"}, requestLimit, endless); !errors.Is(err, context.DeadlineExceeded) || took != time.Minute+requestLimit {
			t.Errorf("ended after %s with %v", took, err)
		}
	})
}

func TestNobodyWaitsForEver(t *testing.T) {
	simulate(t, func(t *testing.T, s *simulation) {
		s.others.Go(func() { _, _ = s.ask(Asker{Rank: Operator}, time.Hour, endless) })
		synctest.Wait()
		if took, err := s.ask(Asker{DiscordUser, "1"}, requestLimit, 0); !errors.Is(err, ErrBusy) || took != MaxWait {
			t.Errorf("got %v after %s", err, took)
		}
	})
}

func TestWorkThatStartsOverInEachTurnStillEnds(t *testing.T) {
	simulate(t, func(t *testing.T, s *simulation) {
		s.flood(DiscordUser, 1, 1)
		err := s.queue.Run(s.ctx, Asker{DiscordUser, "other"}, requestLimit, func(ctx context.Context) error { return s.work(ctx, time.Second) })
		if err != nil {
			t.Error(err)
		}
	})
}

func TestAPanicIsLoggedWithItsStackAndHarmsNothingElse(t *testing.T) {
	simulate(t, func(t *testing.T, s *simulation) {
		var log strings.Builder
		s.queue.Log = slog.New(slog.NewTextHandler(&log, nil))
		err := s.queue.Run(s.ctx, Asker{}, time.Second, func(context.Context) error { panic("a bug") })
		if _, next := s.ask(Asker{}, time.Second, 0); err == nil || next != nil {
			t.Errorf("the job got %v, and the next %v", err, next)
		}
		if !strings.Contains(log.String(), "a bug") || !strings.Contains(log.String(), "queue_test.go") {
			t.Errorf("the log has %s", &log)
		}
	})
}

const requestLimit = 20 * time.Second

var discard = slog.New(slog.DiscardHandler)

func TestOnlyIdleAskersAreForgotten(t *testing.T) {
	a, now := NewAllowance(1, time.Hour), time.Now()
	_ = a.Spend("busy", now)
	for i := range 5 * rememberedAskers {
		if _ = a.Spend(fmt.Sprint(i), now); i%1000 == 0 && !errors.Is(a.Spend("busy", now), WaitError(3600)) {
			t.Fatalf("a busy asker got a new allowance after %d others", i)
		}
	}
	if n := a.Askers.Len(); n > 8192 {
		t.Errorf("%d askers are remembered", n)
	}
}
