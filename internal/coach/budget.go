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
	Files    int64 // for the picture files being received; each [queue.Rank] has this much
}

// ProgramMemory is what the program needs at rest. Package solve leaves that much of a search's memory unused.
const ProgramMemory = 28 * mib

// daemonBudget leaves the program more than it needs at rest, for connections,
// drawings and the garbage collector's slack.
func daemonBudget(total int64) Budget {
	const (
		leastTotal     = 64 * mib // any less would have no room for a screenshot
		phonePicture   = 28 * mib
		largestPicture = 256 * mib
	)
	total = max(total, leastTotal)
	work := total - ProgramMemory - (total-leastTotal)/8
	pictures := min(max(work/2, phonePicture), largestPicture)
	return Budget{Total: total, searches: work - pictures, Decoding: pictures * 3 / 4, Files: pictures / 8}
}

// commandBudget gives searches all the memory, since a command does one thing at a time,
// and sets no limit on decoding a picture.
func commandBudget(total int64) Budget {
	const largestFile = 20 * mib
	return Budget{Total: total, searches: total - ProgramMemory, Decoding: math.MaxInt64, Files: largestFile}
}

// searchLimit returns the bytes that one search may grow to. A player's search leaves half of
// the share, so that a search that it interrupts keeps its tables and need not start over.
func (b Budget) searchLimit(r queue.Rank) int64 {
	if r == queue.Operator || b.searches < 32*mib {
		return b.searches
	}
	return b.searches / 2
}

// LimitHeap makes the garbage collector keep the heap within what the searches leave of the budget.
// Without a limit, garbage grows as large as the picture being decoded. A lower GOMEMLIMIT is kept.
func (b Budget) LimitHeap() {
	const (
		code      = 16 * mib
		leastHeap = 40 * mib // with less, a busy daemon would do little but collect garbage
	)
	debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), max(b.Total-b.searches-code, leastHeap)))
}
