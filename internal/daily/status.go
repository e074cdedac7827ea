package daily

import (
	"fmt"
	"maps"
	"time"

	"former/internal/store"
	"former/puzzle"
)

// A Status is how the cycle stood when it last looked at what is due.
type Status struct {
	At         time.Time // zero before the first look
	Today      puzzle.Puzzle
	Distrusted bool         // the last settled day proved the formula wrong
	Posts      []store.Post // today's, one for each destination
	Problems   []string     // why today's work is not done; free of secrets
	Totals     map[string]Total
}

// A Total counts the runs of one kind of task since the start.
type Total struct{ Runs, Failures int }

// Status may be called while Run runs.
func (c *Cycle) Status() Status {
	if status := c.status.Load(); status != nil {
		return *status
	}
	return Status{}
}

func (c *Cycle) publish(f facts) {
	status := Status{At: time.Now(), Today: f.day.puzzle, Distrusted: f.day.distrusted, Posts: f.posts, Totals: maps.Clone(c.totals)}
	problem := func(format string, args ...any) {
		status.Problems = append(status.Problems, fmt.Sprintf(format, args...))
	}
	if f.day.seed == "" {
		problem("the clock says %s, which is before the first board", f.today)
	}
	if err := f.tries[solveTask(f.day)].err; err != nil {
		problem("today's board is not solved: %v", err)
	}
	for _, post := range f.posts {
		if err := f.failure(post); err != nil {
			problem("today's post is failing at %s: %v", post.Destination, err)
		}
	}
	if f.storeFault != nil {
		problem("%v", f.storeFault)
	}
	c.status.Store(&status)
}
