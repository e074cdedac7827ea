package discord

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// perSecond is Discord's global limit.
	perSecond = 50
	// burst is how many requests may start together. Further requests are spread over
	// the second, so that an urgent request never waits long.
	burst = 10
	// longestTransit is the time after which an unanswered request is assumed to have reached Discord.
	longestTransit = 2 * time.Second
	// longestWait is the most that a request waits for a limit to pass.
	longestWait = 30 * time.Second
)

type urgentKey struct{}

// Urgent returns a context whose requests go ahead of all other waiting requests.
// Use it only for the few requests that a player is waiting on.
func Urgent(ctx context.Context) context.Context { return context.WithValue(ctx, urgentKey{}, true) }

// A limiter keeps requests within their bucket's limit and the global limit.
//
// Discord counts a request at some moment between its start and its answer. So each request takes one of 50
// slots, which is freed a second after the answer. No network delay can then bring 51 requests into one second.
type limiter struct {
	// The holder of next gets the next slot. Ordinary requests must hold queue first,
	// so at most one ordinary request is ever ahead of an urgent request.
	queue, next lock

	mu      sync.Mutex // never held while waiting
	slots   [perSecond]time.Time
	pace    *rate.Limiter
	paused  time.Time // when the wait after a global 429 ends
	buckets buckets
}

func newLimiter() *limiter {
	return &limiter{queue: newLock(), next: newLock(), pace: rate.NewLimiter(perSecond, burst), buckets: newBuckets()}
}

// wait returns when a request may start. The caller must then call done with
// what the answer said about limits.
func (l *limiter) wait(ctx context.Context, r route) (done func(limit), err error) {
	l.mu.Lock()
	b := l.buckets.join(r, time.Now())
	l.mu.Unlock()

	slot, err := l.takeTurn(ctx, b)
	if err != nil {
		l.mu.Lock()
		defer l.mu.Unlock()
		b.users--
		if errors.Is(err, context.DeadlineExceeded) {
			err = &Error{RetryAfter: time.Second} // the queue was too long
		}
		return nil, err
	}
	return func(said limit) {
		defer b.turn.release()
		l.mu.Lock()
		defer l.mu.Unlock()
		now := time.Now()
		if free := now.Add(time.Second); free.Before(slot.latest) {
			l.slots[slot.index] = free
		}
		if said.global {
			l.paused = later(l.paused, now.Add(said.wait))
		}
		l.buckets.leave(r, b, said, now)
	}, nil
}

// A slot is a request's place in the global limit. The slot is free again by latest, even without an answer.
type slot struct {
	index  int
	latest time.Time
}

// takeTurn waits for the bucket and then for a slot. On success it holds the bucket's turn.
func (l *limiter) takeTurn(ctx context.Context, b *bucket) (s slot, err error) {
	if err := b.turn.acquire(ctx); err != nil {
		return s, err
	}
	err = l.until(ctx, func(now time.Time) time.Duration { return later(b.refilled, l.paused).Sub(now) })
	if err == nil {
		s, err = l.takeSlot(ctx)
	}
	if err != nil {
		b.turn.release()
	}
	return s, err
}

func (l *limiter) takeSlot(ctx context.Context) (s slot, err error) {
	if ctx.Value(urgentKey{}) == nil {
		if err := l.queue.acquire(ctx); err != nil {
			return s, err
		}
		defer l.queue.release()
	}
	if err := l.next.acquire(ctx); err != nil {
		return s, err
	}
	defer l.next.release()
	err = l.until(ctx, func(now time.Time) time.Duration {
		first := slices.MinFunc(l.slots[:], time.Time.Compare)
		switch {
		case l.paused.After(now):
			return l.paused.Sub(now)
		case first.After(now):
			return min(first.Sub(now), time.Second) // an answer may free another slot by then
		case !l.pace.AllowN(now, 1):
			return time.Second / perSecond
		}
		s = slot{slices.Index(l.slots[:], first), now.Add(longestTransit + time.Second)}
		l.slots[s.index] = s.latest
		return 0
	})
	return s, err
}

// until sleeps until remaining returns no more than 0. remaining runs under the
// mutex. A wait beyond longestWait or ctx's deadline fails at once.
func (l *limiter) until(ctx context.Context, remaining func(now time.Time) time.Duration) error {
	for {
		l.mu.Lock()
		wait := remaining(time.Now())
		l.mu.Unlock()
		if wait <= 0 {
			return nil
		}
		if deadline, has := ctx.Deadline(); wait > longestWait || has && wait >= time.Until(deadline) {
			return &Error{RetryAfter: wait}
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// A lock is a mutex that serves in order of arrival and obeys a context.
type lock chan struct{}

func newLock() lock { return make(lock, 1) }

func (l lock) acquire(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	select {
	case l <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (l lock) release() { <-l }
