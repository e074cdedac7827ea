package solve

import (
	"bytes"
	"math/rand/v2"
	"testing"
)

// Each operation runs as this processor does it, as plain Go, and byte by byte.

func randomCosts(r *rand.Rand, n, most int) []byte {
	costs := make([]byte, n)
	for i := range costs {
		costs[i] = byte(r.IntN(most + 1))
	}
	return costs
}

func TestLowerAndItsTwinAgree(t *testing.T) {
	r := rand.New(rand.NewPCG(18, 0))
	for i := range 40 {
		rows, width, inPlace := 1+r.IntN(400), lanes*(1+i%5), i%2 == 0
		start, src := randomCosts(r, rows*width, never), randomCosts(r, rows*width, never)
		for i := range src {
			src[i] += 2
		}
		steps := make([]step, i*10)
		for i := range steps {
			steps[i] = step{from: uint16(r.IntN(rows)), to: uint16(r.IntN(rows)), cost: int8(r.IntN(5))}
			if !inPlace {
				steps[i].cost -= 2
			}
		}
		run := func(lower func(dst, src []byte, width int, steps []step)) []byte {
			dst := bytes.Clone(start)
			if inPlace {
				src = dst
			}
			lower(dst, src, width, steps)
			return dst
		}
		want := run(func(dst, src []byte, width int, steps []step) {
			for _, st := range steps {
				for x := range width {
					at := &dst[int(st.from)*width+x]
					*at = min(*at, src[int(st.to)*width+x]+uint8(st.cost))
				}
			}
		})
		if !bytes.Equal(run(lower), want) || !bytes.Equal(run(lowerPlain), want) {
			t.Fatalf("%d steps on %d rows of %d differ", len(steps), rows, width)
		}
	}
}

func TestTransposeAndItsTwinAgree(t *testing.T) {
	r := rand.New(rand.NewPCG(19, 0))
	for _, size := range [][2]int{{32, 32}, {32, 448}, {448, 32}, {96, 160}} {
		rows, columns := size[0], size[1]
		src, want := randomCosts(r, rows*columns, 255), make([]byte, rows*columns+1)
		for i, cost := range src {
			want[i%columns*rows+i/columns] = cost
		}
		for i, transpose := range []func(dst, src []byte, rows, columns int){transpose, transposePlain} {
			got := make([]byte, len(want))
			if transpose(got, src, rows, columns); !bytes.Equal(got, want) {
				t.Errorf("version %d differs on %d rows of %d", i, rows, columns)
			}
		}
	}
}

func TestPackExcessAndItsTwinAgree(t *testing.T) {
	r := rand.New(rand.NewPCG(20, 0))
	for _, width := range []int{32, 64, 448} {
		byColumn, byRow := randomCosts(r, width, 30), (*[perByte]uint8)(randomCosts(r, perByte, 30))
		costs, want := randomCosts(r, perByte*width, 6), make([]byte, width)
		for i, excess := range costs {
			want[i%width] |= min(excess, maxExcess) << (i / width * excessBits)
			costs[i] += byColumn[i%width] + byRow[i/width]
		}
		byColumn[3], byColumn[9] = impossible, never // more than the costs
		want[3], want[9] = 0, 0
		for i, pack := range []func(dst, costs, byColumn []byte, byRow *[perByte]uint8){packExcess, packExcessPlain} {
			got := make([]byte, width)
			if pack(got, costs, byColumn, byRow); !bytes.Equal(got, want) {
				t.Errorf("version %d differs on rows of %d", i, width)
			}
		}
	}
}
