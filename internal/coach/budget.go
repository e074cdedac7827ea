package coach

import (
	"math"
	"runtime/debug"

	"former/internal/coach/queue"
)

const mib = 1 << 20

// A Budget divides solver.memory into fixed shares, so that no kind of work
// waits for another's memory. What is left over is for the program itself.
type Budget struct {
	Total    int64
	searches int64 // the running search and the kept analyses
	Decoding int64 // one picture at a time
	Files    int64 // pictures on their way in: this much for each rank
}

// programMemory is what the program needs at rest.
const programMemory = 28 * mib

// daemonBudget leaves the program more than it needs at rest, for connections,
// drawings and the garbage collector's slack.
func daemonBudget(total int64) Budget {
	const (
		leastTotal     = 64 * mib // any less would have no room for a screenshot
		phonePicture   = 28 * mib
		largestPicture = 256 * mib
	)
	total = max(total, leastTotal)
	work := total - programMemory - (total-leastTotal)/8
	pictures := min(max(work/2, phonePicture), largestPicture)
	return Budget{Total: total, searches: work - pictures, Decoding: pictures * 3 / 4, Files: pictures / 8}
}

// commandBudget has no shares, since a command does one thing at a time. A
// command refuses no picture for its pixels.
func commandBudget(total int64) Budget {
	const largestFile = 20 * mib
	return Budget{Total: total, searches: total - programMemory, Decoding: math.MaxInt64, Files: largestFile}
}

// searchLimit returns what one search may grow to. A request leaves half, so
// that the search that it overtook need not start over.
func (b Budget) searchLimit(r queue.Rank) int64 {
	if r == queue.Operator || b.searches < 32*mib {
		return b.searches
	}
	return b.searches / 2
}

// LimitHeap makes the garbage collector keep the whole process within what the
// searches leave of the budget. Left alone, it lets garbage grow as large as the
// picture being decoded. A lower GOMEMLIMIT stands.
func (b Budget) LimitHeap() {
	const (
		code      = 16 * mib
		leastHeap = 40 * mib // below it, a busy daemon would do little but collect
	)
	debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), max(b.Total-b.searches-code, leastHeap)))
}
