package daily

import "time"

// A clock watches the wall clock, which can be stepped, against the time that
// really passes.
type clock struct {
	started     time.Time // with a monotonic reading
	startedWall time.Time
	offset      time.Duration // of the wall clock since the start, when last read
	steppedAt   time.Duration // as an uptime
}

func startClock(wall time.Time) clock { return clock{started: time.Now(), startedWall: wall} }

// uptime is what back-off is measured in, since it ignores steps.
func (c *clock) uptime() time.Duration { return time.Since(c.started) }

// steady reports whether the wall clock has run for a whole day without a step.
func (c *clock) steady(wall time.Time) bool {
	offset := wall.Sub(c.startedWall) - c.uptime()
	if (offset - c.offset).Abs() > time.Hour {
		c.steppedAt = c.uptime()
	}
	c.offset = offset
	return c.uptime()-c.steppedAt >= 24*time.Hour
}
