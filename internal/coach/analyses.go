package coach

import (
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"former/board"
	"former/solve"
)

const maxAnalyses = 32

// whenIdle gives the memory that the analyses may keep after a time with no search.
var whenIdle = []struct {
	after  time.Duration
	memory int64
}{{10 * time.Second, 16 * mib}, {15 * time.Minute, 0}}

// analyses caches what is known of recent boards. A second question about a game is then
// nearly free, and a search that lost its turn in the queue can resume.
type analyses struct {
	options solve.Options
	memory  int64 // the limit for the kept analyses and the analysis in use together

	mu   sync.Mutex
	kept []*solve.Analysis // least recently used first
	idle []*time.Timer
}

// use calls question with the analysis of b, which may grow to limit bytes. Only the
// queue's running job may call use.
func (k *analyses) use(b board.Board, limit int64, question func(*solve.Analysis) error) error {
	a, err := k.take(b, limit)
	if err != nil {
		return err
	}
	returned := false
	defer func() {
		if !returned { // after a panic, the analysis's tables cannot be trusted
			a.Close()
		}
		k.keep(a)
	}()
	err = question(a)
	returned = true
	return err
}

func (k *analyses) take(b board.Board, limit int64) (a *solve.Analysis, err error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if i := slices.IndexFunc(k.kept, func(a *solve.Analysis) bool { return a.Board() == b }); i >= 0 {
		a = k.kept[i]
		k.kept = slices.Delete(k.kept, i, i+1)
	} else if a, err = solve.NewAnalysis(b, k.options); err != nil {
		return nil, err
	}
	for _, timer := range k.idle {
		timer.Stop()
	}
	a.SetLimit(limit)
	k.shrink(k.memory - max(limit, a.Memory()))
	return a, nil
}

func (k *analyses) keep(a *solve.Analysis) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.kept, k.idle = append(k.kept, a), nil
	for _, idle := range whenIdle {
		k.idle = append(k.idle, time.AfterFunc(idle.after, func() {
			k.mu.Lock()
			k.shrink(idle.memory)
			k.mu.Unlock()
			debug.FreeOSMemory()
		}))
	}
}

// shrink keeps the most recently used analyses that fit in memory bytes, and closes the others.
func (k *analyses) shrink(memory int64) {
	var fitting []*solve.Analysis
	for _, a := range slices.Backward(k.kept) {
		if a.Memory() > memory || len(fitting) == maxAnalyses-1 {
			a.Close()
			continue
		}
		memory -= a.Memory()
		fitting = append(fitting, a)
	}
	slices.Reverse(fitting)
	k.kept = fitting
}
