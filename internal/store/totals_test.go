package store

import (
	"reflect"
	"testing"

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

func wantTotalsIn(t *testing.T, dir string) {
	t.Helper()
	if totals, err := open(t, dir).Totals(t.Context(), sample().Puzzle); err != nil || !reflect.DeepEqual(totals, sampleTotals()) {
		t.Errorf("the totals are %+v, %v", totals, err)
	}
}

func TestAnotherBoardsTotalsAreRefused(t *testing.T) {
	if err := open(t, t.TempDir()).SaveTotals(t.Context(), solvedCorrection("first"), sampleTotals()); err == nil {
		t.Error("they were stored")
	}
}
