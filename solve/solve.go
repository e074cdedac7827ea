// Package solve finds the shortest way to clear a board, and proves that no
// shorter one exists.
//
// The proof is iterative-deepening A*, bounded by pattern databases that are
// made for each board. To read it from the bottom up: stack.go numbers the
// positions, window.go and link.go turn a few columns into a smaller puzzle,
// view.go and move.go list its moves, fill.go solves every such puzzle of two
// columns and triplefill.go of three, search.go solves those of four and the
// whole board, prover.go runs that on all threads, grow.go decides when it gets
// more tables, and exact.go raises the budget until a solution fits. An
// [Analysis] keeps all of that for further questions. The questions about every
// shortest game start in shortest.go.
//
// No shortcut can lose a solution:
//
//   - A half of the board gets its two tables of three columns only when its
//     search has taken as long as filling them will. They hold how much more a
//     position costs than its two pairs, cut off at 3, which only lowers the bound.
//   - An entry in the memo of proven bounds identifies its position exactly, and
//     losing an entry costs only time.
//   - A move that is ruled out is not tried again after another move if a column
//     lies between the two, since both orders give the same position.
//   - All threads search the same question. Each leaves until last a move that
//     another has claimed, and skips none.
//   - A beam search's solution is used only at a limit, and is called shortest
//     only if the bound has reached its length.
//
// The moves returned are the first that keep the optimum, in an order that depends
// only on the position (order.go). The fewest moves that reach a position are found by the
// same proof, with tables that hold the cost of reaching its stacks. Tables are
// filled with AVX2 on x86-64. Other processors, and the build tag purego, use
// plain Go that gives the same tables.
package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"

	"former/board"
)

// A Search is a way to look for a solution.
type Search string

// The values of Options.Search.
const (
	// Exact proves its solution shortest. Of several shortest solutions it always picks the
	// same, whatever the threads and memory.
	Exact Search = "exact"
	// Log is A* with the estimate Weight·ln(groups). It proves nothing, so its
	// LowerBound is 0.
	Log Search = "log"
)

// MinMemory is the least that Options.Memory may be.
const MinMemory = 32 << 20

const (
	// reservedMemory is the part of Options.Memory that is left to the rest of the program,
	// and to a search's temporary lists of moves.
	reservedMemory = 28 << 20
	maxThreads     = 256
)

// Options set a search's method and limits. The zero value is the exact search
// on every core, within 512 MiB.
type Options struct {
	Search  Search
	Weight  float64 // for Log: higher is faster and rougher; 0 means 4
	Threads int     // 0 means every core
	Memory  int64   // in bytes, of which 28 MiB are left to the rest of the program

	// Progress, if set, is called with each shorter solution and each higher bound in a long
	// exact search, one call at a time.
	Progress func(Solution)
}

// complete checks the options and fills in the defaults.
func (o Options) complete() (Options, error) {
	o.Search = cmp.Or(o.Search, Exact)
	o.Weight = cmp.Or(o.Weight, 4)
	o.Threads = min(cmp.Or(o.Threads, runtime.GOMAXPROCS(0)), maxThreads)
	o.Memory = cmp.Or(o.Memory, 512<<20)
	switch {
	case o.Search != Exact && o.Search != Log:
		return o, fmt.Errorf("there is no search %q: use %s or %s", o.Search, Exact, Log)
	case o.Weight < 0 || math.IsNaN(o.Weight) || math.IsInf(o.Weight, 0):
		return o, fmt.Errorf("the weight must be a positive number, not %v", o.Weight)
	case o.Threads < 0:
		return o, fmt.Errorf("the number of threads cannot be %d", o.Threads)
	case o.Memory < MinMemory:
		return o, fmt.Errorf("a search needs at least %d MiB of memory", MinMemory>>20)
	}
	return o, nil
}

// A Solution is a way to clear a board, and what is known of its length.
type Solution struct {
	Moves      []board.Cell
	LowerBound int // no solution has fewer moves

	Nodes  int64 // positions that the search expanded
	Memory int64 // the most bytes that the search's tables held
}

// Optimal reports whether the solution is proven shortest.
func (s Solution) Optimal() bool { return len(s.Moves) == s.LowerBound }

// ErrUnfinished means that a limit stopped a search before its answer was proven.
var ErrUnfinished = errors.New("the search reached its limit before it had a proof")

// Solve returns a solution for b, replayed to be sure that it clears the board.
// When ctx ends or memory runs short, it returns the best found so far, so it
// fails only on bad options.
func Solve(ctx context.Context, b board.Board, options Options) (Solution, error) {
	options, err := options.complete()
	if err != nil {
		return Solution{}, err
	}
	if options.Search == Log {
		return replayed(b, logSearch(ctx, newGame(b, board.Board{}), options))
	}
	a := newAnalysis(b, options)
	defer a.Close()
	return a.Solve(ctx, b)
}

func replayed(b board.Board, s Solution) (Solution, error) {
	if !b.ClearedBy(s.Moves) {
		return Solution{}, fmt.Errorf("solver fault: %v does not clear %v", s.Moves, b)
	}
	return s, nil
}
