package puzzles

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// queueLength counts the request being solved and those that wait.
	queueLength = 16
	// patience is the longest that a request waits for its turn.
	patience = 2 * time.Minute
)

// A queue lets one search run at a time. Each then has every core and the
// whole memory budget, and together they cannot exceed it.
type queue struct {
	limit  time.Duration
	places *semaphore.Weighted
	turn   *semaphore.Weighted // first come, first served, among requests
	solver sync.Mutex          // held by the search that is running

	mu        sync.Mutex
	seized    chan struct{}      // while the daily solve waits or runs; closed after
	interrupt context.CancelFunc // stops the latest request's search
}

func newQueue(limit time.Duration) *queue {
	return &queue{
		limit:     limit,
		places:    semaphore.NewWeighted(queueLength),
		turn:      semaphore.NewWeighted(1),
		interrupt: func() {},
	}
}

// seize takes the solver from any request, which starts over after release.
// Daily solves come one at a time.
func (q *queue) seize() (release func()) {
	seized := make(chan struct{})
	q.mu.Lock()
	q.seized = seized
	q.interrupt()
	q.mu.Unlock()

	q.solver.Lock()
	return func() {
		debug.FreeOSMemory()
		q.solver.Unlock()
		q.mu.Lock()
		defer q.mu.Unlock()
		q.seized = nil
		close(seized)
	}
}

// request runs search when its turn comes, within the queue's time limit.
func request[T any](ctx context.Context, q *queue, search func(context.Context) (T, error)) (result T, err error) {
	var none T
	if !q.places.TryAcquire(1) {
		return none, ErrBusy
	}
	defer q.places.Release(1)

	waiting, cancel := context.WithTimeoutCause(ctx, patience, ErrBusy)
	defer cancel()
	if q.turn.Acquire(waiting, 1) != nil {
		return none, context.Cause(waiting)
	}
	defer q.turn.Release(1)

	for {
		seized := q.try(ctx, func(ctx context.Context) { result, err = search(ctx) })
		if ctx.Err() != nil {
			return none, ctx.Err()
		}
		if seized == nil {
			return result, err
		}
		select {
		case <-seized:
		case <-waiting.Done():
			return none, context.Cause(waiting)
		}
	}
}

// try runs search, unless the daily solve has the solver or takes it meanwhile:
// then it returns a channel to wait on before trying again.
func (q *queue) try(ctx context.Context, search func(context.Context)) <-chan struct{} {
	ctx, interrupt := context.WithCancel(ctx)
	defer interrupt()

	q.mu.Lock()
	if seized := q.seized; seized != nil {
		q.mu.Unlock()
		return seized
	}
	q.interrupt = interrupt
	q.solver.Lock() // free: it is this request's turn, and nothing has seized it
	q.mu.Unlock()
	defer q.solver.Unlock()
	defer debug.FreeOSMemory()

	limited, cancel := context.WithTimeout(ctx, q.limit)
	defer cancel()
	search(limited)

	q.mu.Lock()
	defer q.mu.Unlock()
	return q.seized
}

// flights makes identical requests share one search, which ends early only
// when all of them have left.
type flights[K comparable, V any] struct {
	mu     sync.Mutex
	flying map[K]*flight[V]
}

type flight[V any] struct {
	waiters int
	cancel  context.CancelFunc
	done    chan struct{}
	result  V
	err     error
}

func (fs *flights[K, V]) join(ctx context.Context, key K, search func(context.Context) (V, error)) (V, error) {
	fs.mu.Lock()
	f := fs.flying[key]
	if f == nil {
		f = fly(context.WithoutCancel(ctx), search)
		if fs.flying == nil {
			fs.flying = map[K]*flight[V]{}
		}
		fs.flying[key] = f
	}
	f.waiters++
	fs.mu.Unlock()

	defer func() {
		fs.mu.Lock()
		defer fs.mu.Unlock()
		if f.waiters--; f.waiters == 0 {
			f.cancel()
			delete(fs.flying, key)
		}
	}()
	select {
	case <-f.done:
		return f.result, f.err
	case <-ctx.Done():
		return *new(V), ctx.Err()
	}
}

func fly[V any](ctx context.Context, search func(context.Context) (V, error)) *flight[V] {
	ctx, cancel := context.WithCancel(ctx)
	f := &flight[V]{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(f.done)
		// This goroutine is out of reach of the caller's own recovery.
		defer func() {
			if cause := recover(); cause != nil {
				f.err = fmt.Errorf("the search panicked: %v", cause)
			}
		}()
		f.result, f.err = search(ctx)
	}()
	return f
}
