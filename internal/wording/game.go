package wording

import (
	"time"
	"unicode"
	"unicode/utf8"

	"former/board"
	"former/puzzle"
)

var game = Load[struct {
	Weekdays                         [7]string
	Months                           [12]string
	Date, Tomorrow, Today, Yesterday Phrase
	Moves, Tiles                     Counted
	Difficulties                     [3]string
	Colours                          [5]string
}]("game")

// Date returns a date in words, with its weekday.
func Date(l Language, d puzzle.Date) string {
	t := d.Midnight()
	return game.In(l).Date.With(Weekday(l, t.Weekday()), t.Day(), Month(l, t.Month()), t.Year())
}

// RelativeDate is [Date], led by "Today", "Yesterday" or "Tomorrow" where one of those fits.
func RelativeDate(l Language, d, today puzzle.Date) string {
	switch w := game.In(l); d - today {
	case 1:
		return w.Tomorrow.With(Date(l, d))
	case 0:
		return w.Today.With(Date(l, d))
	case -1:
		return w.Yesterday.With(Date(l, d))
	}
	return Date(l, d)
}

// Weekday names a day of the week, as in the middle of a sentence.
func Weekday(l Language, day time.Weekday) string { return game.In(l).Weekdays[day] }

// Month names a month, as in the middle of a sentence.
func Month(l Language, month time.Month) string { return game.In(l).Months[month-time.January] }

// Moves counts moves, as in "3 moves".
func Moves(l Language, n int) string { return game.In(l).Moves.Of(n) }

// Tiles counts tiles, as in "3 tiles".
func Tiles(l Language, n int) string { return game.In(l).Tiles.Of(n) }

func Colour(l Language, c board.Colour) string { return game.In(l).Colours[c] }

// Difficulty names a difficulty, which must be rated.
func Difficulty(l Language, d puzzle.Difficulty) string {
	return game.In(l).Difficulties[d-puzzle.Easy]
}

// Capital returns text with a capital first letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToTitle(first)) + text[size:]
}
