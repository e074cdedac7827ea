package solve

import (
	"context"
	"math/big"
	"math/bits"

	"former/board"
)

// Count returns the number of shortest games from a position. A game is a
// sequence of groups, so two orders of the same groups are two games. At a limit
// it gives no number, but [ErrUnfinished] or [ErrTooMany].
func (a *Analysis) Count(ctx context.Context, at board.Board) (*big.Int, error) {
	return ask(a, at, func(p *prover, from position) (*big.Int, error) {
		// Only one thread counts, so all threads first rule out the first clicks that lose a move.
		if _, err := p.openings(ctx, from); err != nil {
			return nil, err
		}
		var games count
		known := map[position]counted{0: {games: count{low: 1}}}
		err := p.alone(ctx, from, func(s *searcher, budget int) (err error) {
			games, err = s.countGames(from, budget, ruledOut{low: unknown}, known)
			return err
		})
		if err != nil {
			return nil, err
		}
		n := new(big.Int).SetUint64(games.high)
		return n.Lsh(n, 64).Add(n, new(big.Int).SetUint64(games.low)), nil
	})
}

// A count is a number of games, in 128 bits.
type count struct{ high, low uint64 }

func (c count) plus(other count) (sum count, ok bool) {
	var carry uint64
	sum.low, carry = bits.Add64(c.low, other.low, 0)
	sum.high, carry = bits.Add64(c.high, other.high, carry)
	return sum, carry == 0
}

// counted is the number of a position's shortest games, and their cost. A longer way
// may lead to the same position, and must not be given those games.
type counted struct {
	games count
	cost  int
}

// countGames returns the number of games from p that cost budget, given that no game costs less.
func (s *searcher) countGames(p position, budget int, out ruledOut, known map[position]counted) (sum count, err error) {
	if s.exceeds(p, budget) {
		return count{}, nil
	}
	if c, ok := known[p]; ok && c.cost == budget {
		return c.games, nil
	}
	if s.halted.Load() {
		return count{}, ErrUnfinished
	}
	var best cells
	for m, next := range s.mayFit(p, budget, out, &best) {
		games, err := s.countGames(m.after, budget-moveCost, next, known)
		if err != nil {
			return count{}, err
		}
		if games != (count{}) {
			best |= m.group
		}
		var ok bool
		if sum, ok = sum.plus(games); !ok {
			return count{}, ErrTooMany
		}
	}
	if s.learn(p, budget, best != 0); best == 0 {
		return count{}, nil
	}
	known[p] = counted{sum, budget}
	return sum, s.note()
}
