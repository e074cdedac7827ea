// Package queue shares work that needs every core fairly among those who ask for it.
package queue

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
	// timeSlice is how often the running job checks whether a waiting job should go first.
	timeSlice = 25 * time.Millisecond
	// MaxWait is how long after its arrival a job may still be waiting.
	MaxWait = 2 * time.Minute

	placesPerRank  = 256
	placesPerAsker = 8
)

// A Rank is a kind of asker. The lowest rank always goes first.
type Rank int

const (
	Operator Rank = iota // the daily solve, or the command line
	DiscordUser
	WebVisitor
)

// An Asker is whoever waits for a job: a user's id or a visitor's address, within a rank.
type Asker struct {
	Rank Rank
	ID   string
}

// A Queue runs one job at a time, so that each job has every core. The turn goes to the
// lowest rank, then to the asker whose jobs have run the least, and then to that asker's
// job that has run the least. So a quick question never waits for a slow question to end.
type Queue struct {
	Log *slog.Logger

	mu      sync.Mutex
	jobs    []*job // in order of arrival
	running *job
}

type job struct {
	asker Asker
	used  time.Duration
	turn  chan struct{} // gets a value when the job is to run
}

// Run calls work in the asker's turn. The context of work ends when the job has run
// for limit in all, or when another job overtakes the job. Work that fails after
// being overtaken is called again in the job's next turn.
func (q *Queue) Run(ctx context.Context, asker Asker, limit time.Duration, work func(context.Context) error) (err error) {
	j := &job{asker: asker, turn: make(chan struct{}, 1)}
	if !q.join(j) {
		return ErrBusy
	}
	defer q.leave(j)
	defer func() {
		if cause := recover(); cause != nil {
			q.Log.Error("recovered from a panic", "cause", cause, "stack", string(debug.Stack()))
			err = errors.New("an internal fault, which the log describes")
		}
	}()

	waiting, cancel := context.WithTimeoutCause(ctx, MaxWait, ErrBusy)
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

// await waits for the job's turn. A turn that has already come is taken even if ctx has
// ended, since a search that is stopped at once still gives a solution.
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

func (q *Queue) takeTurn(ctx context.Context, j *job, limit time.Duration, work func(context.Context) error) (overtaken bool, err error) {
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

// charge adds to the running job's time, and reports whether the job should yield. The job
// may run 1.5 times as long as a rival has, so that turns grow longer, and even work that
// must start over in each turn comes to an end.
func (q *Queue) charge(running *job, ran time.Duration) (overtaken bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	running.used += ran
	use := q.useByAsker()
	return slices.ContainsFunc(q.jobs, func(rival *job) bool { return use.compare(rival, running, 1.5) < 0 })
}

func (q *Queue) join(j *job) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	ofRank, ofAsker := 0, 0
	for _, other := range q.jobs {
		if other.asker.Rank == j.asker.Rank {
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

func (q *Queue) leave(j *job) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.jobs = slices.DeleteFunc(q.jobs, func(other *job) bool { return other == j })
	if q.running == j {
		q.startNext()
	}
}

func (q *Queue) yield() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.startNext()
}

func (q *Queue) startNext() {
	if q.running = nil; len(q.jobs) > 0 {
		use := q.useByAsker()
		q.running = slices.MinFunc(q.jobs, func(a, b *job) int { return use.compare(a, b, 1) })
		q.running.turn <- struct{}{}
	}
}

// A usage holds how long each asker's unfinished jobs have run.
type usage map[Asker]time.Duration

func (q *Queue) useByAsker() usage {
	use := usage{}
	for _, j := range q.jobs {
		use[j.asker] += j.used
	}
	return use
}

// compare is negative if job a goes before job b, even with a's running time multiplied by factor.
func (u usage) compare(a, b *job, factor float64) int {
	useA, useB := u[a.asker], u[b.asker]
	if a.asker == b.asker {
		useA, useB = a.used, b.used
	}
	return cmp.Or(cmp.Compare(a.asker.Rank, b.asker.Rank), cmp.Compare(factor*float64(useA), float64(useB)))
}
