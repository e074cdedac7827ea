package message

import (
	"slices"
	"strings"

	"former/internal/delivery"
	"former/internal/discord"
	"former/internal/wording"
	"former/puzzle"
)

var noticeWords = wording.Load[struct {
	Correction, Table, Reminder wording.Phrase
	Threads                     struct{ Post, Table wording.Phrase }
}]("notice")

// FirstLine returns the first line of a scheduled message, by which [Is] recognises
// the message. For a delivery.Correction, the line is the whole message.
func FirstLine(l wording.Language, kind delivery.Kind, date puzzle.Date) string {
	switch w := noticeWords.In(l); kind {
	case delivery.Correction:
		return w.Correction.With(wording.Date(l, date))
	case delivery.Table:
		year, week := (date - 1).Midnight().ISOWeek()
		return w.Table.With(week, year)
	case delivery.Reminder:
		return w.Reminder.With(wording.Date(l, date))
	}
	return Title(l, date)
}

// Is reports whether a message from a channel's history is the delivery that
// key names, in whichever language the message was sent.
func Is(m discord.Content, key delivery.Key) bool {
	text := m.Text
	if strings.HasPrefix(text, "<@&") { // a role's mention
		_, text, _ = strings.Cut(text, "\n")
	}
	opens := func(l wording.Language) bool { return strings.HasPrefix(text, FirstLine(l, key.Kind, key.Date)) }
	// A post's buttons name its date, so the post is recognised even if the wording has changed.
	namesDate := func(b discord.Button) bool {
		press, ok := ParsePress(b.ID)
		return ok && press.Subject.Date == key.Date
	}
	return slices.ContainsFunc(wording.Languages, opens) || key.Kind == delivery.Post && slices.ContainsFunc(m.Buttons, namesDate)
}

// ThreadName names the thread that a delivery starts in a forum.
func ThreadName(l wording.Language, key delivery.Key) string {
	w := noticeWords.In(l).Threads
	if key.Kind == delivery.Table {
		_, week := (key.Date - 1).Midnight().ISOWeek()
		return w.Table.With(week)
	}
	return w.Post.With(wording.Date(l, key.Date))
}
