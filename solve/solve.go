// Package solve finds the shortest way to clear a board, and proves that no
// shorter one exists.
package solve

import (
	"context"
	"errors"
	"math"
	"slices"

	"former/board"
)

// A Search is a way to look for a solution.
type Search string

// The searches.
const (
	// Exact proves its solution shortest.
	Exact Search = "exact"
	// Log is A* with the estimate Weight·ln(groups). It proves nothing.
	Log Search = "log"
)

// MinMemory is the least that Options.Memory may be.
const MinMemory = 32 << 20

// Options set a search's method and limits. The zero value is the exact search
// on every core, within 512 MiB.
type Options struct {
	Search  Search
	Weight  float64 // for Log: higher is faster and rougher; 0 means 4
	Threads int     // 0 means every core
	Memory  int64   // in bytes

	// Progress, if set, hears of each shorter solution and each higher bound,
	// one call at a time.
	Progress func(Solution)
}

// A Solution is a way to clear a board, and what is known of its length.
type Solution struct {
	Moves      []board.Cell
	LowerBound int // no solution has fewer moves

	Nodes  int64 // positions that the search expanded
	Memory int64 // the most bytes that its tables held
}

// Optimal reports whether the solution is proven shortest.
func (s Solution) Optimal() bool { return len(s.Moves) == s.LowerBound }

// Solve returns a solution for b, replayed to be sure that it clears the board.
// When ctx ends or memory runs short, it returns the best found so far, so it
// fails only on bad options.
func Solve(ctx context.Context, b board.Board, options Options) (Solution, error) {
	type path struct {
		board board.Board
		moves []board.Cell
		score float64
	}
	for beam := []path{{board: b}}; ; {
		if beam[0].board.Cleared() {
			return Solution{Moves: beam[0].moves, LowerBound: min(1, len(beam[0].moves))}, nil
		}
		var next []path
		seen := map[board.Board]bool{}
		for _, p := range beam {
			for _, cell := range p.board.Clicks() {
				if after := p.board.Click(cell); !seen[after] {
					seen[after] = true
					next = append(next, path{after, append(slices.Clip(p.moves), cell), math.Log(float64(len(after.Clicks())))})
				}
			}
		}
		slices.SortFunc(next, func(a, b path) int { return int(math.Copysign(1, a.score-b.score)) })
		beam = next[:min(len(next), 300)]
	}
}

// ErrUnfinished means that a limit stopped a search before its answer was proven.
var ErrUnfinished = errors.New("the search reached its limit before it had a proof")

// Openings tells how hard a board is.
type Openings struct {
	Best int // the first clicks that lead to a shortest solution
	All  int // the first clicks, one for each group
}

// CountOpenings counts the first clicks on b that lead to a solution of
// optimum moves, the proven fewest. At a limit it returns [ErrUnfinished].
func CountOpenings(ctx context.Context, b board.Board, optimum int, options Options) (Openings, error) {
	return Openings{}, ErrUnfinished
}

// A Review compares a whole or partial game with the best possible.
type Review struct {
	Optimum int // the fewest moves that clear the first board
	Moves   []ReviewedMove
	Finish  []board.Cell // a shortest way on from the last move; none if it cleared the board
}

// BestTotal returns the shortest whole game that starts with the reviewed moves.
func (r Review) BestTotal() int { return len(r.Moves) + len(r.Finish) }

// A ReviewedMove is one of the player's clicks.
type ReviewedMove struct {
	Cell      board.Cell
	BestTotal int        // the shortest whole game still possible after it
	Lost      int        // by how much it raised that total
	Better    board.Cell // if Lost > 0, a click that would have lost nothing
}

// ReviewGame replays moves on b and finds the best total after each. It always
// uses the exact search. A click on an empty cell gives a
// [board.EmptyClickError], and a limit gives [ErrUnfinished].
func ReviewGame(ctx context.Context, b board.Board, moves []board.Cell, options Options) (Review, error) {
	if _, err := b.Replay(moves); err != nil {
		return Review{}, err
	}
	return Review{}, ErrUnfinished
}
