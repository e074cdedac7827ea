package notify

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"

	"former/internal/channels"
	"former/internal/delivery"
	"former/internal/message"
	"former/puzzle"
)

// A Notifier words the scheduled messages of one destination, and tries once to send each.
// The daemon uses a Notifier directly, and other programs use a Notifier through [Destination].
type Notifier struct{ channels.Destination }

// A Message is worded for a destination, and ready to send.
type Message struct {
	message.Draft
	key  delivery.Key
	link string // to NRK's game
}

// Digest is a hash of the text and buttons. The hash leaves out the link to NRK's game, so that a new link alone causes no edit.
func (m Message) Digest() string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, strings.ReplaceAll(m.String(), m.link, ""), m.Buttons)))
}

// Send returns the id of the message in its channel. Where it can, Discord drops a repeat
// of the same kind, date and nonce within a few minutes, and gives the first message's id.
func (n Notifier) Send(ctx context.Context, m Message, nonce string) (id string, err error) {
	return n.Sender.Send(ctx, m.key, m.Draft, nonce)
}

// Edit replaces a message that Send made, and pings nobody.
func (n Notifier) Edit(ctx context.Context, id string, m Message) error {
	return n.Sender.Edit(ctx, m.key.Kind, id, m.Draft)
}

// Correction words the warning that a copy of a date's post shows the wrong board and cannot be edited.
func (n Notifier) Correction(date puzzle.Date) Message { return n.begin(delivery.Correction, date) }

// begin returns a message with only its first line, by which the message can be found in its channel.
func (n Notifier) begin(kind delivery.Kind, date puzzle.Date) Message {
	return Message{Draft: message.Text(message.FirstLine(n.Settings.Language, kind, date)), key: n.key(kind, date)}
}

func (n Notifier) key(kind delivery.Kind, date puzzle.Date) delivery.Key {
	return delivery.Key{Date: date, Destination: n.ID(), Kind: kind}
}
