package message

import (
	"former/internal/daily/delivery"
	"former/internal/wording"
)

var placeWords = wording.Load[struct {
	Permissions struct{ View, Send, Threads, Attach, History string }
	Threads     struct{ Post, Table wording.Phrase }
}]("setup-place")

// A Permission is one that the bot may need in a channel.
type Permission int

// The permissions.
const (
	ViewChannel Permission = iota
	SendMessages
	SendMessagesInThreads
	AttachFiles
	ReadMessageHistory
)

// Permission returns the name under which Discord lists it.
func (l Language) Permission(p Permission) string {
	w := in(l, placeWords).Permissions
	return [...]string{w.View, w.Send, w.Threads, w.Attach, w.History}[p]
}

// ThreadName names the thread that a delivery starts in a forum.
func (l Language) ThreadName(key delivery.Key) string {
	w := in(l, placeWords).Threads
	if key.Kind == delivery.Table {
		_, week := (key.Date - 1).Midnight().ISOWeek()
		return w.Table.With(week)
	}
	return w.Post.With(l.Date(key.Date))
}
