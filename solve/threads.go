package solve

import (
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// together runs work on some threads, of which the caller's is number 0. It returns only
// when all threads have ended, even in a panic, so that no memory is freed while in use.
// Another thread's panic is then raised again in the caller, with its stack.
func together(threads int, work func(thread int)) {
	var others sync.WaitGroup
	var failure atomic.Pointer[error]
	defer func() {
		others.Wait()
		if err := failure.Load(); err != nil {
			panic(*err)
		}
	}()
	for thread := 1; thread < threads; thread++ {
		others.Go(func() {
			defer func() {
				if value := recover(); value != nil {
					failure.CompareAndSwap(nil, new(fmt.Errorf("%v\n\nin a solver thread:\n%s", value, debug.Stack())))
				}
			}()
			work(thread)
		})
	}
	work(0)
}

// share deals out jobs, numbered from 0, to whichever thread is free.
func share(threads, jobs int, work func(thread, job int)) {
	var taken atomic.Int64
	together(min(threads, jobs), func(thread int) {
		for job := int(taken.Add(1)) - 1; job < jobs; job = int(taken.Add(1)) - 1 {
			work(thread, job)
		}
	})
}
