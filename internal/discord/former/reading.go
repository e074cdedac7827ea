package message

import (
	"slices"

	"former/board"
	"former/internal/wording"
	"former/puzzle"
)

var readingWords = wording.Load[struct {
	Board, Reordered, Cropped, Recoloured, Slip wording.Phrase
	Like                                        struct{ Tile, Tiles, Row wording.Phrase }
	Orders                                      []string
	After, Private                              string
	Pairs                                       struct {
		Read                                 wording.Phrase
		Columns, Rows, Labelled, Top, Bottom string
	}
}]("reading")

// A Reading is how a player's request was understood. Each part may be zero.
type Reading struct {
	Board      board.Board // that was typed or shown
	Order      board.Order // in which its text was read
	Date       puzzle.Date // whose board settled the order, or the columns of a cropped picture
	Cropped    bool
	Recoloured puzzle.Date // whose colours replaced the typed ones
	Like       *Likeness   // of a typed board to a date's, which suggests a slip

	Pairs      *board.Pairs // how moves written as numbers were read
	AfterMoves bool         // Board is where the moves led, and not where they began

	KeptPrivate bool // a public answer would have shown withheld moves
}

// A Likeness tells how a board differs from a date's that it very nearly is.
type Likeness struct {
	Date       puzzle.Date
	Cells      int // that differ, unless RowMissing
	RowMissing bool
}

// Likeness names such a board, as a part of a sentence.
func (l Language) Likeness(like Likeness) string {
	switch w := in(l, readingWords).Like; {
	case like.RowMissing:
		return w.Row.With(l.Date(like.Date))
	case like.Cells == 1:
		return w.Tile.With(l.Date(like.Date))
	default:
		return w.Tiles.With(l.Date(like.Date), like.Cells)
	}
}

// WithReading adds how the request was understood, for the player to check.
// The board is given in a form that can be mended and typed back.
func (l Language) WithReading(m Draft, r Reading) Draft {
	w := in(l, readingWords)
	if r.Like != nil {
		m.add(w.Slip.With(l.Likeness(*r.Like), r.Like.Date))
	}
	if r.Order != board.RowsDown {
		m.add(w.Reordered.With(w.Orders[r.Order], l.Date(r.Date)))
	}
	if r.Cropped {
		m.add(w.Cropped.With(l.Date(r.Date)))
	}
	if r.Recoloured != 0 {
		m.add(w.Recoloured.With(l.Date(r.Recoloured)))
	}
	if r.AfterMoves {
		m.add(w.After)
	}
	if r.Pairs != nil {
		m.add(l.Pairs(*r.Pairs))
	}
	if !r.Board.Cleared() {
		m.add(small(w.Board.With(rows(r.Board))))
		m.pictures = slices.Insert(m.pictures, 0, l.readingPicture(r.Board))
	}
	if r.KeptPrivate {
		m.add(small(w.Private))
	}
	return m
}

// Pairs says how moves written as numbers were read.
func (l Language) Pairs(p board.Pairs) string {
	w := in(l, readingWords).Pairs
	order, first, corner := w.Columns, 0, w.Top
	switch {
	case p.Labelled:
		order = w.Labelled
	case p.RowFirst:
		order = w.Rows
	}
	if p.FromOne {
		first = 1
	}
	if p.FromBottom {
		corner = w.Bottom
	}
	return w.Read.With(order, first, corner)
}
