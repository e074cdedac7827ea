// Package delivery holds the types that the daily cycle, the destinations and
// the store share: what is sent where, its record, and how it can fail.
package delivery

import (
	"errors"
	"time"

	"former/puzzle"
)

// A Kind is one of the things that a destination gets at most once a date.
type Kind string

// The kinds.
const (
	Post       Kind = "post"
	Table      Kind = "table"      // last week's standings, dated this week's Monday
	Reminder   Kind = "reminder"   // to those who have not played
	Correction Kind = "correction" // a warning of a copy of the post that cannot be edited
	Publish    Kind = "publish"    // of the post, to an announcement channel's followers
)

// Kinds lists them all.
var Kinds = []Kind{Post, Table, Reminder, Correction, Publish}

// A Key names one delivery.
type Key struct {
	Date        puzzle.Date
	Destination string
	Kind        Kind
}

// A Record is saved before a message is sent, as an intent, and again
// afterwards. One with only its Key set stands for nothing tried yet.
type Record struct {
	Key
	Server string // the channel's, if known

	Seed    string // of the board that the message shows
	Content string // a digest of the solution that it shows
	Style   string // the settings that it was worded under; "" if unknown

	Begun     time.Time // just before the first try
	Sent      time.Time // zero while it is only an intent
	MessageID string

	Copy       int      // how many messages came before this one, on purpose
	EarlierIDs []string // of those that may still stand
	StraySeed  string   // of a copy that may have arrived, and whose id is unknown
}

// Outdated is the Content of a post that must be edited, whatever its board and solution.
const Outdated = "outdated"

// Delivered reports whether the message is known to have arrived.
func (r Record) Delivered() bool { return !r.Sent.IsZero() }

// A destination's error may wrap these. Any other may pass by itself.
var (
	// ErrRefused means that trying again is useless until someone mends the set-up.
	ErrRefused = errors.New("refused")
	// ErrNoDestination comes with ErrRefused when the webhook or channel itself is deleted.
	ErrNoDestination = errors.New("the destination does not exist")
	// ErrGone means that the message was sent, and has since been deleted.
	ErrGone = errors.New("the post has been deleted")
	// ErrCannotTell means that a destination does not show its posts or its permissions.
	ErrCannotTell = errors.New("cannot tell")
)
