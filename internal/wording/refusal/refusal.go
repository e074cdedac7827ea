package message

import (
	"former/board"
	"former/internal/wording"
)

// Refusals are the reasons that a player can be given for getting no answer.
// Whoever meets a failure picks the one that fits.
type Refusals struct {
	Bot struct {
		Fault, Restarting, Busy, Unfinished, Unserved, Button string
		Wait, Option                                          wording.Phrase
	}
	Date struct {
		Future, Early string
		Unknown       wording.Phrase
	}
	Game struct {
		Two, Cleared, Digits string
		Unreachable          wording.Phrase
		OtherDate            wording.Phrase `yaml:"other_date"`
	}
	Move    struct{ Unknown, Empty wording.Phrase }
	Board   BoardRefusals
	Picture struct {
		Download, Format, Large, None, Several, Moving string
		Covered, Cut, Unclear, Turned, Columns         string
		Misread                                        wording.Phrase
	}
}

var refusalWords = wording.Load[Refusals]("refusal")

// Refusals returns the language's refusals.
func (l Language) Refusals() *Refusals { return in(l, refusalWords) }

// BadBoard says why a text is not a board.
func (l Language) BadBoard(e *board.ParseError) string { return l.Refusals().Board.Explain(e, Quote) }

// BoardRefusals hold a phrase for each reason why a text is not a board. Discord
// and the web pages each have their own.
type BoardRefusals struct {
	Length, Colour, Fifth, Floating, Zero, Rows, Cells wording.Phrase
	Columns, None                                      string
}

// Explain words e. What the player typed goes through quote.
func (w BoardRefusals) Explain(e *board.ParseError, quote func(string) string) string {
	switch e.Cause {
	case board.RowLength:
		return w.Length.With(e.Row, e.Count)
	case board.UnknownColour:
		return w.Colour.With(e.Row, quote(e.Text))
	case board.FifthColour:
		return w.Fifth.With(e.Row, quote(e.Text))
	case board.FloatingTile:
		return w.Floating.With(e.Row, e.Cell)
	case board.AmbiguousZero:
		return w.Zero.With(e.Row)
	case board.RowCount:
		return w.Rows.With(e.Count)
	case board.CellCount:
		return w.Cells.With(e.Count)
	case board.ColumnWise:
		return w.Columns
	}
	return w.None
}
