package solve

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"testing"
)

func TestTheMemoNeverAnswersForAnotherKey(t *testing.T) {
	r := rand.New(rand.NewPCG(6, 0))
	for _, buckets := range []int{minBuckets, minBuckets + 1, 3*minBuckets - 7} {
		m, _ := newMemo(buckets, 1)
		for range 2000 {
			k := key(r.Uint64() << 1)
			m.put(k, span{5, 9})
			for bit := range 63 {
				for _, near := range []key{k + 2<<bit, k - 2<<bit} {
					if got := m.get(near); got != (span{0, unknown}) {
						t.Fatalf("%d buckets: %x got %v from %x", buckets, near, got, k)
					}
				}
			}
		}
		m.free()
	}
}

func TestWindowsNeverShareAKey(t *testing.T) {
	onlyD := position(1) << (3 * columnBits)
	if a, b, c := whole.key(onlyD), halves[left].key(onlyD), halves[right].key(onlyD); a == b || b == c || a == c {
		t.Errorf("got the keys %x, %x and %x", a, b, c)
	}
}

func TestTheMemoKeepsTheBestOfWhatItIsToldAsItGrows(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 0))
	keys := []key{2, math.MaxUint64 - 1}
	m, _ := newMemo(minBuckets+5, 1)
	for i := range uint64(500) {
		// Keys at the edges of a bucket are the likeliest to be rebuilt wrongly.
		edge, _ := bits.Div64(31*i+2, 0, uint64(len(m.buckets)))
		keys = append(keys, key(edge&^1), key(edge&^1+2), key(r.Uint64()<<1))
	}
	for i, k := range keys {
		m.put(k, span{i % 50, 100})
		m.put(k, span{0, 50 + i%50})
	}
	for range 3 {
		for i, k := range keys {
			if got, want := m.get(k), (span{i % 50, 50 + i%50}); got != want {
				t.Fatalf("%d buckets, key %x: got %v, want %v", len(m.buckets), k, got, want)
			}
		}
		old := m
		m, _ = old.grown(2*len(old.buckets)+3, 2)
		old.free()
	}
	m.free()
}

func TestTheMemoKeepsOnlyWhatIsTrueOfACostThatDoesNotFit(t *testing.T) {
	m, _ := newMemo(minBuckets, 1)
	defer m.free()
	for i, c := range []struct{ told, kept span }{
		{span{126, 126}, span{126, 126}}, {span{120, 127}, span{120, unknown}}, {span{252, 252}, span{252, unknown}}, {span{unknown, unknown}, span{maxLow, unknown}},
	} {
		k := whole.key(position(i + 1))
		if m.put(k, c.told); m.get(k) != c.kept {
			t.Errorf("%v became %v", c.told, m.get(k))
		}
	}
}
