package solve

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"former/board"
)

// A prover answers questions about the positions of one game, and keeps what it proves for later questions.
//
// All its threads search the same question, and share what they prove through the memo. A thread passes over
// a move that another thread has claimed, and comes back to that move last, when the answer is usually known.
type prover struct {
	game    *game
	first   *firstTables
	pairs   *pairTables
	order   *orderTables
	triples tripleTables
	memo    memo
	team    []*searcher

	inOrder          bool // the question is for the solution to return
	limit, peakBytes int64
	spares           map[position][]board.Cell

	// The positions that a question about every shortest game remembers, and how many it may.
	notes, roomForNotes int64

	// The threads pause whenever the count of nodes has grown fourfold, so that the memo can
	// grow, and so that one thread can call meanwhile before it searches again. They also
	// pause when a triple table may be due.
	nextGrowth, nextTriple int64
	meanwhile              func(nodes int64)

	haltAt int64 // the count of nodes that halts the present run
	halted atomic.Bool

	_       [64]byte // keeps the often written fields below out of the cache line above
	counted atomic.Int64
	claims  [1 << claimBits]atomic.Uint64
}

const (
	claimBits = 10
	// Below this budget a search is over too soon to be worth a claim.
	minClaimBudget = 5 * moveCost
	// Threads count their nodes in batches. The first thread searches one batch
	// alone, since most questions take less time than waking the others.
	batch       = 128
	firstGrowth = 1 << 13
)

// firstTables are what every prover starts with.
type firstTables struct {
	pairs   pairTables
	buckets [minBuckets]bucket
}

// spareTables recycles firstTables, since allocating them would take a fifth of a typical board's time.
var spareTables = sync.Pool{New: func() any { return new(firstTables) }}

func newProver(g *game, threads int) *prover {
	first := spareTables.Get().(*firstTables)
	clear(first.buckets[:])
	p := &prover{
		game: g, first: first, pairs: &first.pairs, order: g.fillPairs(&first.pairs, threads), memo: memo{first.buckets[:]},
		spares: map[position][]board.Cell{}, nextGrowth: firstGrowth,
	}
	p.peakBytes = p.bytes()
	for range threads {
		p.team = append(p.team, &searcher{prover: p})
	}
	return p
}

func (p *prover) close() {
	if p == nil {
		return
	}
	p.memo.free()
	for _, t := range p.triples {
		release(t.excesses)
	}
	spareTables.Put(p.first)
}

// clears reports whether some solution from a position takes at most the given
// number of moves. Its only error is [ErrUnfinished].
func (p *prover) clears(ctx context.Context, from position, moves int) (bool, error) {
	budget := moves * moveCost
	var fits atomic.Bool
	err := p.run(ctx, len(p.team), func(s *searcher) bool {
		answer := s.decide(&whole, from, budget)
		if answer.high <= budget {
			fits.Store(true)
		}
		return answer.settles(budget)
	})
	return fits.Load(), err
}

// run calls try on some threads until a call reports that the search is done. A search
// that is halted is tried again, and the memo soon brings it back to where it was.
func (p *prover) run(ctx context.Context, threads int, try func(*searcher) (done bool)) error {
	defer context.AfterFunc(ctx, func() { p.halted.Store(true) })()
	var done atomic.Bool
	for active := 1; !done.Load(); active = threads {
		p.halted.Store(false)
		if ctx.Err() != nil {
			return ErrUnfinished
		}
		nodes := p.counted.Load()
		if nodes >= p.nextTriple {
			p.nextTriple = nodes + max(p.buildTriples(), nodes/8)
		}
		grows := nodes >= p.nextGrowth
		if grows {
			p.nextGrowth = 4 * nodes
			p.growMemo(p.nextGrowth)
		}
		p.haltAt = min(p.nextGrowth, p.nextTriple)
		if active < threads {
			p.haltAt = nodes + 2*batch
		}
		together(active, func(i int) {
			defer p.halted.Store(true)
			if i == 0 && grows && p.meanwhile != nil {
				p.meanwhile(nodes)
			}
			if try(p.team[i]) {
				done.Store(true)
			}
		})
	}
	return nil
}

// nodes returns the number of positions expanded. No thread may be searching.
func (p *prover) nodes() (sum int64) {
	for _, s := range p.team {
		sum += s.expanded
	}
	return sum
}

// count records that s expands a position.
func (s *searcher) count(w *window) {
	if w != &whole {
		s.inHalves[w.first/middle]++
	}
	if s.expanded++; s.expanded%batch != 0 {
		return
	}
	if s.counted.Add(batch) >= s.haltAt {
		s.halted.Store(true)
	}
	if runtime.GOARCH == "wasm" { // where nothing interrupts a goroutine, so a context's timer would never fire
		runtime.Gosched()
	}
}

// claim reports whether s is the first thread to search a position, as far as the table of
// claims remembers. A wrong answer only changes the order of moves.
func (s *searcher) claim(k key, budget int) bool {
	if len(s.team) == 1 || budget < minClaimBudget {
		return true
	}
	mark := uint64(k) + uint64(budget)
	slot := &s.claims[k>>(64-claimBits)]
	if slot.Load() == mark {
		return false
	}
	slot.Store(mark)
	return true
}
