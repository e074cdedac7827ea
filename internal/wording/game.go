// Package message words everything that players read, in English and
// Norwegian, and chooses its pictures and buttons. It is given what to say,
// and sends nothing. The phrases themselves are in package wording.
package message

import (
	"fmt"

	"former/board"
	"former/internal/wording"
	"former/puzzle"
)

// A Language writes messages.
type Language wording.Language

// The languages.
const (
	English   = Language(wording.English)
	Norwegian = Language(wording.Norwegian)
)

var gameWords = wording.Load[struct {
	Weekdays                   []string
	Date                       wording.Phrase
	Tomorrow, Today, Yesterday wording.Phrase
	Move, Tile                 string
	Moves, Tiles               wording.Phrase
	Colours                    []string
	Legend                     string
}]("game")

// in returns a topic's phrases in a language.
func in[T any](l Language, topic wording.Topic[T]) *T { return topic.In(wording.Language(l)) }

// Date returns a date in words, with its weekday.
func (l Language) Date(d puzzle.Date) string {
	w, t := in(l, gameWords), d.Midnight()
	month := t.Month().String()
	if l == Norwegian {
		month = puzzle.NorwegianMonth(t.Month())
	}
	return w.Date.With(w.Weekdays[t.Weekday()], t.Day(), month, t.Year())
}

// Suggestion returns a date as autocomplete offers it.
func (l Language) Suggestion(d, today puzzle.Date) string {
	switch w := in(l, gameWords); d - today {
	case 1:
		return w.Tomorrow.With(l.Date(d))
	case 0:
		return w.Today.With(l.Date(d))
	case -1:
		return w.Yesterday.With(l.Date(d))
	}
	return l.Date(d)
}

func (l Language) moves(n int) string {
	if n == 1 {
		return in(l, gameWords).Move
	}
	return in(l, gameWords).Moves.With(n)
}

func (l Language) colour(c board.Colour) string { return in(l, gameWords).Colours[c] }

// click describes a step, as in "**B2** (orange, 3 tiles)".
func (l Language) click(s board.Step) string {
	tiles := in(l, gameWords).Tile
	if n := len(s.Group()); n > 1 {
		tiles = in(l, gameWords).Tiles.With(n)
	}
	return fmt.Sprintf("**%s** (%s, %s)", s.Cell, l.colour(s.Colour()), tiles)
}

// legend gives no example, which could be taken for a move.
func (l Language) legend() string { return small(in(l, gameWords).Legend) }
