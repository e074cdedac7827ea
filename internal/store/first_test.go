package store

import (
	"reflect"
	"testing"

	"former/board"
	"former/puzzle"
)

// sampleTotals returns the sample's part that came with format 5. The numbers are made up.
func sampleTotals() puzzle.Totals {
	totals := puzzle.Totals{Optimum: 13}
	for i, cell := range sample().Puzzle.Board.Clicks() {
		totals.Clicks = append(totals.Clicks, puzzle.ClickTotal{Cell: cell, Total: 13 + i%3})
	}
	return totals
}

// sampleFirst adds the sample's part that came with format 7. The join is made up.
func sampleFirst() puzzle.First {
	b := sample().Puzzle.Board
	clicks := b.Clicks()
	return puzzle.First{Totals: sampleTotals(), Joins: []board.Tiles{b.Taken(clicks[0]) | b.Taken(clicks[1])}, HasJoins: true}
}

func wantFirstIn(t *testing.T, dir string, want puzzle.First) {
	t.Helper()
	if first, err := open(t, dir).First(t.Context(), sample().Puzzle); err != nil || !reflect.DeepEqual(first, want) {
		t.Errorf("got %+v, %v", first, err)
	}
}

func TestTotalsAndJoinsAreKeptWithoutEachOther(t *testing.T) {
	dir := t.TempDir()
	for _, first := range []puzzle.First{{Totals: sampleTotals()}, {Joins: []board.Tiles{}, HasJoins: true}, {Joins: sampleFirst().Joins, HasJoins: true}} {
		must(0, open(t, dir).SaveFirst(t.Context(), sample().Puzzle, first))
		wantFirstIn(t, dir, first)
	}
}

func TestAnotherBoardsTotalsOrJoinsAreRefused(t *testing.T) {
	for _, first := range []puzzle.First{{Totals: sampleTotals()}, {Joins: []board.Tiles{1<<63 - 1}, HasJoins: true}} {
		if err := open(t, t.TempDir()).SaveFirst(t.Context(), solvedCorrection("first"), first); err == nil {
			t.Errorf("%+v was stored", first)
		}
	}
}
