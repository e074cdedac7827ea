package daily

import (
	"context"
	"errors"
	"time"

	"former/internal/delivery"
	"former/internal/discord"
)

// An attempt is what this process remembers of a task's runs. Its durations are readings of clock.uptime.
type attempt struct {
	stop  context.CancelFunc // set while the task runs
	begun time.Time          // by the wall clock
	ended time.Duration
	next  time.Duration // the earliest uptime at which the task may run again

	successes int
	finished  bool // the last success was not stopped early, and left nothing to do

	err          error // of the last run
	failures     int   // in a row
	failingSince time.Duration

	revision int // what facts.revision gave when the last run began
}

// rechecks are the waits before NRK is asked again about an unexpected seed, which
// NRK may have served by mistake.
var rechecks = []time.Duration{3 * time.Second, 30 * time.Second, 5 * time.Minute, time.Hour, 5 * time.Hour}

func (a attempt) running() bool { return a.stop != nil }

func (a attempt) destinationGone() bool { return errors.Is(a.err, delivery.ErrNoDestination) }

func (a attempt) refused() bool { return errors.Is(a.err, delivery.ErrRefused) }

// keepsFailing reports whether the task's failure needs a person, and is unlikely to go away by itself.
func (a attempt) keepsFailing(uptime time.Duration) bool {
	return a.refused() || a.err != nil && uptime-a.failingSince >= 5*time.Minute
}

func (a attempt) retryIn(uptime time.Duration) string {
	if a.destinationGone() {
		return "never, until a reload or a restart"
	}
	return (a.next - uptime).Round(time.Second).String()
}

// after returns what to remember once a run has ended.
func (a attempt) after(e ending, uptime time.Duration) attempt {
	if e.err == nil {
		next := uptime + pause(e.task.kind, a.successes)
		if e.more {
			next = uptime + editEvery
		}
		return attempt{ended: uptime, next: next, successes: a.successes + 1, finished: !e.stopped && !e.more, revision: e.revision}
	}
	if a.failures == 0 {
		a.failingSince = uptime
	}
	a.failures++
	a.stop, a.err, a.revision, a.finished = nil, e.err, e.revision, false
	a.ended, a.next = uptime, uptime+backoff(e.task.kind, a.refused()).Wait(a.failures, e.err)
	return a
}

// pause returns the wait after a task succeeds, given the number of its earlier successes.
func pause(k kind, earlier int) time.Duration {
	switch k {
	case askNRK:
		return rechecks[min(earlier, len(rechecks)-1)]
	case writeStore: // a read may go on failing though writes succeed
		return planEvery
	case confirm:
		return time.Second
	case tellFault, tellRecovery: // so that an outage of many destinations makes few notices
		return min(time.Duration(earlier)*time.Minute, 15*time.Minute)
	}
	return 0
}

// backoff returns the waits after the failures of a kind of task.
func backoff(k kind, refused bool) discord.Backoff {
	switch {
	case k == askNRK:
		return discord.Backoff{First: 5 * time.Second, Factor: 3, Longest: 4 * time.Hour} // at most 13 tries a day
	case k == writeStore || k == confirm: // so that health returns soon after the store does
		return discord.Backoff{First: time.Second, Longest: 30 * time.Second}
	case k == editMessages && refused:
		return discord.Backoff{First: editEvery, Factor: 3, Longest: time.Hour}
	case k == editMessages: // the edit may have arrived
		return discord.Backoff{First: editEvery, Longest: 5 * time.Minute}
	case refused:
		return discord.Backoff{First: 15 * time.Minute, Longest: 2 * time.Hour}
	}
	return discord.Backoff{First: time.Second, Longest: 5 * time.Minute}
}
