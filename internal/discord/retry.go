package discord

import (
	"context"
	"time"
)

// A Backoff gives the waits between the tries of something that keeps failing.
type Backoff struct {
	First, Longest time.Duration
	Factor         int // by which each wait is longer than the last; 2 if zero
}

// Wait returns the wait after a number of failures in a row. The wait is at least what Discord asked for with err.
func (b Backoff) Wait(failures int, err error) time.Duration {
	wait := b.First
	for i := 1; i < failures && wait < b.Longest; i++ {
		wait *= time.Duration(max(b.Factor, 2))
	}
	return max(min(wait, b.Longest), Failure(err).RetryAfter)
}

// Retry calls try until it succeeds, has been called mostTries times, or gives an error for which mayPass is false.
// Retry also gives up when ctx ends, or when Discord asks for more than the longest wait.
func (b Backoff) Retry(ctx context.Context, mostTries int, mayPass func(error) bool, try func() error) error {
	for failures := 1; ; failures++ {
		err := try()
		if err == nil || ctx.Err() != nil || failures == mostTries || !mayPass(err) {
			return err
		}
		if wait := b.Wait(failures, err); wait > b.Longest || Sleep(ctx, wait) != nil {
			return err
		}
	}
}

// Sleep waits for d, or returns ctx's error if ctx ends first.
func Sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
