package message

import (
	"slices"
	"strings"

	"former/internal/daily/delivery"
	"former/puzzle"
)

// Is reports whether a message from a channel's history is the delivery that
// key names, in whichever language it was sent.
func Is(m Message, key delivery.Key) bool {
	switch key.Kind {
	case delivery.Post:
		return isPost(m, key.Date)
	case delivery.Correction:
		return m.opensWith(func(l Language) string { return l.Correction(key.Date).lines[0] })
	case delivery.Table:
		return m.opensWith(func(l Language) string { return l.weeklyTitle(key.Date - 1) })
	case delivery.Reminder:
		return m.opensWith(func(l Language) string { return l.reminderTitle(key.Date) })
	}
	return false
}

// isPost goes by the buttons' ids too, which tell however the wording has changed.
func isPost(m Message, date puzzle.Date) bool {
	return m.opensWith(func(l Language) string { return l.title(date) }) ||
		slices.ContainsFunc(m.Buttons, func(b Button) bool {
			press, ok := ParsePress(b.ID)
			return ok && press.Subject.Date == date
		})
}

// opensWith reports whether the text, after any mention of a role, starts as
// it would in one of the languages.
func (m Message) opensWith(start func(Language) string) bool {
	text := m.Text
	if strings.HasPrefix(text, "<@&") {
		_, text, _ = strings.Cut(text, "\n")
	}
	return strings.HasPrefix(text, start(English)) || strings.HasPrefix(text, start(Norwegian))
}
