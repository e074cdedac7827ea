package discordtest

import (
	"cmp"
	"slices"
	"strconv"
)

// The permissions that the bot holds unless a channel denies them.
const (
	AddReactions          = 1 << 6
	ViewChannel           = 1 << 10
	SendMessages          = 1 << 11
	EmbedLinks            = 1 << 14
	AttachFiles           = 1 << 15
	ReadMessageHistory    = 1 << 16
	SendMessagesInThreads = 1 << 38

	invited = AddReactions | ViewChannel | SendMessages | EmbedLinks | AttachFiles | ReadMessageHistory | SendMessagesInThreads
)

// A ChannelType is Discord's number for a kind of channel.
type ChannelType int

// The types.
const (
	Text         ChannelType = 0
	Announcement ChannelType = 5
	Forum        ChannelType = 15

	direct        ChannelType = 1
	publicThread  ChannelType = 11
	privateThread ChannelType = 12
)

// WebhookSecret is the token in every webhook's address.
const WebhookSecret = "loopback-webhook-secret-Zm9ybWVy"

// stranger is the author of the messages that are not ours.
const stranger = "100000000000000009"

// A Channel is a channel or a thread, which the bot and a webhook can both post to.
type Channel struct {
	ID      string
	Webhook string // the address of its webhook, as users copy it
	Name    string // of a thread

	server   *Server
	guild    *Guild // nil for a direct conversation
	kind     ChannelType
	parent   *Channel // of a thread
	owner    string   // of a thread
	deleted  bool
	archived bool // a thread that refuses edits until it is reopened
	locked   bool // a thread that refuses messages and edits
	denied   int
	granted  int        // permissions beyond those of the invitation
	joined   bool       // the bot has been added to this private thread
	messages []*Message // oldest first
	faults   []Fault
	failing  Fault
	requests int
	lookups  []Fault
	notFound int // answers of 404 to its webhook
}

// NewChannel adds an empty text channel to the first guild.
func (s *Server) NewChannel() *Channel { return s.Guild().NewChannel(Text) }

// NewDirect adds a direct conversation with the bot.
func (s *Server) NewDirect() (c *Channel) {
	s.change(func() { c = s.add(&Channel{kind: direct}) })
	return c
}

// NewChannel adds an empty channel.
func (g *Guild) NewChannel(kind ChannelType) (c *Channel) {
	g.server.change(func() { c = g.server.add(&Channel{guild: g, kind: kind}) })
	return c
}

func (s *Server) add(c *Channel) *Channel {
	c.ID, c.server = s.newID(), s
	c.Webhook = s.URL + "/api/webhooks/" + c.ID + "/" + WebhookSecret
	s.channels[c.ID] = c
	if c.guild != nil {
		c.guild.channels = append(c.guild.channels, c)
	}
	if c.guild != nil && !c.guild.removed && (c.parent == nil || c.visible()) {
		s.dispatch(c.event()+"_CREATE", c.wire())
	}
	return c
}

func (c *Channel) event() string {
	if c.parent != nil {
		return "THREAD"
	}
	return "CHANNEL"
}

func (c *Channel) wire() object {
	wire := object{"id": c.ID, "type": c.kind}
	if c.guild != nil {
		wire["guild_id"] = c.guild.ID
	}
	if c.parent != nil {
		wire["parent_id"], wire["owner_id"], wire["name"] = c.parent.ID, c.owner, c.Name
		wire["thread_metadata"] = object{"archived": c.archived, "locked": c.locked}
	} else {
		wire["permission_overwrites"] = []object{{"id": BotID, "type": 1, "allow": strconv.Itoa(c.granted), "deny": strconv.Itoa(c.denied)}}
	}
	return wire
}

// lacks reports whether the bot is denied any of the permissions. A thread has its channel's.
func (c *Channel) lacks(permissions int) bool { return cmp.Or(c.parent, c).denied&permissions != 0 }

// visible reports whether the bot can see what is written in the channel.
func (c *Channel) visible() bool {
	if c.kind == privateThread && !c.joined && c.parent.granted&ManageThreads == 0 {
		return false
	}
	return !c.lacks(ViewChannel) && (c.guild == nil || !c.guild.removed)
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
func (c *Channel) Deny(permissions int) {
	c.change(func() {
		wasVisible := c.visible()
		if c.denied = permissions; !wasVisible && c.visible() {
			c.syncThreads()
		}
	})
}

// Delete removes the channel and its webhook, or brings them back.
func (c *Channel) Delete(deleted bool) {
	c.change(func() {
		if c.deleted, c.notFound = deleted, 0; deleted {
			c.server.dispatch(c.event()+"_DELETE", c.wire())
		}
	})
}

// DeleteMessage removes a message, as a moderator would.
func (c *Channel) DeleteMessage(id string) {
	c.change(func() {
		c.remove(id)
		c.server.dispatchMessage("MESSAGE_DELETE", c, object{"id": id, "channel_id": c.ID})
	})
}

func (c *Channel) remove(id string) {
	c.messages = slices.DeleteFunc(c.messages, func(m *Message) bool { return m.ID == id })
}

func (c *Channel) message(id string) *Message {
	if i := slices.IndexFunc(c.messages, func(m *Message) bool { return m.ID == id }); i >= 0 {
		return c.messages[i]
	}
	return nil
}

// Chat adds a message from someone else.
func (c *Channel) Chat(content string) { User{ID: stranger, Channel: c}.Say(content) }

// ExpireNonces forgets every nonce, as Discord does after a few minutes.
func (s *Server) ExpireNonces() { s.change(func() { clear(s.nonces) }) }

func (c *Channel) change(f func()) { c.server.change(f) }
