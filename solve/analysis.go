package solve

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"former/board"
)

// An Analysis answers questions about one board and its later positions, always by the exact search.
// It keeps its tables and all that it has proven, so each question makes the next question cheaper.
//
// A question whose context ends gives [ErrUnfinished], and loses next to
// nothing: asked again, it goes on from the bounds that were proven. A position that the
// board's columns cannot shrink to gives [ErrUnreachable].
//
// Its methods may be called from several goroutines, and take turns.
type Analysis struct {
	board   board.Board
	options Options
	limit   atomic.Int64
	held    atomic.Int64

	turn     sync.Mutex
	clearing *prover // nil until the first question
	reaching *prover // searches from the board to target, the last position that was judged
	target   board.Board
}

// NewAnalysis prepares to analyse b. It builds nothing until the first question, and fails
// only on bad options. Close the analysis to free its memory.
func NewAnalysis(b board.Board, options Options) (*Analysis, error) {
	options, err := options.complete()
	if err != nil {
		return nil, err
	}
	return newAnalysis(b, options), nil
}

func newAnalysis(b board.Board, options Options) *Analysis {
	a := &Analysis{board: b, options: options}
	a.SetLimit(options.Memory - reservedMemory)
	return a
}

// Board returns the board that the analysis starts from.
func (a *Analysis) Board() board.Board { return a.board }

// Memory returns the bytes that the analysis holds. It does not wait for a running question.
func (a *Analysis) Memory() int64 { return a.held.Load() }

// SetLimit sets the bytes that the analysis may grow to from the next question on, in
// place of the limit from [Options.Memory], so that several analyses can share one budget.
// It frees nothing. The first tables, about 3 MiB, are allocated whatever the limit, and
// so is a second set for [Analysis.ReachedIn] and [Analysis.Judge].
func (a *Analysis) SetLimit(bytes int64) { a.limit.Store(bytes) }

// Close frees all that the analysis holds, once any question has ended. A later
// question starts from nothing, and needs another Close.
func (a *Analysis) Close() {
	a.turn.Lock()
	defer a.turn.Unlock()
	a.clearing.close()
	a.reaching.close()
	a.clearing, a.reaching = nil, nil
	a.held.Store(0)
}

func (a *Analysis) bytes() int64 {
	return a.clearing.bytes() + a.reaching.bytes()
}

// ErrUnreachable means that no moves lead from a board to a position.
var ErrUnreachable = errors.New("the board cannot lead to that position")

// ask waits for any running question to end, and then puts a question about a position to the prover.
func ask[T any](a *Analysis, at board.Board, question func(*prover, position) (T, error)) (answer T, err error) {
	a.turn.Lock()
	defer a.turn.Unlock()
	defer func() { a.held.Store(a.bytes()) }()
	if a.clearing == nil {
		a.clearing = newProver(newGame(a.board, board.Board{}), a.options.Threads)
	}
	from, ok := a.clearing.game.position(at)
	if !ok {
		return answer, ErrUnreachable
	}
	a.clearing.limit = a.limit.Load() - a.bytes() + a.clearing.bytes()
	return question(a.clearing, from)
}

// Solve is like the function [Solve] for a position: when ctx ends it returns
// the best solution so far, which is not [Solution.Optimal].
func (a *Analysis) Solve(ctx context.Context, at board.Board) (Solution, error) {
	return ask(a, at, func(p *prover, from position) (Solution, error) {
		return replayed(at, p.solve(ctx, from, a.options.Progress))
	})
}

// Optimum returns the fewest moves that clear a position.
func (a *Analysis) Optimum(ctx context.Context, at board.Board) (int, error) {
	return ask(a, at, func(p *prover, from position) (int, error) { return p.fewestMoves(ctx, from, nil) })
}
