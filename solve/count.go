package solve

import (
	"context"
	"errors"
	"math/big"
	"math/bits"

	"former/board"
)

// ErrTooMany means that a count of games needs more memory than it may take.
var ErrTooMany = errors.New("there are too many shortest games to count within the memory limit")

// Count returns the number of shortest games from a position. A game is a
// sequence of groups, so two orders of the same groups are two games. At a limit
// it gives no number, but [ErrUnfinished] or [ErrTooMany].
func (a *Analysis) Count(ctx context.Context, at board.Board) (*big.Int, error) {
	return ask(a, at, func(p *prover, from position) (*big.Int, error) {
		optimum, err := p.fewestMoves(ctx, from, func(int) {})
		if err != nil {
			return nil, err
		}
		if a.counts == nil {
			a.counts = map[position]count{0: {low: 1}}
		}
		n, err := a.count(ctx, from, optimum)
		if err != nil {
			return nil, err
		}
		games := new(big.Int).SetUint64(n.high)
		return games.Lsh(games, 64).Add(games, new(big.Int).SetUint64(n.low)), nil
	})
}

type count struct{ high, low uint64 }

const bytesPerCount = 64

func (a *Analysis) count(ctx context.Context, from position, length int) (count, error) {
	sum, known := a.counts[from]
	if known {
		return sum, nil
	}
	p := a.clearing
	for _, m := range p.ranked(from, length) {
		if ok, err := p.clears(ctx, m.after, length-1); err != nil {
			return count{}, err
		} else if !ok {
			continue
		}
		n, err := a.count(ctx, m.after, length-1)
		if err != nil {
			return count{}, err
		}
		var carry uint64
		sum.low, carry = bits.Add64(sum.low, n.low, 0)
		if sum.high, carry = bits.Add64(sum.high, n.high, carry); carry != 0 {
			return count{}, ErrTooMany
		}
	}
	if a.bytes() > a.limit.Load() {
		return count{}, ErrTooMany
	}
	a.counts[from] = sum
	return sum, nil
}
