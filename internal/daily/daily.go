// Package daily runs the daily cycle: solve tomorrow's board in the evening,
// deliver it to each destination when that is due, and check it against the
// seed that NRK serves.
//
// No event has a handler of its own. A timer, a new set-up and the end of a task all do
// the same: gather the facts (facts.go), ask what is due (due.go) and start those tasks
// (tasks.go). So a restart, a sleeping host or a stepped clock needs no special code.
// Every message goes through deliver.go, which keeps a message from being sent twice.
// Messages that were sent are kept true by edit.go.
package daily

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"former/fetch"
	"former/internal/delivery"
	"former/internal/store"
	"former/internal/timetable"
	"former/puzzle"
)

const (
	// taskLimit bounds every task but a solve, on top of the task's own time-outs.
	taskLimit = 2 * time.Minute
	// deliveriesAtOnce is enough to use Discord's 50 requests a second when each takes a second.
	deliveriesAtOnce = 64
	// planEvery is how soon the cycle notices a stepped clock, or what another command has stored.
	planEvery = 20 * time.Second
)

// A Cycle is the daily job. Set its exported fields, call Configure, and then
// Run, Post or Preview.
type Cycle struct {
	Store  *store.Store
	Dates  Dates
	League League
	NRK    *fetch.Client // nil when offline
	Log    *slog.Logger

	// DiscordTime is Discord's clock, which must agree before any data expires. It is nil if there is no bot.
	DiscordTime func() (now time.Time, known bool)

	// Tests set these fields to step the wall clock, to tick less often over simulated
	// years, and to call heartbeat_url without a socket.
	clockError atomic.Int64
	tick       time.Duration
	web        *http.Client

	prepare sync.Once
	setup   atomic.Pointer[Setup]
	woken   chan struct{}
	ledger  *ledger
	status  atomic.Pointer[Status]

	// The rest belongs to Run's goroutine.
	clock      clock
	agenda     agenda
	atStart    agenda
	settled    puzzle.Puzzle // the latest confirmed puzzle
	attempts   map[task]attempt
	queue      []task // the deliveries and edits that wait for their turn
	delivering int    // how many deliveries are running
	editing    int
	ended      chan ending
	totals     map[string]Total

	reminderTimes map[string]timetable.Time
}

// An ending tells Run how a task ended.
type ending struct {
	task     task
	revision int // of a queued task
	stopped  bool
	more     bool // the task has succeeded, and has more to do
	err      error
}

// Configure replaces the set-up. It may be called while Run runs.
func (c *Cycle) Configure(setup Setup) {
	c.prepare.Do(func() { c.woken, c.ledger = make(chan struct{}, 1), newLedger(c.Store) })
	c.setup.Store(&setup)
	c.Wake()
}

// Wake has the cycle look at what is due, without waiting for its timer.
func (c *Cycle) Wake() {
	select {
	case c.woken <- struct{}{}:
	default:
	}
}

// now reads the wall clock, which decides what day it is.
func (c *Cycle) now() time.Time { return time.Now().Round(0).Add(time.Duration(c.clockError.Load())) }

// Run does what is due until ctx ends, and then waits for its tasks.
func (c *Cycle) Run(ctx context.Context) {
	c.clock = startClock(c.now())
	c.attempts, c.totals, c.ended = map[task]attempt{}, map[string]Total{}, make(chan ending)

	first := c.gather(ctx)
	c.atStart = first.agenda
	c.logNextPost(first)
	for ctx.Err() == nil {
		f := c.gather(ctx)
		plan := due(f)
		for _, t := range plan.stop {
			c.attempts[t].stop()
		}
		c.updateStatus(f)
		for _, t := range plan.start {
			c.start(ctx, t, f)
		}
		c.queue = plan.queue
		// Timers stall while the host sleeps and ignore a stepped clock, so every wait is kept short.
		c.runQueue(ctx, f, min(plan.wait, max(c.tick, planEvery)))
	}
	for _, a := range c.attempts {
		if a.running() {
			<-c.ended
		}
	}
	if err := c.ledger.flush(ctx); err != nil {
		c.Log.Error("stopping with no record of some messages that were sent", "error", err)
	}
}

// runQueue starts the queued tasks until it is time for a new plan. A plan looks
// at every destination, so planning after each delivery would take quadratic time.
func (c *Cycle) runQueue(ctx context.Context, f facts, wait time.Duration) {
	timer := time.NewTimer(wait)
	defer timer.Stop()
	var soon <-chan time.Time // plans early, so that neither a new score nor a destination's next message waits for a slow destination
	planSoon := func() {
		if len(c.queue) == 0 && soon == nil {
			soon = time.After(250 * time.Millisecond)
		}
	}
	for {
		for len(c.queue) > 0 && c.hasRoomFor(c.queue[0]) && ctx.Err() == nil {
			c.start(ctx, c.queue[0], f)
			c.queue = c.queue[1:]
		}
		select {
		case e := <-c.ended:
			if c.record(e); !e.task.isQueued() || len(c.queue) == 0 && c.delivering+c.editing == 0 {
				return
			}
			planSoon()
			continue
		case <-c.Store.Changed():
			planSoon()
			continue
		case <-ctx.Done():
		case <-c.woken:
		case <-timer.C:
		case <-soon:
		}
		return
	}
}

func (c *Cycle) hasRoomFor(t task) bool {
	return t.isDelivery() && c.delivering < deliveriesAtOnce || t.kind == editMessages && c.editing < editsAtOnce
}

// count adds n to the number of running tasks of t's sort.
func (c *Cycle) count(t task, n int) {
	if t.isDelivery() {
		c.delivering += n
	} else if t.kind == editMessages {
		c.editing += n
	}
}

func (c *Cycle) start(ctx context.Context, t task, f facts) {
	a := c.attempts[t]
	a.begun = f.now
	ctx, a.stop = context.WithCancel(ctx)
	c.attempts[t] = a
	c.count(t, +1)

	go func() {
		e := ending{task: t}
		defer func() {
			if cause := recover(); cause != nil {
				c.Log.Error("a task panicked", "task", t, "cause", cause, "stack", string(debug.Stack()))
				e.err = fmt.Errorf("panic: %v", cause)
			}
			c.ended <- e
		}()
		defer a.stop()
		if t.isQueued() {
			e.revision = f.revision(t)
		}
		if e.err = c.do(ctx, t, f); errors.Is(e.err, errMoreToDo) {
			e.err, e.more = nil, true
		}
		e.stopped = ctx.Err() != nil
	}()
}

func (c *Cycle) record(e ending) {
	t, before := e.task, c.attempts[e.task]
	after := before.after(e, c.clock.uptime())
	total := c.totals[string(t.kind)]
	total.Runs++
	if e.err != nil {
		total.Failures++
		// A fault that lasts is logged when it changes, not at every try.
		if !e.stopped && (before.err == nil || before.err.Error() != e.err.Error()) {
			c.Log.Warn("a task failed", "task", t, "date", cmp.Or(t.date, c.agenda.date), "error", e.err, "retry_in", after.retryIn(c.clock.uptime()))
		}
	}
	c.attempts[t], c.totals[string(t.kind)] = after, total
	c.count(t, -1)
	if t.isDelivery() && e.err == nil { // the message may have been worded before a change, or found with unknown words
		a := c.attempts[editTask(t.subject)]
		a.finished = false
		c.attempts[editTask(t.subject)] = a
	}
}

func (c *Cycle) logNextPost(f facts) {
	var next time.Time
	late := false
	for _, to := range f.destinations {
		due := timetable.From(to.Settings.Post, f.today+1)
		switch {
		case to.postDue.IsZero() || f.record(delivery.Post, to).Delivered():
		case to.postDue.After(f.now):
			due = to.postDue
		default:
			late = true
		}
		next = earlier(next, due)
	}
	if late {
		c.Log.Info("catching up on today's post", "date", f.today)
	}
	if !next.IsZero() {
		c.Log.Info("next post", "at", next.In(f.Config.Schedule.Timezone).Format(time.RFC3339), "date", puzzle.DateAt(next))
	}
}
