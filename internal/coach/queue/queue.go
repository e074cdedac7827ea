package coach

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"runtime/debug"
	"slices"
	"sync"
	"time"
)

// ErrBusy means that a request found the queue full, or waited in it too long.
var ErrBusy = errors.New("the solver is busy; try again in a minute")

var errOvertaken = errors.New("another job's turn has come")

const (
	// timeSlice is how often the running job looks for one that should go first.
	timeSlice = 25 * time.Millisecond
	// maxWait is how long after its arrival a job may still be waiting.
	maxWait = 2 * time.Minute

	placesPerRank  = 256
	placesPerAsker = 8
)

// A rank is a kind of asker. The lowest always goes first.
type rank int

const (
	operator rank = iota // the daily solve, or the command line
	discordUser
	webVisitor
)

// An identity tells one asker from the others.
type identity struct {
	rank rank
	id   string
}

// A queue runs one job at a time, so that each has every core. The turn goes to
// the lowest rank, then to the asker whose jobs have run the least, and then to
// the job of theirs that has run the least. So a quick question never waits for
// a slow one to end.
type queue struct {
	log *slog.Logger

	mu      sync.Mutex
	jobs    []*job // in order of arrival
	running *job
}

type job struct {
	asker identity
	used  time.Duration
	turn  chan struct{} // gets a value when the job is to run
}

// run calls work in the asker's turn. The context of work ends when it has run
// for limit in all, or when another job overtakes it. If it fails then, it is
// called again in its next turn.
func (q *queue) run(ctx context.Context, asker identity, limit time.Duration, work func(context.Context) error) (err error) {
	j := &job{asker: asker, turn: make(chan struct{}, 1)}
	if !q.join(j) {
		return ErrBusy
	}
	defer q.leave(j)
	defer func() {
		if cause := recover(); cause != nil {
			q.log.Error("recovered from a panic", "cause", cause, "stack", string(debug.Stack()))
			err = errors.New("an internal fault, which the log describes")
		}
	}()

	waiting, cancel := context.WithTimeoutCause(ctx, maxWait, ErrBusy)
	defer cancel()
	for {
		if err := j.await(waiting); err != nil {
			return err
		}
		if overtaken, err := q.takeTurn(ctx, j, limit, work); err == nil || !overtaken {
			return err
		}
		q.yield()
	}
}

// await takes a turn that is free even if ctx has ended, since a search that
// is stopped at once still gives a solution.
func (j *job) await(ctx context.Context) error {
	if len(j.turn) > 0 {
		ctx = context.WithoutCancel(ctx)
	}
	select {
	case <-j.turn:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (q *queue) takeTurn(ctx context.Context, j *job, limit time.Duration, work func(context.Context) error) (overtaken bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, limit-j.used)
	defer cancel()
	ctx, stop := context.WithCancelCause(ctx)
	var clock sync.WaitGroup
	defer clock.Wait()
	defer stop(nil)
	clock.Go(func() {
		for ticks := time.Tick(timeSlice); ctx.Err() == nil; {
			began := time.Now()
			select {
			case <-ticks:
			case <-ctx.Done():
			}
			if q.charge(j, time.Since(began)) {
				stop(errOvertaken)
			}
		}
	})
	err = work(ctx)
	return errors.Is(context.Cause(ctx), errOvertaken), err
}

// charge adds to the running job's use, and reports whether it should yield. It
// may run half as long again as its rival has, so that turns grow longer, and
// even work that must start over in each of them comes to an end.
func (q *queue) charge(running *job, ran time.Duration) (overtaken bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	running.used += ran
	use := q.useByAsker()
	return slices.ContainsFunc(q.jobs, func(rival *job) bool { return use.compare(rival, running, 1.5) < 0 })
}

func (q *queue) join(j *job) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	ofRank, ofAsker := 0, 0
	for _, other := range q.jobs {
		if other.asker.rank == j.asker.rank {
			ofRank++
		}
		if other.asker == j.asker {
			ofAsker++
		}
	}
	if ofRank >= placesPerRank || ofAsker >= placesPerAsker {
		return false
	}
	q.jobs = append(q.jobs, j)
	if q.running == nil {
		q.startNext()
	}
	return true
}

func (q *queue) leave(j *job) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.jobs = slices.DeleteFunc(q.jobs, func(other *job) bool { return other == j })
	if q.running == j {
		q.startNext()
	}
}

func (q *queue) yield() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.startNext()
}

func (q *queue) startNext() {
	if q.running = nil; len(q.jobs) > 0 {
		use := q.useByAsker()
		q.running = slices.MinFunc(q.jobs, func(a, b *job) int { return use.compare(a, b, 1) })
		q.running.turn <- struct{}{}
	}
}

// A usage holds how long each asker's unfinished jobs have run.
type usage map[identity]time.Duration

func (q *queue) useByAsker() usage {
	use := usage{}
	for _, j := range q.jobs {
		use[j.asker] += j.used
	}
	return use
}

// compare is negative if a goes before b even with its use multiplied by factor.
func (u usage) compare(a, b *job, factor float64) int {
	useA, useB := u[a.asker], u[b.asker]
	if a.asker == b.asker {
		useA, useB = a.used, b.used
	}
	return cmp.Or(cmp.Compare(a.asker.rank, b.asker.rank), cmp.Compare(factor*float64(useA), float64(useB)))
}
