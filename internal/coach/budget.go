package coach

import (
	"math"
	"runtime/debug"

	"former/internal/coach/queue"
)

const mib = 1 << 20

// A Budget divides solver.memory. Pictures have a cap, and the searches get
// whatever the pictures and the program itself leave.
type Budget struct {
	Total    int64
	Pictures int64 // for the one picture that is being read, and the uploads that wait to be read
	searches int64 // for the running search and the kept analyses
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
	return Budget{Total: total, Pictures: pictures, searches: work - pictures}
}

// commandBudget gives searches all the memory, since a command does one thing at a time,
// and sets no cap on pictures.
func commandBudget(total int64) Budget {
	return Budget{Total: total, Pictures: math.MaxInt64, searches: total - ProgramMemory}
}

// searchLimit returns the bytes that one search may grow to. A player's search leaves half of
// the searches' memory, so that an interrupted search keeps its tables and need not start over.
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
