package cli

import (
	"cmp"
	"context"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"former/config"
	"former/internal/coach"
	"former/solve"
)

const (
	// hardAfter is how long a board is searched beside others before it gets every thread.
	hardAfter = time.Second
	// leastTimeout leaves a hard board most of its time with every thread.
	leastTimeout = 5 * hardAfter
	// leastShare is the least memory that a worker is given, of which workerGarbage is not for tables.
	leastShare, workerGarbage = 32 << 20, 8 << 20
)

// A batch solves a list of boards in order. Most boards are too easy to keep several threads busy, so
// workers try the boards ahead side by side, each with a share of the threads and memory. If a try
// runs out of time, the workers pause, and that board is searched again with all of both.
type batch struct {
	ctx    context.Context
	cancel context.CancelFunc
	solver config.Solver

	tries    []chan try // one for each board that is left; nil if there are no workers
	workers  sync.WaitGroup
	capacity sync.RWMutex // read-locked by a try, and locked by a search that has every thread
}

// A try is what a worker found out about a board.
type try struct {
	solution solve.Solution
	finished bool // a stopped search may have a shortest solution too, but not always the same one
	spent    time.Duration
}

// startBatch starts on the inputs' boards. The caller must call [batch.stop].
func startBatch(ctx context.Context, inputs []input, solver config.Solver) *batch {
	b := &batch{solver: solver}
	b.ctx, b.cancel = context.WithCancel(ctx)
	shares := divide(solver, len(inputs))
	if shares == nil {
		return b
	}
	tries := make([]chan try, len(inputs))
	for i := range tries {
		tries[i] = make(chan try, 1)
	}
	b.tries = tries
	var taken atomic.Int64
	for _, share := range shares {
		b.workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(inputs); i = int(taken.Add(1)) - 1 {
				tries[i] <- b.try(inputs[i], share)
			}
		})
	}
	return b
}

// divide returns the limits of each worker's tries, or nil if the boards are to be solved one at a time.
func divide(solver config.Solver, boards int) (shares []config.Solver) {
	threads, memory := cmp.Or(solver.Threads, runtime.GOMAXPROCS(0)), solver.Memory-coach.ProgramMemory
	workers := int(min(int64(threads), int64(boards), memory/leastShare))
	// The log search's answer depends on its memory, and a short timeout has no time to spare for a try.
	if workers < 2 || solver.Search == solve.Log || solver.Timeout < leastTimeout {
		return nil
	}
	share := solver
	share.Memory = coach.ProgramMemory + memory/int64(workers) - workerGarbage
	share.Timeout = hardAfter
	for i := range workers {
		share.Threads = (threads + i) / workers
		shares = append(shares, share)
	}
	return shares
}

func (b *batch) try(in input, share config.Solver) try {
	b.capacity.RLock()
	defer b.capacity.RUnlock()
	if b.ctx.Err() != nil {
		return try{}
	}
	start := time.Now()
	ctx, cancel := context.WithTimeout(b.ctx, share.Timeout)
	defer cancel()
	solution, err := solve.Solve(ctx, in.board, share.Options()) // the search with every thread reports any error
	return try{solution, err == nil && ctx.Err() == nil, time.Since(start)}
}

// next returns the solution of in, which is the next of the batch's inputs.
func (b *batch) next(in input, progress func(solve.Solution)) (solve.Solution, error) {
	var first try
	if b.tries != nil {
		first, b.tries = <-b.tries[0], b.tries[1:]
	}
	if first.finished {
		return first.solution, nil
	}
	b.capacity.Lock()
	defer b.capacity.Unlock()
	if b.tries != nil {
		debug.FreeOSMemory() // the workers' garbage
	}
	ctx, cancel := context.WithTimeout(b.ctx, b.solver.Timeout-first.spent)
	defer cancel()
	options := b.solver.Options()
	options.Progress = func(s solve.Solution) { progress(first.improve(s)) }
	solution, err := solve.Solve(ctx, in.board, options)
	return first.improve(solution), err
}

// improve returns s, with the try's moves if they are fewer and the try's bound if it is higher.
func (t try) improve(s solve.Solution) solve.Solution {
	if t.solution.Moves != nil && len(t.solution.Moves) < len(s.Moves) {
		s.Moves = t.solution.Moves
	}
	s.LowerBound = max(s.LowerBound, t.solution.LowerBound)
	return s
}

// stop ends the tries, and waits until they have freed their memory.
func (b *batch) stop() {
	b.cancel()
	b.workers.Wait()
}
