package daily

import (
	"context"
	"errors"
	"time"

	"former/notify"
)

// A try is what this process remembers of a task.
type try struct {
	stop  context.CancelFunc // set while it runs
	begun time.Time          // by the wall clock

	ran      bool // it has ended without error
	finished bool // and was not stopped early

	err         error // of the last run
	failures    int   // in a row
	since, next time.Time
}

func (t try) running() bool { return t.stop != nil }

// keepsFailing tells a fault that needs a person from one that may soon pass.
func (t try) keepsFailing() bool {
	return t.err != nil && (errors.Is(t.err, notify.ErrRefused) || time.Since(t.since) >= 5*time.Minute)
}

// after returns what to remember once a run has ended.
func (t try) after(k kind, e ending) try {
	if e.err == nil {
		if k == writeStore { // a read may go on failing though writes succeed
			return try{next: time.Now().Add(time.Minute)}
		}
		return try{ran: true, finished: !e.stopped}
	}
	if t.failures == 0 {
		t.since = time.Now()
	}
	t.stop, t.err = nil, e.err
	t.failures++
	t.next = time.Now().Add(backOff(k, t.failures, e.err))
	return t
}

// backOff returns the wait after so many failures in a row.
func backOff(k kind, failures int, err error) time.Duration {
	grow := func(wait, factor, most time.Duration) time.Duration {
		for i := 1; i < failures && wait < most; i++ {
			wait *= factor
		}
		return min(wait, most)
	}
	switch {
	case k == askNRK:
		return grow(5*time.Second, 3, 4*time.Hour) // at most 13 tries a day
	case errors.Is(err, notify.ErrRefused):
		return grow(15*time.Minute, 2, 2*time.Hour)
	default:
		return max(grow(time.Second, 2, 5*time.Minute), notify.RetryAfter(err))
	}
}
