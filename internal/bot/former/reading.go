package former

import (
	"slices"

	"former/board"
	"former/internal/message"
	"former/internal/reading"
	"former/internal/refusal"
	"former/internal/wording"
)

var readingWords = wording.Load[struct {
	Reordered, Cropped, Recoloured, Slip wording.Phrase
	Refusal                              struct {
		Two, Digits, Unmarked string
		Unreachable           wording.Phrase
	}
	Orders                          []string
	After, Private, Pictured, Check string
	Form                            struct{ Title, Label string }
	Pairs                           struct {
		Read                                 wording.Phrase
		Columns, Rows, Labelled, Top, Bottom string
	}
}]("reading")

// withReading adds how the request was understood, and a picture of the board, for the player to check.
func withReading(l wording.Language, m message.Draft, r reading.Reading, game reading.Game, keptPrivate bool) message.Draft {
	w := readingWords.In(l)
	if r.Like != nil {
		m.Add(w.Slip.With(refusal.InDiscord.In(l).Likeness(l, *r.Like), r.Like.Date))
	}
	if r.Order != board.RowsDown {
		m.Add(w.Reordered.With(w.Orders[r.Order], wording.Date(l, r.Date)))
	}
	if r.Cropped != 0 {
		m.Add(w.Cropped.With(wording.Date(l, r.Cropped)))
	}
	if r.Recoloured != 0 {
		m.Add(w.Recoloured.With(wording.Date(l, r.Recoloured)))
	}
	if game.LedTo {
		m.Add(w.After)
	}
	if game.Pairs != nil {
		m.Add(pairsNotice(l, *game.Pairs))
	}
	switch {
	case r.Board.Cleared():
	case len(game.Moves) > 0:
		m.Add(message.Small(w.Pictured))
		m.Pictures = append(m.Pictures, readingPicture(l, r.Board))
	default:
		m.Add(message.Small(w.Check))
		m.Pictures = slices.Insert(m.Pictures, 0, readingPicture(l, r.Board))
	}
	if keptPrivate {
		m.Add(message.Small(w.Private))
	}
	return m
}

// pairsNotice says how moves written as numbers were read.
func pairsNotice(l wording.Language, p board.Pairs) string {
	w := readingWords.In(l).Pairs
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
