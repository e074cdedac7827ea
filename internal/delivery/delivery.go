// Package delivery holds the types that the daily cycle, the destinations and
// the store share: what is sent where, its record, and how it can fail.
package delivery

import (
	"errors"
	"time"

	"former/puzzle"
)

// A Kind is a type of message. A destination gets each kind at most once a date.
type Kind string

const (
	Post       Kind = "post"
	Table      Kind = "table"      // last week's standings, dated this week's Monday
	Reminder   Kind = "reminder"   // to those who have not played
	Correction Kind = "correction" // a warning that a copy of the post is wrong and cannot be edited
	Publish    Kind = "publish"    // of the post, to an announcement channel's followers
)

var Kinds = []Kind{Post, Table, Reminder, Correction, Publish}

type Key struct {
	Date        puzzle.Date
	Destination string
	Kind        Kind
}

// A Record is saved before a message is sent, as an intent, and again afterwards.
// A Record with only its Key set means that nothing has been tried.
type Record struct {
	Key
	Server string // the channel's, if known

	Seed    string // of the board that the message shows
	Content string // a digest of the solution that the message shows
	Style   string // the settings that the message was worded under; "" if unknown
	Text    string // a digest of the text and buttons as last sent; "" if unknown, or Deleted

	Corrected bool // the post says that its board has been corrected

	Begun     time.Time // just before the first try
	Sent      time.Time // zero until the message is known to have arrived
	MessageID string

	Copy       int      // how many earlier copies were sent on purpose
	EarlierIDs []string // of the earlier copies that may still exist
	StraySeed  string   // of a copy that may have arrived, and whose id is unknown
}

// Outdated is the Content of a post that must be edited, whatever its board and solution.
const Outdated = "outdated"

// Deleted is the Text of a message that Discord has said is gone.
const Deleted = "deleted"

func (r Record) Delivered() bool { return !r.Sent.IsZero() }

// A destination's error may wrap these errors. Any other error may be temporary.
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
