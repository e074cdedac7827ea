// Package channels knows where the daily post goes, and how to get it there.
//
// A [Directory] joins the configuration's channels and webhooks with the channels set
// up from inside Discord. Each destination has a [Sender], which sends a finished
// message and tries once. The caller decides what is due, and when to try again.
package channels

import (
	"context"
	"strings"

	"former/config"
	"former/internal/delivery"
	"former/internal/discord"
	"former/internal/message"
)

// A Sender sends to one channel, webhook or console. Its errors may wrap the
// errors of package delivery, and hold no secret.
type Sender interface {
	// ID is stable across runs and holds no secret.
	ID() string

	// Send returns the message's id. Where it can, Discord drops a repeat of the same
	// key and nonceKey within a few minutes, and gives the first message's id.
	Send(ctx context.Context, key delivery.Key, m message.Draft, nonceKey string) (id string, err error)

	// Edit replaces a message that Send made, and pings nobody.
	Edit(ctx context.Context, kind delivery.Kind, id string, m message.Draft) error

	// Find returns "" if there surely is no such message, and
	// [delivery.ErrCannotTell] if there is no way to know.
	Find(ctx context.Context, key delivery.Key) (id string, err error)

	// Publish sends a post on to an announcement channel's followers. It does nothing
	// in other destinations, and is safe to repeat.
	Publish(ctx context.Context, id string) error

	// Check posts nothing. Its error says what would stop a post and how to mend
	// it, or is [delivery.ErrCannotTell].
	Check(ctx context.Context) error

	// Say sends a notice in plain text.
	Say(ctx context.Context, text string) error
}

// A Destination is a place for the daily post, as it is now set up.
type Destination struct {
	Sender
	Settings config.Settings

	Channel      string // "" for a webhook and the console
	Server       string // "" until known
	Announcement bool
	// Managed means set up with /former-setup. Such a channel's faults are not the
	// operator's, so they fail neither the health check nor the heartbeat.
	Managed bool

	// Revision changes whenever someone may have mended the destination.
	Revision int
}

// HasLeague reports whether the destination shows the scores of its server.
func (d Destination) HasLeague() bool { return d.Settings.League && d.Channel != "" && d.Server != "" }

// HasScoreboard reports whether the destination's messages are edited as the scores change. Discord
// allows few edits of an announcement, whose text also reaches other servers.
func (d Destination) HasScoreboard() bool { return d.HasLeague() && !d.Announcement }

// Described returns the destination with its channel's server and type, asking Discord
// if need be. The server is "" if it cannot be found.
func (d Destination) Described(ctx context.Context) Destination {
	if c, ok := d.Sender.(channel); ok {
		known, _ := c.directory.described.lookUpChannel(ctx, c.id)
		d.Server, d.Announcement = known.Server, known.Type == discord.AnnouncementChannel
	}
	return d
}

// Mention is [discord.Client.Mention] for a destination where the bot posts, and otherwise "".
func (d Destination) Mention(command string) string {
	if c, ok := d.Sender.(channel); ok {
		return c.client.Mention(command)
	}
	return ""
}

// notice returns text as a message in which nothing is markup.
func notice(text string) discord.Content {
	const longest = 950 // each character may count twice towards Discord's 2000
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return discord.Content{Text: "```\n" + strings.ReplaceAll(text, "`", "'") + "\n```"}
}

// noticeThread names the thread that a notice gets in a forum.
const noticeThread = "Former"
