package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"former/internal/message"

	"github.com/bwmarrin/discordgo"
)

// Send posts to a channel and returns the message's id. For a few minutes, a
// repeat of a nonce that is not empty returns the first message instead.
func (c Client) Send(ctx context.Context, channel string, m message.Message, nonce string) (string, error) {
	p, files := encode(m)
	p.Nonce, p.EnforceNonce = nonce, nonce != ""
	var result sent
	err := c.request(ctx, http.MethodPost, discordgo.EndpointChannelMessages(channel), p, files, &result)
	return result.ID, err
}

// Edit replaces all of one of the bot's messages.
func (c Client) Edit(ctx context.Context, channel, id string, m message.Message) error {
	p, files := encode(m)
	return c.request(ctx, http.MethodPatch, discordgo.EndpointChannelMessage(channel, id), p, files, nil)
}

// Self returns the bot's user.
func (c Client) Self(ctx context.Context) (discordgo.User, error) {
	var user discordgo.User
	err := c.request(ctx, http.MethodGet, discordgo.EndpointUser("@me"), nil, nil, &user)
	return user, err
}

// Reach asks whether a channel exists and the bot can see it.
func (c Client) Reach(ctx context.Context, channel string) error {
	return c.request(ctx, http.MethodGet, discordgo.EndpointChannelMessages(channel)+"?limit=1", nil, nil, nil)
}

// ErrUnreadable means that a channel's history is closed to the bot, or too
// long to go through.
var ErrUnreadable = errors.New("the channel's history cannot be read")

// A past message is decoded into a type of our own, since discordgo's fails on
// the components that other bots use.
type past struct {
	ID      string `json:"id"`
	Content string `json:"content"`
	Author  struct {
		ID string `json:"id"`
	} `json:"author"`
	Rows []struct {
		Buttons []struct {
			ID string `json:"custom_id"`
		} `json:"components"`
	} `json:"components"`

	// Any of these marks a reply to a command or button.
	Type      discordgo.MessageType `json:"type"`
	WebhookID string                `json:"webhook_id"`
	Metadata  *struct{}             `json:"interaction_metadata"`
	Legacy    *struct{}             `json:"interaction"`
}

func (p past) postedBy(bot string) bool {
	return p.Author.ID == bot && p.Type == discordgo.MessageTypeDefault && p.WebhookID == "" && p.Metadata == nil && p.Legacy == nil
}

func (p past) message() message.Message {
	m := message.Message{Text: p.Content}
	for _, row := range p.Rows {
		for _, b := range row.Buttons {
			m.Buttons = append(m.Buttons, message.Button{ID: b.ID})
		}
	}
	return m
}

// Find returns the id of the newest message that the bot posted of its own
// accord and that matches, or "" if there is none. It goes back at least as
// far as since.
func (c Client) Find(ctx context.Context, channel string, since time.Time, matches func(message.Message) bool) (string, error) {
	const pageSize, mostPages = 100, 30
	self, err := c.Self(ctx)
	if err != nil {
		return "", err
	}
	before := ""
	for range mostPages {
		var page []past
		err := c.request(ctx, http.MethodGet, discordgo.EndpointChannelMessages(channel)+"?limit=100"+before, nil, nil, &page)
		switch wait := Failure(err).RetryAfter; {
		case wait > 0 && wait <= 10*time.Second && before != "" && Sleep(ctx, wait) == nil:
			continue // starting over would meet the same limit at the same page
		case Failure(err).Status == http.StatusForbidden:
			return "", ErrUnreadable
		case err != nil:
			return "", err
		case len(page) == 0 && before == "":
			return "", c.confirmEmpty(ctx, channel)
		}
		for _, p := range page {
			if p.postedBy(self.ID) && matches(p.message()) {
				return p.ID, nil
			}
		}
		if len(page) < pageSize {
			return "", nil
		}
		oldest := page[len(page)-1].ID
		if posted, err := discordgo.SnowflakeTimestamp(oldest); err == nil && posted.Before(since) {
			return "", nil
		}
		before = "&before=" + oldest
	}
	return "", ErrUnreadable
}

// confirmEmpty tells an empty channel from one whose history the bot may not
// read, which Discord also lists as empty.
func (c Client) confirmEmpty(ctx context.Context, channel string) error {
	access, err := c.Access(ctx, channel)
	if Failure(err).Lasting() || err == nil && access.Permissions&discordgo.PermissionReadMessageHistory == 0 {
		return ErrUnreadable
	}
	return err
}

// Access is what the bot may do in a channel.
type Access struct {
	Channel     *discordgo.Channel
	Permissions int64
	Roles       []*discordgo.Role // all of the server's
}

// Access works out the bot's permissions in a channel or thread.
func (c Client) Access(ctx context.Context, channel string) (Access, error) {
	return call(ctx, c, func(s *discordgo.Session, withCtx discordgo.RequestOption) (a Access, err error) {
		if a.Channel, err = s.Channel(channel, withCtx); err != nil {
			return a, err
		}
		if a.Channel.GuildID == "" { // a direct conversation has no permissions to lack
			a.Permissions = discordgo.PermissionAll
			return a, nil
		}
		self, err := s.User("@me", withCtx)
		if err != nil {
			return a, err
		}
		guild, err := s.Guild(a.Channel.GuildID, withCtx)
		if err != nil {
			return a, err
		}
		a.Roles = guild.Roles
		if a.Channel.IsThread() {
			channel = a.Channel.ParentID
		}
		a.Permissions, err = s.UserChannelPermissions(self.ID, channel, withCtx)
		return a, err
	})
}

// Invitation returns the link that adds the bot to a server, with the
// permissions that it needs and no others.
func Invitation(application string) string {
	const permissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
		discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles | discordgo.PermissionReadMessageHistory
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot&permissions=%d", application, permissions)
}
