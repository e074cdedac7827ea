package solve

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"former/board"
	"former/internal/test/corpus"
	"former/internal/test/everygame"
	"former/puzzle"
)

// randomGame returns up to limit random clicks, on any tile of a group.
func randomGame(r *rand.Rand, b board.Board, limit int) (moves []board.Cell) {
	for len(moves) < limit && !b.Cleared() {
		clicks := b.Clicks()
		group := b.Group(clicks[r.IntN(len(clicks))])
		moves = append(moves, group[r.IntN(len(group))])
		b = b.Click(group[0])
	}
	return moves
}

func TestReviewsAndOpeningsAgreeWithAPlainSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(10, 0))
	lost := 0
	for range rounds(15) {
		b, plain := smallBoard(r, 15), everygame.Search{}
		a := testAnalysis(t, b, Options{})

		want := puzzle.Openings{All: len(b.Clicks())}
		for _, cell := range b.Clicks() {
			if plain.Fewest(b.Click(cell)) < plain.Fewest(b) {
				want.Best++
			}
		}
		if got, err := a.Openings(t.Context(), b); got != want || err != nil {
			t.Fatalf("%v: got %+v, %v, want %+v", b, got, err, want)
		}

		moves := randomGame(r, b, r.IntN(15))
		review, err := a.Review(t.Context(), moves)
		if err != nil || review.Optimum != plain.Fewest(b) || len(review.Moves) != len(moves) {
			t.Fatalf("%v, %v: got %+v, %v", b, moves, review, err)
		}
		for i, m := range review.Moves {
			before, after := plain.Fewest(b), plain.Fewest(b.Click(moves[i]))
			if m.Cell != moves[i] || m.BestTotal != i+1+after || m.Lost != 1+after-before ||
				m.Lost > 0 && plain.Fewest(b.Click(m.Better)) != before-1 {
				t.Fatalf("%v needs %d, and %d after the move: got %+v", b, before, after, m)
			}
			lost += m.Lost
			b = b.Click(m.Cell)
		}
		if !b.ClearedBy(review.Finish) || review.BestTotal() != len(moves)+plain.Fewest(b) {
			t.Fatalf("%v: %v is not a best finish", b, review.Finish)
		}
	}
	if lost == 0 {
		t.Error("no game lost any ground")
	}
}

func TestAReviewNamesAClickOnAnEmptyCell(t *testing.T) {
	b := painted(fullHeight, func(x, _ int) int { return x % 2 })
	_, err := testAnalysis(t, b, Options{}).Review(t.Context(), []board.Cell{{X: 0, Y: 0}, {X: 0, Y: 8}})
	if empty, ok := errors.AsType[*board.EmptyClickError](err); !ok || empty.Move != 2 {
		t.Errorf("got %v", err)
	}
}

func TestStoppedReviewsAndOpeningsClaimNothing(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	p := corpus.On("2024-11-28")
	if _, err := testAnalysis(t, p.Board, Options{}).Review(stopped, nil); !errors.Is(err, ErrUnfinished) {
		t.Errorf("the review gave %v", err)
	}
	if _, err := testAnalysis(t, p.Board, Options{}).Openings(stopped, p.Board); !errors.Is(err, ErrUnfinished) {
		t.Errorf("the openings gave %v", err)
	}
}

// BenchmarkReview reviews 20 random clicks on each recorded board in turn.
func BenchmarkReview(b *testing.B) {
	r, puzzles := rand.New(rand.NewPCG(11, 0)), corpus.Puzzles()
	for i := 0; b.Loop(); i++ {
		start := puzzles[i%len(puzzles)].Board
		a := testAnalysis(b, start, Options{})
		if _, err := a.Review(b.Context(), randomGame(r, start, 20)); err != nil {
			b.Fatal(err)
		}
		a.Close()
	}
}

func BenchmarkOpenings(b *testing.B) {
	puzzles := corpus.Puzzles()
	for i := 0; b.Loop(); i++ {
		p := puzzles[i%len(puzzles)]
		a := testAnalysis(b, p.Board, Options{})
		if _, err := a.Openings(b.Context(), p.Board); err != nil {
			b.Fatal(err)
		}
		a.Close()
	}
}
