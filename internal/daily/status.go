package daily

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"former/internal/delivery"
	"former/puzzle"
)

// A Status is the state of the cycle when it made its latest plan.
type Status struct {
	At         time.Time // zero before the first plan
	Today      puzzle.Puzzle
	Distrusted bool     // the latest seed from NRK was not the predicted seed
	Problems   []string // why today's work is not done; free of secrets
	Totals     map[string]Total

	Posted  map[string]time.Time // when today's post reached each of the operator's destinations, or zero
	Managed Tally
}

// A Total counts the runs of one kind of task since the start.
type Total struct{ Runs, Failures int }

// A Tally counts destinations by the state of today's post.
type Tally struct{ Posted, Failing, Waiting int }

// Status may be called while Run runs.
func (c *Cycle) Status() Status {
	last := c.status.Load()
	if last == nil {
		return Status{}
	}
	status := *last
	if fault := c.Store.Fault(); fault != nil { // the store may have failed on a score since the latest plan
		status.Problems = append(slices.Clip(status.Problems), fault.Error())
	}
	return status
}

func (c *Cycle) updateStatus(f facts) {
	status := Status{At: time.Now(), Today: f.day.Puzzle, Distrusted: f.day.distrusted, Totals: maps.Clone(c.totals), Posted: map[string]time.Time{}}
	problem := func(format string, args ...any) {
		status.Problems = append(status.Problems, fmt.Sprintf(format, args...))
	}
	if f.day.Seed == "" {
		problem("the clock says %s, which is before the first board", f.today)
	}
	if err := f.attempts[solveTask(f.day)].err; err != nil {
		problem("today's board is not solved: %v", err)
	}
	failing := 0
	for _, to := range f.destinations {
		post, err := f.record(delivery.Post, to), f.failure(to)
		switch {
		case !to.Managed:
			status.Posted[to.id] = post.Sent
			if err == nil {
				continue
			}
			if failing++; failing <= mostNamed {
				problem("today's post is failing at %s: %v", to.id, err)
			}
		case err != nil:
			status.Managed.Failing++
		case post.Delivered():
			status.Managed.Posted++
		default:
			status.Managed.Waiting++
		}
	}
	if failing > mostNamed {
		problem("today's post is failing at %d more destinations", failing-mostNamed)
	}
	c.status.Store(&status)
}
