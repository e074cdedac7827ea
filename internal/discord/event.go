package discord

import (
	"cmp"
	"encoding/json"
	"slices"
)

// An Event is an [*Interaction], or one of the types below.
type Event interface{ event() }

// Ready follows each new login, but not a resumed session. A [ServerAvailable]
// follows for each server that has no outage.
type Ready struct {
	Application string
	Servers     []string // every server that has the bot, outage or not; nil if Discord did not say
}

// ServerAvailable comes after a login, an invitation or the end of an outage. The
// start of an outage has no event.
type ServerAvailable struct {
	Server   string
	Channels []Channel // includes the threads that are not archived
	Roles    []Role
}

// ServerRemoved means that the bot was removed from a server, or the server deleted.
type ServerRemoved struct{ Server string }

// ChannelChanged means that a channel or thread was made or changed, or that the
// bot has gained access to a thread.
type ChannelChanged struct{ Channel }

// ChannelDeleted means that a channel or thread is gone. A channel's threads go
// with it, with no event of their own.
type ChannelDeleted struct{ Channel }

// RoleChanged means that a role was made or changed.
type RoleChanged struct {
	Server string
	Role   Role
}

type RoleDeleted struct{ Server, Role string }

// MessageCreated and the other message events come only with [Gateway.ReadMessages].
type MessageCreated struct{ Message }

// MessageEdited holds the message as it now is. Its text may be unchanged.
type MessageEdited struct{ Message }

// MessageDeleted comes once for each message, even in a bulk deletion.
type MessageDeleted struct{ ID, Channel, Server string }

func (*Interaction) event()    {}
func (Ready) event()           {}
func (ServerAvailable) event() {}
func (ServerRemoved) event()   {}
func (ChannelChanged) event()  {}
func (ChannelDeleted) event()  {}
func (RoleChanged) event()     {}
func (RoleDeleted) event()     {}
func (MessageCreated) event()  {}
func (MessageEdited) event()   {}
func (MessageDeleted) event()  {}

// decode fills in what it can and ignores errors, so that a player is answered
// despite a field of an unforeseen type.
func decode(data json.RawMessage, into any) { _ = json.Unmarshal(data, into) }

// decodeEvents returns the events in one of the gateway's dispatches. Many dispatches have none.
func decodeEvents(name string, data json.RawMessage) []Event {
	switch name {
	case "READY":
		return []Event{decodeReady(data)}
	case "INTERACTION_CREATE":
		if i := decodeInteraction(data); i.token != "" {
			return []Event{i}
		}
	case "GUILD_CREATE", "GUILD_DELETE":
		return decodeServer(data, name == "GUILD_DELETE")
	case "CHANNEL_CREATE", "CHANNEL_UPDATE", "THREAD_CREATE", "THREAD_UPDATE":
		return []Event{ChannelChanged{decodeChannel(data)}}
	case "THREAD_LIST_SYNC":
		return decodeThreads(data)
	case "CHANNEL_DELETE", "THREAD_DELETE":
		return []Event{ChannelDeleted{decodeChannel(data)}}
	case "GUILD_ROLE_CREATE", "GUILD_ROLE_UPDATE", "GUILD_ROLE_DELETE":
		return []Event{decodeRole(data)}
	case "MESSAGE_CREATE", "MESSAGE_UPDATE":
		return decodeMessage(data, name == "MESSAGE_UPDATE")
	case "MESSAGE_DELETE", "MESSAGE_DELETE_BULK":
		return decodeDeletions(data)
	}
	return nil
}

func decodeReady(data json.RawMessage) Ready {
	var w struct {
		Application, User struct{ ID string }
		Guilds            []struct{ ID string }
	}
	decode(data, &w)
	ready := Ready{Application: cmp.Or(w.Application.ID, w.User.ID)}
	if w.Guilds != nil {
		ready.Servers = make([]string, len(w.Guilds))
	}
	for i, server := range w.Guilds {
		ready.Servers[i] = server.ID
	}
	return ready
}

func decodeServer(data json.RawMessage, deleted bool) []Event {
	var w struct {
		ID                string
		Unavailable       bool
		Channels, Threads []wireChannel
		Roles             []Role
	}
	decode(data, &w)
	switch {
	case w.Unavailable || w.ID == "":
		return nil
	case deleted:
		return []Event{ServerRemoved{w.ID}}
	}
	available := ServerAvailable{Server: w.ID, Roles: w.Roles}
	for _, c := range slices.Concat(w.Channels, w.Threads) {
		c.Server = w.ID // Discord leaves the server out here
		available.Channels = append(available.Channels, c.channel())
	}
	return []Event{available}
}

func decodeChannel(data json.RawMessage) Channel {
	var w wireChannel
	decode(data, &w)
	return w.channel()
}

func decodeThreads(data json.RawMessage) (events []Event) {
	var w struct {
		Server  string        `json:"guild_id"`
		Threads []wireChannel `json:"threads"`
	}
	decode(data, &w)
	for _, thread := range w.Threads {
		thread.Server = w.Server
		events = append(events, ChannelChanged{thread.channel()})
	}
	return events
}

func decodeRole(data json.RawMessage) Event {
	var w struct {
		Server  string `json:"guild_id"`
		Role    Role   `json:"role"`
		Deleted string `json:"role_id"`
	}
	decode(data, &w)
	if w.Deleted != "" {
		return RoleDeleted{w.Server, w.Deleted}
	}
	return RoleChanged{w.Server, w.Role}
}

func decodeMessage(data json.RawMessage, edited bool) []Event {
	var w wireMessage
	decode(data, &w)
	if !edited {
		return []Event{MessageCreated{w.message()}}
	}
	// An update that only adds a link's preview may leave the text out, though the message still has its text.
	var present struct{ Content *string }
	if decode(data, &present); present.Content == nil {
		return nil
	}
	return []Event{MessageEdited{w.message()}}
}

func decodeDeletions(data json.RawMessage) (events []Event) {
	var w struct {
		ID      string   `json:"id"`
		IDs     []string `json:"ids"`
		Channel string   `json:"channel_id"`
		Server  string   `json:"guild_id"`
	}
	decode(data, &w)
	if w.ID != "" {
		w.IDs = append(w.IDs, w.ID)
	}
	for _, id := range w.IDs {
		events = append(events, MessageDeleted{id, w.Channel, w.Server})
	}
	return events
}
