package solve

import (
	"container/heap"
	"context"
	"math"
	"runtime/debug"
	"slices"
	"sync"
)

// logSearch is A* with the estimate weight·ln(groups), the quick search that
// martcl/nrk-former made known. The estimate can be too high, so the first
// solution that it finds need not be the shortest.
func logSearch(ctx context.Context, g *game, options Options) Solution {
	f := &frontier{
		visits: map[position]visit{g.start: {}},
		queue:  queue{{position: g.start}},
		room:   int((options.Memory - reservedMemory) / bytesPerVisit),
	}
	f.changed.L = &f.mu
	together(options.Threads, func(int) {
		defer f.end()
		f.work(ctx, g, options.Weight)
	})

	solution := Solution{Nodes: f.expanded, Memory: int64(len(f.visits)) * bytesPerVisit}
	if f.cleared() {
		solution.Moves = g.clicks(f.pathTo(0))
	} else {
		pairs := new(pairTables)
		g.fillPairs(pairs, options.Threads)
		solution.Moves = lastResort(g, pairs, g.start)
	}
	if solution.Memory > reservedMemory/4 {
		// Free the garbage now, or the next search's memory would come on top of it.
		f.visits, f.queue = nil, nil
		debug.FreeOSMemory()
	}
	return solution
}

// bytesPerVisit is the memory of a position in the map and the queue, with the garbage that their growth leaves.
const bytesPerVisit = 200

// A frontier is what the workers of a log search share.
type frontier struct {
	mu       sync.Mutex
	changed  sync.Cond
	visits   map[position]visit
	queue    queue
	room     int // the most visits that fit in memory
	expanded int64
	ended    bool
}

// A visit is the shortest known way to a position.
type visit struct {
	from  position
	depth int
}

func (f *frontier) work(ctx context.Context, g *game, weight float64) {
	var moves []move
	var groups []cells
	var found []lead
	for parent := (lead{}); ; {
		var ok bool
		if parent, ok = f.exchange(ctx, parent.position, found); !ok {
			return
		}
		found = found[:0]
		moves = g.moves(&whole, parent.position, moves[:0])
		for _, m := range moves {
			groups = g.view(&whole, m.after).groups(groups[:0])
			estimate := weight * math.Log(float64(max(len(groups), 1)))
			found = append(found, lead{m.after, parent.depth + 1, float32(float64(parent.depth+1) + estimate)})
		}
	}
}

// exchange queues the positions that a worker found one move after from, and returns the
// best lead for the worker to follow next. It reports false if the search is over.
func (f *frontier) exchange(ctx context.Context, from position, found []lead) (lead, bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, l := range found {
		if v, seen := f.visits[l.position]; !seen || int(l.depth) < v.depth {
			f.visits[l.position] = visit{from, int(l.depth)}
			heap.Push(&f.queue, l)
		}
	}
	f.changed.Broadcast()
	for !f.ended && !f.cleared() && len(f.visits) < f.room && ctx.Err() == nil {
		if len(f.queue) == 0 {
			// Every position can be cleared, so another worker is about to add more.
			f.changed.Wait()
		} else if l := heap.Pop(&f.queue).(lead); int(l.depth) == f.visits[l.position].depth {
			f.expanded++
			return l, true
		}
	}
	return lead{}, false
}

// end stops all workers once one has stopped, even if it panicked.
func (f *frontier) end() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.ended = true
	f.changed.Broadcast()
}

func (f *frontier) cleared() bool {
	_, ok := f.visits[0]
	return ok
}

func (f *frontier) pathTo(p position) []position {
	path := []position{p}
	for v := f.visits[p]; v.depth > 0; v = f.visits[v.from] {
		path = append(path, v.from)
	}
	slices.Reverse(path)
	return path
}

// A lead is a position that waits to be expanded.
type lead struct {
	position position
	depth    int32
	total    float32 // the depth plus the estimate
}

// A queue is a [heap.Interface] with the lowest total first.
type queue []lead

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].total < q[j].total }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(l any)        { *q = append(*q, l.(lead)) }
func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
