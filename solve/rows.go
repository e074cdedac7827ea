package solve

import "encoding/binary"

// Filling a table of three columns takes three operations on rows of bytes: lower,
// transpose and packExcess. These are their plain Go versions, which take eight bytes at a
// time in a word. Where the processor has AVX2, versions in assembly replace them.

const (
	// Both sides of every matrix here are a multiple of lanes.
	lanes = 32

	ones     = 0x0101010101010101
	highBits = 0x80 * ones
)

func padded(n int) int { return (n + lanes - 1) / lanes * lanes }

func word(row []byte, i int) uint64       { return binary.LittleEndian.Uint64(row[i : i+8]) }
func setWord(row []byte, i int, w uint64) { binary.LittleEndian.PutUint64(row[i:i+8], w) }

// least8 returns the lesser of old and offer in each of the eight bytes. Each byte of old must be below 128.
func least8(old, offer uint64) uint64 {
	better := (old | highBits - offer&^highBits) &^ offer & highBits
	return old ^ (old^offer)&(better-better>>7)
}

// lowerPlain takes the steps in order. For each step, it lowers each byte in dst's row step.from
// to at most step.cost plus the byte in src's row step.to. All the sums must be from 0 to 127.
func lowerPlain(dst, src []byte, width int, steps []step) {
	for _, st := range steps {
		row, rest := dst[int(st.from)*width:][:width], src[int(st.to)*width:][:width]
		for i := 0; i < width; i += 8 {
			setWord(row, i, least8(word(row, i), word(rest, i)+uint64(st.cost)*ones))
		}
	}
}

// transposePlain writes each column of src as a row of dst.
func transposePlain(dst, src []byte, rows, columns int) {
	var block [8]uint64
	for y := 0; y < rows; y += 8 {
		for x := 0; x < columns; x += 8 {
			for i := range block {
				block[i] = word(src, (y+i)*columns+x)
			}
			turn(&block)
			for i, w := range &block {
				setWord(dst, (x+i)*rows+y, w)
			}
		}
	}
}

// turn transposes eight rows of eight bytes.
func turn(w *[8]uint64) {
	// swap trades the upper fields of a for the lower fields of b.
	swap := func(a, b uint64, bits uint, lower uint64) (uint64, uint64) {
		change := (a>>bits ^ b) & lower
		return a ^ change<<bits, b ^ change
	}
	for i := range 4 {
		w[i], w[i+4] = swap(w[i], w[i+4], 32, 0x00000000ffffffff)
	}
	for i := 0; i <= 4; i += 4 {
		a, c := swap(w[i], w[i+2], 16, 0x0000ffff0000ffff)
		b, d := swap(w[i+1], w[i+3], 16, 0x0000ffff0000ffff)
		w[i], w[i+1] = swap(a, b, 8, 0x00ff00ff00ff00ff)
		w[i+2], w[i+3] = swap(c, d, 8, 0x00ff00ff00ff00ff)
	}
}

// less8 subtracts each of the eight bytes of b from the byte of a, or gives 0. Each byte of a must be below 128.
func less8(a, b uint64) uint64 {
	return a - least8(a, b)
}

// packExcessPlain takes perByte rows of costs, subtracts byColumn and byRow, and packs
// what is left, from 0 to maxExcess, into one row. All the costs must be below 128.
func packExcessPlain(dst, costs, byColumn []byte, byRow *[perByte]uint8) {
	for i := 0; i < len(dst); i += 8 {
		var packed uint64
		for y, less := range byRow {
			excess := less8(less8(word(costs, y*len(dst)+i), word(byColumn, i)), uint64(less)*ones)
			packed |= least8(maxExcess*ones, excess) << (y * excessBits)
		}
		setWord(dst, i, packed)
	}
}
