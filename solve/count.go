package solve

import (
	"cmp"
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
		optimum, err := p.fewestMoves(ctx, from, nil)
		if err != nil {
			return nil, err
		}
		// Only one thread counts, so all threads first rule out the first clicks that lose a move.
		if _, err := p.openings(ctx, from, optimum); err != nil {
			return nil, err
		}
		if p.counts == nil {
			p.counts = map[position]count{0: {low: 1}}
		}
		var games count
		var failure error
		err = p.run(ctx, 1, func(s *searcher) bool {
			room := (p.limit - p.bytes()) / bytesPerCount
			games, failure = s.countGames(from, optimum*moveCost, ruledOut{low: unknown}, len(p.counts)+int(room))
			return !errors.Is(failure, ErrUnfinished)
		})
		if err = cmp.Or(err, failure); err != nil {
			return nil, err
		}
		n := new(big.Int).SetUint64(games.high)
		return n.Lsh(n, 64).Add(n, new(big.Int).SetUint64(games.low)), nil
	})
}

// A count is a number of games, in 128 bits.
type count struct{ high, low uint64 }

// bytesPerCount is the memory of one entry of prover.counts, just after the map has grown.
const bytesPerCount = 64

func (c count) plus(other count) (sum count, ok bool) {
	var carry uint64
	sum.low, carry = bits.Add64(c.low, other.low, 0)
	sum.high, carry = bits.Add64(c.high, other.high, carry)
	return sum, carry == 0
}

// countGames returns the number of games from p that cost budget, given that no game costs
// less. Unlike search, it goes on after the first solution. It remembers the count of each
// position on a shortest game, for up to maxCounts positions.
func (s *searcher) countGames(p position, budget int, out ruledOut, maxCounts int) (sum count, err error) {
	if known := s.recall(&whole, p); known.low > budget || known.high > budget && s.halvesBound(p, budget) > budget {
		return count{}, nil
	}
	if sum, counted := s.counts[p]; counted {
		return sum, nil
	}
	if s.halted.Load() {
		return count{}, ErrUnfinished
	}
	s.count(&whole)

	base := len(s.open)
	defer func() { s.open = s.open[:base] }()
	s.listCandidates(&whole, p, budget, out)
	for i := base; i < len(s.open); i++ {
		s.memo.prefetch(whole.key(s.open[i].after))
	}
	var best cells // the groups that keep the optimum
	for i := base; i < len(s.open); i++ {
		c := s.open[i]
		next := stillOut(c, s.open[i+1:], budget+1)
		next.tiles &^= best
		games, err := s.countGames(c.after, budget-moveCost, next, maxCounts)
		if err != nil {
			return count{}, err
		}
		if games != (count{}) {
			best |= c.group
		}
		var ok bool
		if sum, ok = sum.plus(games); !ok {
			return count{}, ErrTooMany
		}
	}
	if best == 0 {
		s.memo.put(whole.key(p), span{budget + moveCost, unknown})
		return sum, nil
	}
	if len(s.counts) >= maxCounts {
		return count{}, ErrTooMany
	}
	s.memo.put(whole.key(p), span{budget, budget})
	s.counts[p] = sum
	return sum, nil
}
