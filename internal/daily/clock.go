package daily

import "time"

// A clock tells how long the process has run, whatever is done to the wall clock.
type clock struct {
	started     time.Time // with a monotonic reading
	startedWall time.Time
}

func startClock(wall time.Time) clock { return clock{started: time.Now(), startedWall: wall} }

// uptime measures back-off, since setting the wall clock does not change the uptime.
func (c clock) uptime() time.Duration { return time.Since(c.started) }

// runningSince returns when the process began by the wall clock. If the wall clock
// has been stepped since, there are two answers, and runningSince gives the later.
func (c clock) runningSince(wall time.Time) time.Time {
	if began := wall.Add(-c.uptime()); began.After(c.startedWall) {
		return began
	}
	return c.startedWall
}
