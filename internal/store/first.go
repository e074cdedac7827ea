package store

import (
	"context"
	"encoding/binary"
	"fmt"
	"slices"

	"former/board"
	"former/puzzle"
)

// A packedFirst is a row of first_totals.
type packedFirst struct {
	Totals []byte // a byte for each group, or none
	Joins  []byte // the number of needed joins in a byte and then eight bytes for each join, or none
}

// First returns the first totals and the needed joins that are stored for p's date and board.
func (s *Store) First(ctx context.Context, p puzzle.Puzzle) (puzzle.First, error) {
	rows, err := selectAll[packedFirst](ctx, s, `SELECT totals, joins FROM first_totals WHERE date = ? AND board = ?`, p.Date.String(), p.Board.String())
	if len(rows) == 0 {
		return puzzle.First{}, err
	}
	return rows[0].unpack(p.Board), err
}

// SaveFirst stores the first totals and the needed joins of p's board. It refuses those of another board.
func (s *Store) SaveFirst(ctx context.Context, p puzzle.Puzzle, first puzzle.First) error {
	packed := packedFirst{[]byte{}, []byte{}}
	for _, click := range first.Totals.Clicks {
		packed.Totals = append(packed.Totals, byte(click.Total))
	}
	if first.HasJoins {
		packed.Joins, _ = binary.Append([]byte{byte(len(first.Joins))}, binary.LittleEndian, first.Joins) // fails only for a type of no fixed size
	}
	if read := packed.unpack(p.Board); read.HasJoins != first.HasJoins || read.Totals.Optimum != first.Totals.Optimum || !slices.Equal(read.Totals.Clicks, first.Totals.Clicks) {
		return fmt.Errorf("the totals or joins are not those of the board of %s", p.Date)
	}
	return s.Apply(ctx, statement(noServer, `REPLACE INTO first_totals VALUES (?, ?, coalesce(?, x''), coalesce(?, x''))`, p.Date.String(), p.Board.String(), packed.Totals, packed.Joins))
}

// unpack leaves out each part that does not fit b.
func (p packedFirst) unpack(b board.Board) (first puzzle.First) {
	if cells := b.Clicks(); len(p.Totals) > 0 && len(p.Totals) == len(cells) {
		first.Totals.Optimum = int(slices.Min(p.Totals))
		for i, cell := range cells {
			first.Totals.Clicks = append(first.Totals.Clicks, puzzle.ClickTotal{Cell: cell, Total: int(p.Totals[i])})
		}
	}
	if len(p.Joins) > 0 {
		joins := make([]board.Tiles, p.Joins[0])
		if _, err := binary.Decode(p.Joins[1:], binary.LittleEndian, joins); err == nil && puzzle.JoinsFit(b, joins) {
			first.Joins, first.HasJoins = joins, true
		}
	}
	return first
}
