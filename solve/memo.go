package solve

import (
	"math/bits"
	"sync/atomic"
	"unsafe"
)

// A span is what is proven of a cost: it is at least low, and at most high.
type span struct{ low, high int }

// unknown is more than any cost and any budget: 63 moves cost 252.
const unknown = 500

// settles reports whether the span tells if the cost is within budget.
func (s span) settles(budget int) bool { return s.high <= budget || s.low > budget }

// and intersects two spans of the same cost.
func (s span) and(other span) span { return span{max(s.low, other.low), min(s.high, other.high)} }

// A memo remembers spans, for all windows and threads together. Whatever it
// holds is true, so losing an entry costs time and never a proof.
//
// An entry is one word, read and written whole:
//
//	49 bits  the end of the key's hash
//	 8 bits  low, cut off at maxLow
//	 7 bits  noHigh - high, or 0 for a higher cost, so that an empty entry claims nothing
//
// An entry cannot be taken for another key's entry. The hash has 63 bits and is one to one. With 2^14 buckets
// or more, the hashes of a bucket are at most 2^49 numbers in a row, which differ in their last 49 bits.
type memo struct {
	buckets []bucket
}

type bucket [4]atomic.Uint64

const (
	lowerBits, upperBits = 8, 7
	maxLow, noHigh       = 1<<lowerBits - 1, 1<<upperBits - 1
	spanBits             = lowerBits + upperBits
	spanMask             = 1<<spanBits - 1
	minBuckets           = 1 << (spanBits - 1)
	bucketBytes          = 4 * 8
)

// newMemo reports false if the system has no memory to give.
func newMemo(buckets, threads int) (memo, bool) {
	block := allocate(buckets*bucketBytes, threads)
	if block == nil {
		return memo{}, false
	}
	return memo{unsafe.Slice((*bucket)(unsafe.Pointer(&block[0])), buckets)}, true
}

func (m memo) free() {
	release(unsafe.Slice((*byte)(unsafe.Pointer(&m.buckets[0])), len(m.buckets)*bucketBytes))
}

func (m memo) bytes() int64 { return allocated(len(m.buckets) * bucketBytes) }

// A key is the hash of a position in a window, in all but the lowest bit, which is 0.
type key uint64

// key fills the columns outside the window with ones, which is no stack's number, and multiplies
// by an odd number, which is reversible. So a key identifies the window and its stacks exactly.
func (w *window) key(p position) key { return key(p|^w.inside) << 1 * 0x9e3779b97f4a7c15 }

func (m memo) bucket(k key) *bucket {
	i, _ := bits.Mul64(uint64(k), uint64(len(m.buckets)))
	return &m.buckets[i]
}

func pack(k key, s span) uint64 {
	return uint64(k)<<(spanBits-1) | uint64(min(s.low, maxLow)<<upperBits|max(noHigh-s.high, 0))
}

func unpack(entry uint64) span {
	s := span{int(entry >> upperBits & maxLow), noHigh - int(entry&noHigh)}
	if s.high == noHigh {
		s.high = unknown
	}
	return s
}

// prefetch starts to bring a key's bucket into the cache. Go has no instruction
// for that, but never drops an atomic load.
func (m memo) prefetch(k key) { m.bucket(k)[0].Load() }

func (m memo) get(k key) span {
	// After the XOR, only the key's own entry is within spanMask, so a minimum finds it without a branch.
	b, own := m.bucket(k), uint64(k)<<(spanBits-1)
	found := min(b[0].Load()^own, b[1].Load()^own, b[2].Load()^own, b[3].Load()^own)
	if found > spanMask {
		found = 0
	}
	return unpack(found)
}

// put stores a span. In a full bucket it replaces the entry with the lowest cost, whose
// position is likely the quickest to search again.
func (m memo) put(k key, s span) {
	b := m.bucket(k)
	victim, cheapest := 0, uint64(spanMask)
	for i := range b {
		entry := b[i].Load()
		if entry^pack(k, s) <= spanMask {
			b[i].Store(pack(k, s.and(unpack(entry))))
			return
		}
		if entry&spanMask < cheapest {
			victim, cheapest = i, entry&spanMask
		}
	}
	b[victim].Store(pack(k, s))
}

// grown returns a larger memo with the same entries.
func (m memo) grown(buckets, threads int) (memo, bool) {
	larger, ok := newMemo(buckets, threads)
	if !ok {
		return m, false
	}
	for i := range m.buckets {
		// The bucket's first hash is i·2^64/len, rounded up.
		n := uint64(len(m.buckets))
		first, _ := bits.Div64(uint64(i), n-1, n)
		for j := range m.buckets[i] {
			if entry := m.buckets[i][j].Load(); entry != 0 {
				offset := (entry>>spanBits<<1 - first) << (spanBits - 1) >> (spanBits - 1)
				larger.put(key(first+offset), unpack(entry))
			}
		}
	}
	return larger, true
}
