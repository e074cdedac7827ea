package store

import (
	"context"
	"fmt"
	"slices"

	"former/board"
	"former/puzzle"
)

// Totals returns the first clicks' totals that are stored for p's date and board, or the zero Totals.
func (s *Store) Totals(ctx context.Context, p puzzle.Puzzle) (puzzle.Totals, error) {
	rows, err := selectAll[[]byte](ctx, s, `SELECT totals FROM first_totals WHERE date = ? AND board = ?`, p.Date.String(), p.Board.String())
	if len(rows) == 0 {
		return puzzle.Totals{}, err
	}
	return unpackTotals(p.Board, rows[0]), err
}

// SaveTotals stores the totals of the first clicks on p's board. It refuses totals of other clicks.
func (s *Store) SaveTotals(ctx context.Context, p puzzle.Puzzle, totals puzzle.Totals) error {
	var packed []byte
	for _, click := range totals.Clicks {
		packed = append(packed, byte(click.Total))
	}
	if read := unpackTotals(p.Board, packed); packed == nil || read.Optimum != totals.Optimum || !slices.Equal(read.Clicks, totals.Clicks) {
		return fmt.Errorf("the totals are not those of the board of %s", p.Date)
	}
	return s.Apply(ctx, statement(noServer, `REPLACE INTO first_totals VALUES (?, ?, ?)`, p.Date.String(), p.Board.String(), packed))
}

// unpackTotals returns the zero Totals unless packed has one total for each of b's groups.
func unpackTotals(b board.Board, packed []byte) puzzle.Totals {
	cells := b.Clicks()
	if len(packed) == 0 || len(packed) != len(cells) {
		return puzzle.Totals{}
	}
	totals := puzzle.Totals{Optimum: int(slices.Min(packed))}
	for i, cell := range cells {
		totals.Clicks = append(totals.Clicks, puzzle.ClickTotal{Cell: cell, Total: int(packed[i])})
	}
	return totals
}
