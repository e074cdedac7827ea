package formula

import (
	"math"
	"unicode/utf16"
)

// alea is Johannes Baagøe's Alea generator, which the game uses.
//
// It must round as JavaScript does, after every operation. On arm64 Go would
// fuse a product with the next sum or difference and round once, which gives
// other boards. The float64 around each product forbids that.
type alea struct {
	state [3]float64
	carry float64
}

func newAlea(seed string) alea {
	m := mash(0xefc8249d)
	a := alea{carry: 1}
	for i := range a.state {
		a.state[i] = m.hash(" ")
	}
	for i := range a.state {
		if a.state[i] -= m.hash(seed); a.state[i] < 0 {
			a.state[i]++
		}
	}
	return a
}

// next returns a number from 0 up to, but not including, 1.
func (a *alea) next() float64 {
	t := float64(2091639*a.state[0]) + float64(a.carry*0x1p-32)
	a.carry = math.Floor(t)
	a.state = [3]float64{a.state[1], a.state[2], t - a.carry}
	return a.state[2]
}

// mash is Alea's hash, whose state carries over from one text to the next.
type mash float64

func (m *mash) hash(text string) float64 {
	n := float64(*m)
	for _, unit := range utf16.Encode([]rune(text)) { // JavaScript's characters
		h := float64(0.02519603282416938 * (n + float64(unit)))
		n = math.Floor(h)
		h = float64((h - n) * n)
		n = math.Floor(h)
		n += float64((h - n) * 0x1p32)
	}
	*m = mash(n)
	return float64(float64(uint32(uint64(n))) * 0x1p-32)
}
