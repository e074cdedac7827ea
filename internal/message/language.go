// Package message words everything that players read, in English and
// Norwegian, and chooses its pictures and buttons. It sends nothing.
package message

import (
	"fmt"
	"strings"

	"former/board"
	"former/config"
	"former/puzzle"
)

// A Language writes messages. Each sentence stands beside its translation, so
// that neither is changed alone.
type Language config.Language

// The languages.
const (
	English   = Language(config.English)
	Norwegian = Language(config.Norwegian)
)

func (l Language) pick(english, norwegian string) string {
	if l == Norwegian {
		return norwegian
	}
	return english
}

func (l Language) say(english, norwegian string, args ...any) string {
	return fmt.Sprintf(l.pick(english, norwegian), args...)
}

// Date returns a date in words, with its weekday.
func (l Language) Date(d puzzle.Date) string {
	t := d.Midnight()
	if l != Norwegian {
		return t.Format("Monday 2 January 2006")
	}
	weekday := strings.Fields("søndag mandag tirsdag onsdag torsdag fredag lørdag")[t.Weekday()]
	return fmt.Sprintf("%s %d. %s %d", weekday, t.Day(), puzzle.NorwegianMonth(t.Month()), t.Year())
}

// Suggestion returns a date as autocomplete offers it.
func (l Language) Suggestion(d, today puzzle.Date) string {
	switch d - today {
	case 1:
		return l.say("Tomorrow, %s", "I morgen, %s", l.Date(d))
	case 0:
		return l.say("Today, %s", "I dag, %s", l.Date(d))
	case -1:
		return l.say("Yesterday, %s", "I går, %s", l.Date(d))
	}
	return l.Date(d)
}

func (l Language) moves(n int) string {
	if n == 1 {
		return l.say("1 move", "1 trekk")
	}
	return l.say("%d moves", "%d trekk", n)
}

func (l Language) colour(c board.Colour) string {
	if l != Norwegian {
		return c.String()
	}
	return [...]string{"tom", "oransje", "rosa", "grønn", "blå"}[c]
}

// click describes a step, as in "**B2** (orange, 3 tiles)".
func (l Language) click(s board.Step) string {
	tiles := l.say("1 tile", "1 brikke")
	if n := len(s.Group()); n > 1 {
		tiles = l.say("%d tiles", "%d brikker", n)
	}
	return fmt.Sprintf("**%s** (%s, %s)", s.Cell, l.colour(s.Colour()), tiles)
}

// legend gives no example, which could be taken for a move.
func (l Language) legend() string {
	return small(l.say("Columns are A–G from the left, and rows 1–9 from the bottom.",
		"Kolonnene er A–G fra venstre, og radene 1–9 nedenfra."))
}
