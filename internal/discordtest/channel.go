package discordtest

import (
	"slices"
)

// The permissions that the bot holds unless a channel denies them.
const (
	ViewChannel        = 1 << 10
	SendMessages       = 1 << 11
	EmbedLinks         = 1 << 14
	AttachFiles        = 1 << 15
	ReadMessageHistory = 1 << 16

	invited = ViewChannel | SendMessages | EmbedLinks | AttachFiles | ReadMessageHistory
)

// WebhookSecret is the token in every webhook's address.
const WebhookSecret = "loopback-webhook-secret-Zm9ybWVy"

// stranger is the author of the messages that are not ours.
const stranger = "100000000000000009"

// A Channel is a text channel or a thread, which the bot and a webhook can
// both post to.
type Channel struct {
	ID      string
	Webhook string // the address of its webhook

	server   *Server
	parent   *Channel // of a thread
	deleted  bool
	denied   int
	messages []*Message // oldest first
	faults   []Fault
	failing  Fault
	requests int
	lookups  []Fault
}

// NewChannel adds an empty channel.
func (s *Server) NewChannel() *Channel {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := &Channel{ID: s.newID(), server: s}
	c.Webhook = s.URL + "/api/webhooks/" + c.ID + "/" + WebhookSecret
	s.channels[c.ID] = c
	return c
}

// NewThread adds a thread to the channel. Its webhook is the channel's.
func (c *Channel) NewThread() *Channel {
	thread := c.server.NewChannel()
	c.change(func() { thread.parent, thread.Webhook = c, c.Webhook+"?thread_id="+thread.ID })
	return thread
}

// Messages returns what the channel holds, oldest first.
func (c *Channel) Messages() []Message {
	var messages []Message
	c.change(func() {
		for _, m := range c.messages {
			messages = append(messages, *m)
		}
	})
	return messages
}

// AwaitMessages waits until the channel holds at least n messages, and returns them all.
func (c *Channel) AwaitMessages(n int) []Message {
	c.server.t.Helper()
	c.server.Await("a message in the channel", func() bool { return len(c.Messages()) >= n })
	return c.Messages()
}

// Requests counts the REST requests for the channel or its webhook, whether
// they succeeded or not.
func (c *Channel) Requests() (n int) {
	c.change(func() { n = c.requests })
	return n
}

// Fail queues faults for the coming requests that send or edit a message, one each.
func (c *Channel) Fail(faults ...Fault) { c.change(func() { c.faults = append(c.faults, faults...) }) }

// FailReads queues faults for the coming requests that read the channel, one each.
func (c *Channel) FailReads(faults ...Fault) {
	c.change(func() { c.lookups = append(c.lookups, faults...) })
}

// FailAlways makes every request for the channel fail, reads included, until
// it is called with nil.
func (c *Channel) FailAlways(fault Fault) { c.change(func() { c.failing = fault }) }

// Deny takes permissions from the bot, and gives back all others.
func (c *Channel) Deny(permissions int) { c.change(func() { c.denied = permissions }) }

// Delete removes the channel and its webhook, or brings them back.
func (c *Channel) Delete(deleted bool) { c.change(func() { c.deleted = deleted }) }

// DeleteMessage removes a message, as a moderator would.
func (c *Channel) DeleteMessage(id string) {
	c.change(func() { c.messages = slices.DeleteFunc(c.messages, func(m *Message) bool { return m.ID == id }) })
}

// Chat adds a message from someone else.
func (c *Channel) Chat(content string) {
	c.change(func() {
		c.messages = append(c.messages, &Message{ID: c.server.newID(), Content: content, author: stranger})
	})
}

// ExpireNonces forgets every nonce, as Discord does after a few minutes.
func (s *Server) ExpireNonces() {
	s.mu.Lock()
	defer s.mu.Unlock()
	clear(s.nonces)
}

func (c *Channel) change(f func()) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	f()
}
