package coach

import (
	"fmt"
	"math"
	"runtime/debug"

	"former/internal/reading/screenshot"
)

const mib = 1 << 20

// A budget divides solver.memory into fixed shares, so that no kind of work
// waits for another's memory. What is left over is for the program itself.
type budget struct {
	total    int64
	searches int64 // the running search and the kept analyses
	decoding int64 // one picture at a time
	files    int64 // pictures on their way in: this much for each rank
}

// programMemory is what the program needs at rest.
const programMemory = 28 * mib

// daemonBudget leaves the program more than it needs at rest, for connections,
// drawings and the garbage collector's slack.
func daemonBudget(total int64) budget {
	const (
		leastTotal     = 64 * mib // any less would have no room for a screenshot
		phonePicture   = 28 * mib
		largestPicture = 256 * mib
	)
	total = max(total, leastTotal)
	work := total - programMemory - (total-leastTotal)/8
	pictures := min(max(work/2, phonePicture), largestPicture)
	return budget{total: total, searches: work - pictures, decoding: pictures * 3 / 4, files: pictures / 8}
}

// commandBudget has no shares, since a command does one thing at a time. It
// refuses no picture that can be read, as the released commands did not.
func commandBudget(total int64) budget {
	return budget{total: total, searches: total - programMemory, decoding: math.MaxInt64, files: screenshot.MaxBytes}
}

// searchLimit returns what one search may grow to. A request leaves half, so
// that the search that it overtook need not start over.
func (b budget) searchLimit(r rank) int64 {
	if r == operator || b.searches < 32*mib {
		return b.searches
	}
	return b.searches / 2
}

// LimitHeap makes the garbage collector keep the whole process within what the
// searches leave of the budget. Left alone, it lets garbage grow as large as the
// picture being decoded. A lower GOMEMLIMIT stands.
func (s *Service) LimitHeap() {
	const (
		code      = 16 * mib
		leastHeap = 40 * mib // below it, a busy daemon would do little but collect
	)
	debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), max(s.budget.total-s.budget.searches-code, leastHeap)))
}

// A MemoryError means that a picture is too large for the memory budget.
type MemoryError struct {
	Need   int64 // the bytes of the file or of its pixels
	Budget int64 // solver.memory, of which pictures have a share
}

func (e *MemoryError) Error() string {
	return fmt.Sprintf("the picture needs %d MiB, more than a memory budget of %d MiB leaves for it; crop it, or raise solver.memory",
		(e.Need+mib-1)/mib, e.Budget/mib)
}
