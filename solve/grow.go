package solve

import (
	"math"
	"unsafe"
)

// A prover starts small, and takes more memory as its work grows. The functions here run while no thread
// is searching. If the limit or the system refuses memory, the prover goes on without that memory.

// bytes returns the memory that the prover holds.
func (p *prover) bytes() int64 {
	if p == nil {
		return 0
	}
	sum := int64(unsafe.Sizeof(*p.first)) + p.notes*bytesPerNote
	if len(p.memo.buckets) > minBuckets {
		sum += p.memo.bytes()
	}
	for _, stacks := range p.game.stacks {
		sum += int64(len(stacks)) * bytesPerStack
	}
	for _, t := range p.order {
		sum += int64(len(t.costs))
	}
	for _, t := range p.triples {
		sum += allocated(len(t.excesses))
	}
	return sum
}

// bytesPerStack is the memory of a stack, with its share of the shapes and links.
const bytesPerStack = 512

// growMemo makes room for some number of entries.
func (p *prover) growMemo(entries int64) {
	size := min(entries/2*bucketBytes, p.limit-p.bytes())
	buckets := int64(wholePages(int(size))) / bucketBytes
	if buckets < int64(len(p.memo.buckets))*3/2 { // not worth the copying
		return
	}
	if larger, ok := p.memo.grown(int(buckets), len(p.team)); ok {
		p.peakBytes = max(p.peakBytes, p.bytes()+larger.bytes())
		p.memo.free()
		p.memo = larger
	}
}

// price estimates the time to fill a table, in search nodes. The estimate is the same on
// every processor, so that a search's count of nodes is too.
func (t *tripleTable) price() int64 {
	const toListSteps, entriesPerNode = 2500, 500
	return int64(toListSteps + t.entries()/entriesPerNode)
}

// buildTriples builds each triple table that is due. A half of the board gets its tables, the smaller
// first, once searching that half has taken as long as filling the tables would. So tables that turn out
// needless at most double the time. The result is the number of nodes until another table can be due.
func (p *prover) buildTriples() (wait int64) {
	wait = math.MaxInt32
	for side, half := range halves {
		var credit int64
		for _, s := range p.team {
			credit += s.inHalves[side]
		}
		a, b := p.game.newTriple(half.first), p.game.newTriple(half.first+1)
		if b.price() < a.price() {
			a, b = b, a
		}
		for _, t := range [...]tripleTable{a, b} {
			if credit -= t.price(); credit < 0 {
				wait = min(wait, -credit)
				break
			}
			if p.triples[t.first].excesses == nil && !p.buildTriple(t) {
				wait = min(wait, p.counted.Load()) // a later question may have more room
			}
		}
	}
	return wait
}

func (p *prover) buildTriple(t tripleTable) bool {
	peak := p.bytes() + t.fillBytes(len(p.team))
	if peak > p.limit || !p.game.fillTriple(&t, p.pairs, len(p.team)) {
		return false
	}
	p.triples[t.first], p.peakBytes = t, max(p.peakBytes, peak)
	return true
}
