package solve

import (
	"context"
	"errors"
	"iter"
	"slices"
)

// The questions in count.go, joins.go and way.go are about every shortest game from a position. Each
// is answered by one thread that goes through the moves that keep the optimum, with the functions here.

// ErrTooMany means that a question about every shortest game needs more memory than it may take.
var ErrTooMany = errors.New("there are too many shortest games to go through within the memory limit")

// bytesPerNote is the most memory that a question about every shortest game takes for each position that it remembers.
const bytesPerNote = 128

// alone calls question on one thread, and again after each halt, with the cost of a shortest game from a position.
// The question reports a halt as [ErrUnfinished]. Its notes are dropped at the end, and only the memo keeps its proofs.
func (p *prover) alone(ctx context.Context, from position, question func(s *searcher, budget int) error) error {
	optimum, err := p.fewestMoves(ctx, from, nil)
	if err != nil {
		return err
	}
	defer func() { p.notes = 0 }()
	var failure error
	if err := p.run(ctx, 1, func(s *searcher) bool {
		p.roomForNotes = p.notes + (p.limit-p.bytes())/bytesPerNote
		failure = question(s, optimum*moveCost)
		return !errors.Is(failure, ErrUnfinished)
	}); err != nil {
		return err
	}
	return failure
}

// note takes the memory for one more note, or gives [ErrTooMany].
func (p *prover) note() error {
	if p.notes++; p.notes > p.roomForNotes {
		return ErrTooMany
	}
	return nil
}

// exceeds reports whether it is proven, without trying any move of the whole board, that p costs more than budget.
func (s *searcher) exceeds(p position, budget int) bool {
	known := s.recall(&whole, p)
	return known.low > budget || known.high > budget && s.halvesBound(p, budget) > budget
}

// fits searches for a game from p within budget.
func (s *searcher) fits(p position, budget int, out ruledOut) (bool, error) {
	answer := s.search(&whole, p, budget, out)
	if !answer.settles(budget) {
		return false, ErrUnfinished
	}
	return answer.high <= budget, nil
}

// mayFit yields each move from p that no bound rules out, with what is ruled out after that move. The caller adds
// each move that fits the budget to best. The least promising move comes first, since unusual games tell the most.
func (s *searcher) mayFit(p position, budget int, out ruledOut, best *cells) iter.Seq2[move, ruledOut] {
	return func(yield func(move, ruledOut) bool) {
		s.count(&whole)
		base := len(s.open)
		s.listCandidates(&whole, p, budget, out)
		byRank(s.open[base:])
		slices.Reverse(s.open[base:])
		for i := base; i < len(s.open); i++ {
			s.memo.prefetch(whole.key(s.open[i].after))
		}
		for i := base; i < len(s.open); i++ {
			next := stillOut(s.open[i], s.open[i+1:], budget+moveCost)
			if next.tiles &^= *best; !yield(s.open[i].move, next) {
				break
			}
		}
		s.open = s.open[:base]
	}
}

// learn tells the memo whether p costs exactly budget, or more, given that p costs no less.
func (s *searcher) learn(p position, budget int, fits bool) {
	if fits {
		s.memo.put(whole.key(p), span{budget, budget})
	} else {
		s.memo.put(whole.key(p), span{budget + moveCost, unknown})
	}
}
