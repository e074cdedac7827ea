//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// See rows.go for what these do. They check no bounds.

#define DST   DI
#define SRC   SI
#define WIDTH R8
#define STEP  R9
#define LEFT  R10
#define ROW   AX
#define REST  BX

// func lowerAVX2(dst, src []byte, width int, steps []step)
TEXT ·lowerAVX2(SB), NOSPLIT, $0-80
	MOVQ  dst_base+0(FP), DST
	MOVQ  src_base+24(FP), SRC
	MOVQ  width+48(FP), WIDTH
	MOVQ  steps_base+56(FP), STEP
	MOVQ  steps_len+64(FP), LEFT
	TESTQ LEFT, LEFT
	JZ    done
	CMPQ  WIDTH, $32
	JEQ   narrow

nextStep:
	MOVWQZX      step_from(STEP), ROW
	MOVWQZX      step_to(STEP), REST
	VPBROADCASTB step_cost(STEP), Y0
	IMULQ        WIDTH, ROW
	IMULQ        WIDTH, REST
	MOVQ         WIDTH, CX

nextVector:
	PREFETCHT0 2048(SRC)(REST*1) // most steps read the rows in order
	VPADDB     (SRC)(REST*1), Y0, Y1
	VPMINUB    (DST)(ROW*1), Y1, Y1
	VMOVDQU    Y1, (DST)(ROW*1)
	ADDQ       $32, ROW
	ADDQ       $32, REST
	SUBQ       $32, CX
	JNZ        nextVector

	ADDQ $step__size, STEP
	DECQ LEFT
	JNZ  nextStep

done:
	VZEROUPPER
	RET

	// Half of all the work is on rows of one vector.
narrow:
	MOVWLZX      step_from(STEP), ROW
	MOVWLZX      step_to(STEP), REST
	VPBROADCASTB step_cost(STEP), Y0
	SHLL         $5, ROW
	SHLL         $5, REST
	VPADDB       (SRC)(REST*1), Y0, Y1
	VPMINUB      (DST)(ROW*1), Y1, Y1
	VMOVDQU      Y1, (DST)(ROW*1)
	ADDQ         $step__size, STEP
	DECQ         LEFT
	JNZ          narrow
	JMP          done

#define ROWS    R8
#define COLUMNS R9
#define DOWN8   R10 // the bytes in 8 rows of src
#define DOWN24  R11
#define TOP     R12 // the block's first row
#define EDGE    R13 // and its first column
#define FROM    AX
#define TO      BX

// LOAD interleaves eight bytes of a row with those 8 rows down, in the low half
// of out, and those 16 and 24 rows down in the high half.
#define LOAD(out) \
	VPBROADCASTQ (FROM), Y8            \
	VPBROADCASTQ (FROM)(DOWN8*2), Y9   \
	VPBROADCASTQ (FROM)(DOWN8*1), Y10  \
	VPBROADCASTQ (FROM)(DOWN24*1), Y11 \
	VPBLENDD     $0xf0, Y9, Y8, Y8     \
	VPBLENDD     $0xf0, Y11, Y10, Y10  \
	VPUNPCKLBW   Y10, Y8, out          \
	ADDQ         COLUMNS, FROM

#define ZIP(a, b, low, high) \
	VPUNPCKLBW b, a, low \
	VPUNPCKHBW b, a, high

// SHUFFLE moves one bit of each byte's row number from its register's number to
// its place in the register, and one bit of its column number the other way.
#define SHUFFLE(a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7) \
	ZIP(a0, a4, b0, b1) \
	ZIP(a1, a5, b2, b3) \
	ZIP(a2, a6, b4, b5) \
	ZIP(a3, a7, b6, b7)

#define STORE(in) \
	VMOVDQU in, (TO) \
	ADDQ    ROWS, TO

// It works in blocks of 32 rows and 8 columns.
// func transposeAVX2(dst, src []byte, rows, columns int)
TEXT ·transposeAVX2(SB), NOSPLIT, $0-64
	MOVQ dst_base+0(FP), DST
	MOVQ src_base+24(FP), SRC
	MOVQ rows+48(FP), ROWS
	MOVQ columns+56(FP), COLUMNS
	MOVQ COLUMNS, DOWN8
	SHLQ $3, DOWN8
	LEAQ (DOWN8)(DOWN8*2), DOWN24
	XORQ TOP, TOP

nextBand:
	LEAQ (DST)(TOP*1), TO
	XORQ EDGE, EDGE

nextBlock:
	LEAQ (SRC)(EDGE*1), FROM
	LOAD(Y0); LOAD(Y1); LOAD(Y2); LOAD(Y3); LOAD(Y4); LOAD(Y5); LOAD(Y6); LOAD(Y7)
	SHUFFLE(Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y8, Y9, Y10, Y11, Y12, Y13, Y14, Y15)
	SHUFFLE(Y8, Y9, Y10, Y11, Y12, Y13, Y14, Y15, Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7)
	SHUFFLE(Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y8, Y9, Y10, Y11, Y12, Y13, Y14, Y15)
	STORE(Y8); STORE(Y9); STORE(Y10); STORE(Y11); STORE(Y12); STORE(Y13); STORE(Y14); STORE(Y15)
	ADDQ $8, EDGE
	CMPQ EDGE, COLUMNS
	JB   nextBlock

	LEAQ (SRC)(DOWN8*4), SRC
	ADDQ $32, TOP
	CMPQ TOP, ROWS
	JB   nextBand

	VZEROUPPER
	RET

#define PACKED    Y0
#define BY_COLUMN Y1
#define MOST      Y2

// EXCESS shifts one more row into PACKED.
#define EXCESS(costs, byRow) \
	VMOVDQU  costs, Y3                         \
	VPSUBUSB BY_COLUMN, Y3, Y3                 \
	VPSUBUSB byRow, Y3, Y3                     \
	VPMINUB  MOST, Y3, Y3                      \
	VPSLLW   $const_excessBits, PACKED, PACKED \
	VPOR     Y3, PACKED, PACKED

// func packExcessAVX2(dst, costs, byColumn []byte, byRow *[4]uint8)
TEXT ·packExcessAVX2(SB), NOSPLIT, $0-80
	MOVQ         dst_base+0(FP), DST
	MOVQ         dst_len+8(FP), WIDTH
	MOVQ         costs_base+24(FP), SRC
	MOVQ         byColumn_base+48(FP), BX
	MOVQ         byRow+72(FP), AX
	VPBROADCASTB 0(AX), Y4
	VPBROADCASTB 1(AX), Y5
	VPBROADCASTB 2(AX), Y6
	VPBROADCASTB 3(AX), Y7
	MOVQ         $const_maxExcess, AX
	VMOVQ        AX, X2
	VPBROADCASTB X2, MOST
	LEAQ         (WIDTH)(WIDTH*2), AX
	XORQ         CX, CX

nextVector:
	VMOVDQU (BX)(CX*1), BY_COLUMN
	VPXOR   PACKED, PACKED, PACKED
	EXCESS((SRC)(AX*1), Y7)
	EXCESS((SRC)(WIDTH*2), Y6)
	EXCESS((SRC)(WIDTH*1), Y5)
	EXCESS((SRC), Y4)
	VMOVDQU PACKED, (DST)(CX*1)
	ADDQ    $32, SRC
	ADDQ    $32, CX
	CMPQ    CX, WIDTH
	JB      nextVector

	VZEROUPPER
	RET
