package discordtest

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The kinds of interaction.
const (
	commandUsed   = 2
	buttonPressed = 3
	optionTyped   = 4
	formSent      = 5
)

const defaultUploadLimit = 10 << 20

// A User uses the bot in a channel.
type User struct {
	ID          string
	Name        string // the nickname in the server; none if empty
	Locale      string // "en-GB" if empty
	Channel     *Channel
	Manager     bool      // has Manage Server
	Bot         bool      // is another bot
	UploadLimit int       // in bytes, for the replies to the user; 10 MiB if zero
	At          time.Time // when Discord says that the user acts; now if zero
}

// Options are a command's options by name: a string, an int, a bool, a Role, a
// Member, a User or an Attachment each.
type Options map[string]any

// A Role is a role's id as an option's value.
type Role string

// A Member is a user's id as an option's value.
type Member string

// An Attachment is a file that a user gives a command.
type Attachment struct {
	URL  string `json:"url"`
	Size int    `json:"size"`
}

// Upload puts a file on Discord's content server.
func (s *Server) Upload(data []byte) (a Attachment) {
	s.change(func() {
		id := s.newID()
		s.files[id] = data
		a = Attachment{URL: s.URL + "/attachments/" + id + "?ex=ffffffff&hm=signature", Size: len(data)}
	})
	return a
}

// Command uses a slash command. A subcommand follows its name after a space.
func (u User) Command(name string, options Options) *Interaction {
	list, attachments, roles, members := []object{}, object{}, object{}, object{}
	for name, value := range options {
		option := object{"name": name, "type": 3, "value": value}
		switch value := value.(type) {
		case int:
			option["type"] = 4
		case bool:
			option["type"] = 5
		case Member:
			option["type"] = 6
		case User:
			option["type"], option["value"], members[value.ID] = 6, value.ID, object{"nick": value.Name}
		case Role:
			option["type"], roles[string(value)] = 8, object{"id": value, "mentionable": true}
		case Attachment:
			option["type"], option["value"], attachments["1"] = 11, "1", value
		}
		list = append(list, option)
	}
	return u.interact(commandUsed, commandData(name, list, object{"attachments": attachments, "roles": roles, "members": members}), nil)
}

// Type asks for suggestions for an option that is half typed.
func (u User) Type(command, option, text string) *Interaction {
	return u.interact(optionTyped, commandData(command, []object{{"name": option, "type": 3, "value": text, "focused": true}}, nil), nil)
}

func commandData(name string, options []object, resolved object) object {
	name, subcommand, nested := strings.Cut(name, " ")
	if nested {
		options = []object{{"name": subcommand, "type": 1, "options": options}}
	}
	return object{"type": 1, "name": name, "options": options, "resolved": resolved}
}

// CommandOn uses a command in a message's menu.
func (u User) CommandOn(m Message, name string) *Interaction {
	return u.interact(commandUsed, object{"type": 3, "name": name, "target_id": m.ID, "resolved": object{"messages": object{m.ID: m.wire()}}}, nil)
}

// Press presses the button of a message that has the given label.
func (u User) Press(m Message, label string) *Interaction {
	t := u.Channel.server.t
	t.Helper()
	i := slices.IndexFunc(m.Buttons, func(b Button) bool { return b.Label == label && !b.Disabled && b.URL == "" })
	if i < 0 {
		t.Fatalf("no button %q to press among %+v under %q", label, m.Buttons, m.Content)
	}
	return u.interact(buttonPressed, object{"component_type": 2, "custom_id": m.Buttons[i].CustomID}, &m)
}

// Pick chooses a member in the message's list of members whose placeholder has the given text.
func (u User) Pick(m Message, list string, member User) *Interaction {
	t := u.Channel.server.t
	t.Helper()
	i := slices.IndexFunc(m.Buttons, func(b Button) bool { return b.Type == memberList && strings.Contains(b.Placeholder, list) })
	if i < 0 {
		t.Fatalf("no list %q among %+v under %q", list, m.Buttons, m.Content)
	}
	resolved := object{"members": object{member.ID: object{"nick": member.Name}}}
	return u.interact(buttonPressed, object{"component_type": memberList, "custom_id": m.Buttons[i].CustomID, "values": []string{member.ID}, "resolved": resolved}, &m)
}

// Submit fills in the form that an interaction was answered with.
func (u User) Submit(a Answer, text string) *Interaction {
	u.Channel.server.t.Helper()
	return u.submit(a, object{"type": textInput, "value": text}, nil)
}

// SubmitFile is [User.Submit] for a form that asks for a file.
func (u User) SubmitFile(a Answer, file Attachment) *Interaction {
	u.Channel.server.t.Helper()
	return u.submit(a, object{"type": fileInput, "values": []string{"1"}}, object{"attachments": object{"1": file}})
}

func (u User) submit(a Answer, field, resolved object) *Interaction {
	t := u.Channel.server.t
	t.Helper()
	if a.Form.kind != field["type"] {
		t.Fatalf("the answer is no form with a field of type %d, but %+v %q", field["type"], a.Form, a.Content)
	}
	field["custom_id"] = a.Form.field
	return u.interact(formSent, object{"custom_id": a.Form.ID, "components": []object{{"type": formLabel, "component": field}}, "resolved": resolved}, a.Form.under)
}

// interact waits for the bot to connect, except in [Server.InGap].
func (u User) interact(kind int, data object, under *Message) *Interaction {
	s := u.Channel.server
	s.t.Helper()
	var i *Interaction
	s.Await("the bot to connect", func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.session == nil || s.ready == nil && !s.inGap {
			return false
		}
		i = &Interaction{id: u.newID(), kind: kind, user: u, under: under, sent: time.Now(), done: make(chan struct{})}
		i.event = u.wire(i, data)
		s.interactions[InteractionSecret+i.id] = i
		s.dispatch("INTERACTION_CREATE", i.event)
		return true
	})
	return i
}

// InGap drops the gateway's connection, and lets users act before the bot can resume.
func (s *Server) InGap(act func()) {
	s.change(func() { s.inGap = true })
	defer s.change(func() { s.inGap = false })
	s.Drop()
	act()
}

func (u User) wire(i *Interaction, data object) object {
	c := u.Channel
	event := object{
		"id": i.id, "application_id": BotID, "type": i.kind, "token": InteractionSecret + i.id, "data": data,
		"channel_id": c.ID, "channel": c.wire(), "locale": cmp.Or(u.Locale, "en-GB"),
		"app_permissions": strconv.Itoa(invited&^cmp.Or(c.parent, c).denied | cmp.Or(c.parent, c).granted),
	}
	event["attachment_size_limit"] = cmp.Or(u.UploadLimit, defaultUploadLimit)
	permissions := invited
	if u.Manager {
		permissions |= 1 << 5
	}
	if c.guild == nil {
		event["user"] = object{"id": u.ID}
	} else {
		event["guild_id"], event["member"] = c.guild.ID, object{"user": object{"id": u.ID}, "nick": u.Name, "permissions": strconv.Itoa(permissions)}
	}
	if i.under != nil {
		event["message"] = i.under.wire()
	}
	return event
}

func (u User) newID() string { return u.Channel.server.idAt(cmp.Or(u.At, time.Now())) }

// BlockBot makes Discord refuse the bot's reactions to the user's messages.
func (u User) BlockBot() { u.Channel.change(func() { u.Channel.server.blockedBy[u.ID] = true }) }

// Say writes in the channel.
func (u User) Say(content string) Message { return u.write(Message{Content: content}) }

// SayOddly writes a message in which several fields have other types than Discord's docs give.
func (u User) SayOddly(content string) Message { return u.write(Message{Content: content, odd: true}) }

// Forward shows another's message in the channel.
func (u User) Forward(m Message) Message { return u.write(Message{forwards: m.Content}) }

func (u User) write(m Message) Message {
	m.nick = u.Name
	c := u.Channel
	c.change(func() {
		m.ID, m.author, m.fromBot, m.channel = u.newID(), u.ID, u.Bot, c
		c.messages = append(c.messages, new(m))
		c.server.dispatchMessage("MESSAGE_CREATE", c, m.wire())
	})
	return m
}

// Edit changes one of the user's messages.
func (u User) Edit(m Message, content string) {
	c := u.Channel
	c.change(func() {
		kept := c.message(m.ID)
		kept.Content, kept.edited = content, time.Now()
		kept.Edits++
		c.server.dispatchMessage("MESSAGE_UPDATE", c, kept.wire())
	})
}
