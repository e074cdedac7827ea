package discord

import (
	"context"
	"time"
)

// Sleep waits for d, or returns ctx's error if ctx ends first.
func Sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Retry calls try until it succeeds or ctx ends, and returns the last error. After each
// failure, pause gets the number of failures so far, and says whether to go on and after what wait.
func Retry(ctx context.Context, try func() error, pause func(failures int, err error) (wait time.Duration, again bool)) error {
	for failures := 1; ; failures++ {
		err := try()
		if err == nil || ctx.Err() != nil {
			return err
		}
		if wait, again := pause(failures, err); !again || Sleep(ctx, wait) != nil {
			return err
		}
	}
}
