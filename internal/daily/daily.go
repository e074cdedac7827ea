// Package daily runs the daily cycle: solve tomorrow's board in the evening,
// post it at midnight, and check it against the seed that NRK serves.
//
// Nothing here reacts to an event as such. The schedule, a tick and the end of
// a task all do the same: gather the facts (facts.go), ask what is due (due.go)
// and start it (tasks.go). So a restart, a sleeping host or a stepped clock
// needs no code of its own.
package daily

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/robfig/cron/v3"

	"former/config"
	"former/fetch"
	"former/internal/store"
	"former/notify"
	"former/puzzle"
)

const (
	// taskLimit bounds every task but a solve, whatever its own time-outs.
	taskLimit = 2 * time.Minute
	// farewell is how long a message under way may delay a stop. Cutting it off
	// would leave it unknown whether it arrived.
	farewell = 3 * time.Second
)

// A Solver solves a seed's board and stores it, as puzzles.Service does.
type Solver interface {
	Daily(ctx context.Context, p puzzle.Puzzle) (puzzle.Puzzle, error)
	Improvable(puzzle.Puzzle) bool
}

// A Cycle is the daily job. Set its exported fields, and call Run or Post.
type Cycle struct {
	Config       config.Config
	Store        *store.Store
	Solver       Solver
	NRK          *fetch.Client // nil when offline
	Destinations []notify.Destination
	Admin        notify.Destination // nil if there is none
	Log          *slog.Logger

	// Tests step the wall clock, tick less often to get through a year, and call
	// heartbeat_url without a socket.
	clockError atomic.Int64
	tick       time.Duration
	web        *http.Client

	status atomic.Pointer[Status]

	// The rest belongs to Run's goroutine.
	started time.Time
	tries   map[task]try
	served  map[puzzle.Date]string // seeds that NRK gave and that may not be stored yet
	ended   chan ending
	totals  map[string]Total
}

// An ending is a task's report to Run.
type ending struct {
	task    task
	seed    string // from askNRK
	stopped bool
	err     error
}

// now reads the wall clock, which decides what day it is. Back-off uses
// time.Now itself, whose differences ignore steps of the clock.
func (c *Cycle) now() time.Time { return time.Now().Round(0).Add(time.Duration(c.clockError.Load())) }

// Run does what is due until ctx ends, and then waits for its tasks.
func (c *Cycle) Run(ctx context.Context) {
	c.started, c.ended = c.now(), make(chan ending)
	c.tries, c.served, c.totals = map[task]try{}, map[puzzle.Date]string{}, map[string]Total{}

	fired := make(chan struct{}, 1)
	fire := cron.FuncJob(func() {
		select {
		case fired <- struct{}{}:
		default:
		}
	})
	schedule := cron.New(cron.WithLogger(cron.DiscardLogger))
	schedule.Schedule(c.Config.Schedule.Solve, fire)
	schedule.Schedule(c.Config.Schedule.Post, fire)
	schedule.Start()
	defer schedule.Stop()

	_ = c.Store.Flush(ctx) // creates the file; a failure becomes the store's Fault
	c.logNextPost(ctx)
	for ctx.Err() == nil {
		f := c.gather(ctx)
		plan := due(f)
		for _, t := range plan.stop {
			c.tries[t].stop()
		}
		for _, t := range plan.start {
			c.start(ctx, t, f)
		}
		c.publish(f)

		// The tick is not a cron entry, since those stall when the clock steps back.
		select {
		case <-ctx.Done():
		case <-fired:
		case <-time.After(min(plan.wait, max(c.tick, time.Minute))):
		case e := <-c.ended:
			c.record(e)
		}
	}
	for _, try := range c.tries {
		if try.running() {
			<-c.ended
		}
	}
	if err := c.Store.Flush(ctx); err != nil {
		c.Log.Error("stopping with changes that could not be written", "error", err)
	}
}

func (c *Cycle) start(ctx context.Context, t task, f facts) {
	try := c.tries[t]
	try.begun = f.now
	ctx, try.stop = context.WithCancel(ctx)
	c.tries[t] = try

	go func() {
		e := ending{task: t}
		defer func() {
			if cause := recover(); cause != nil {
				e.err = fmt.Errorf("panic: %v", cause)
			}
			c.ended <- e
		}()
		defer try.stop()
		e.seed, e.err = c.do(ctx, t, f)
		e.stopped = ctx.Err() != nil
	}()
}

func (c *Cycle) record(e ending) {
	t, try := e.task, c.tries[e.task]
	total := c.totals[string(t.kind)]
	total.Runs++
	if e.seed != "" {
		c.served[t.date] = e.seed
	}
	previous := try.err
	try = try.after(t.kind, e)
	if e.err != nil {
		total.Failures++
		// A fault that lasts is logged when it changes, not at every try.
		if !e.stopped && (previous == nil || previous.Error() != e.err.Error()) {
			c.Log.Warn("a task failed", "task", strings.TrimSpace(string(t.kind)+" "+t.subject), "date", t.date,
				"error", e.err, "retry_in", time.Until(try.next).Round(time.Second))
		}
	}
	c.tries[t], c.totals[string(t.kind)] = try, total
}

func (c *Cycle) logNextPost(ctx context.Context) {
	f := c.gather(ctx)
	next := firstFiringFrom(c.Config.Schedule.Post, f.today+1)
	switch {
	case f.postDue.IsZero() || f.allDelivered():
	case f.postDue.After(f.now):
		next = f.postDue
	default:
		c.Log.Info("catching up on today's post", "date", f.today)
	}
	c.Log.Info("next post", "at", next.In(c.Config.Schedule.Timezone).Format(time.RFC3339), "date", puzzle.DateAt(next))
}
