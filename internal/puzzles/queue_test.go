package puzzles

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// endless is a search that only a limit stops. It returns how long it ran.
func endless(ctx context.Context) (time.Duration, error) {
	began := time.Now()
	<-ctx.Done()
	return time.Since(began), nil
}

func TestRequestsRunOneAtATimeAndAFullQueueRefusesAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, began := newQueue(time.Second), time.Now()
		var all sync.WaitGroup
		for place := range time.Duration(queueLength) {
			all.Go(func() {
				ran, err := request(t.Context(), q, endless)
				if err != nil || ran != time.Second || time.Since(began) != (place+1)*time.Second {
					t.Errorf("request %d ran for %s and ended after %s with %v", place, ran, time.Since(began), err)
				}
			})
			synctest.Wait()
		}
		if _, err := request(t.Context(), q, endless); !errors.Is(err, ErrBusy) || time.Since(began) > 0 {
			t.Errorf("one too many got %v after %s", err, time.Since(began))
		}
		all.Wait()
	})
}

func TestTheDailySolveComesFirst(t *testing.T) {
	for _, c := range []struct {
		daily, ran time.Duration
		err        error
	}{
		{daily: time.Minute, ran: requestLimit},
		{daily: time.Hour, err: ErrBusy},
	} {
		synctest.Test(t, func(t *testing.T) {
			q := newQueue(requestLimit)
			var searching atomic.Bool
			var player sync.WaitGroup
			player.Go(func() {
				ran, err := request(t.Context(), q, func(ctx context.Context) (time.Duration, error) {
					searching.Store(true)
					defer searching.Store(false)
					return endless(ctx)
				})
				if ran != c.ran || !errors.Is(err, c.err) {
					t.Errorf("beside a daily solve of %s, a request ran for %s and got %v", c.daily, ran, err)
				}
			})
			time.Sleep(time.Second)
			asked := time.Now()
			release := q.seize()
			synctest.Wait()
			if time.Since(asked) > 0 || searching.Load() {
				t.Error("the daily solve waited, or shares the memory")
			}
			time.Sleep(c.daily)
			release()
			player.Wait()
		})
	}
}

func TestIdenticalRequestsShareASearchUntilTheLastLeaves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var fs flights[string, time.Duration]
		var searches, ranFor atomic.Int64
		var all sync.WaitGroup
		for stays := range time.Duration(5) {
			all.Go(func() {
				ctx, cancel := context.WithTimeout(t.Context(), (stays+1)*time.Second)
				defer cancel()
				_, _ = fs.join(ctx, "same", func(ctx context.Context) (time.Duration, error) {
					searches.Add(1)
					ran, err := endless(ctx)
					ranFor.Store(int64(ran))
					return ran, err
				})
			})
			synctest.Wait()
		}
		all.Wait()
		synctest.Wait()
		if searches.Load() != 1 || ranFor.Load() != int64(5*time.Second) || len(fs.flying) > 0 {
			t.Errorf("%d searches, the last for %s, and %d left", searches.Load(), time.Duration(ranFor.Load()), len(fs.flying))
		}
	})
}

func TestAPanicInASearchHarmsNothingElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue(time.Second)
		_, err := new(flights[int, int]).join(t.Context(), 0, func(ctx context.Context) (int, error) {
			return request(ctx, q, func(context.Context) (int, error) { panic("a bug") })
		})
		if _, next := request(t.Context(), q, endless); err == nil || next != nil {
			t.Errorf("the request got %v, and the next %v", err, next)
		}
	})
}
