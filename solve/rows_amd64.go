//go:build !purego

package solve

import "golang.org/x/sys/cpu"

var lower, transpose, packExcess = lowerPlain, transposePlain, packExcessPlain

func init() {
	if cpu.X86.HasAVX2 {
		lower, transpose, packExcess = lowerAVX2, transposeAVX2, packExcessAVX2
	}
}

//go:noescape
func lowerAVX2(dst, src []byte, width int, steps []step)

//go:noescape
func transposeAVX2(dst, src []byte, rows, columns int)

//go:noescape
func packExcessAVX2(dst, costs, byColumn []byte, byRow *[perByte]uint8)
