package discord

import (
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// A ChannelType is Discord's number for a kind of channel.
type ChannelType int

// Threads and forums have several types each, so use IsThread and IsForum for them.
const (
	Category            = ChannelType(discordgo.ChannelTypeGuildCategory)
	AnnouncementChannel = ChannelType(discordgo.ChannelTypeGuildNews)
	PrivateThread       = ChannelType(discordgo.ChannelTypeGuildPrivateThread)
)

func (t ChannelType) IsThread() bool {
	return (&discordgo.Channel{Type: discordgo.ChannelType(t)}).IsThread()
}

func (t ChannelType) IsForum() bool {
	const media = 16
	return t == ChannelType(discordgo.ChannelTypeGuildForum) || t == media
}

// A Channel is a channel, a thread or a direct conversation.
type Channel struct {
	ID       string
	Server   string // "" for a direct conversation
	Type     ChannelType
	Parent   string // the channel that holds a thread; "" for anything but a thread
	Locked   bool   // a thread that takes no messages
	NeedsTag bool   // a forum that refuses a thread without a tag
}

type wireChannel struct {
	ID     string      `json:"id"`
	Server string      `json:"guild_id"`
	Type   ChannelType `json:"type"`
	Parent string      `json:"parent_id"` // a thread's channel, or a channel's category
	Owner  string      `json:"owner_id"`  // of a thread
	Flags  int         `json:"flags"`
	Thread struct {
		Locked bool `json:"locked"`
	} `json:"thread_metadata"`
}

func (w wireChannel) channel() Channel {
	c := Channel{ID: w.ID, Server: w.Server, Type: w.Type, Locked: w.Thread.Locked}
	c.NeedsTag = w.Type.IsForum() && w.Flags&int(discordgo.ChannelFlagRequireTag) != 0
	if w.Type.IsThread() {
		c.Parent = w.Parent
	}
	return c
}

type Role struct {
	ID          string `json:"id"`
	Mentionable bool   `json:"mentionable"` // by anyone
}

// Channel looks a channel up, with one request.
func (c *Client) Channel(ctx context.Context, id string) (Channel, error) {
	described, err := c.describe(ctx, id)
	return described.channel(), err
}

type describedChannel struct {
	wireChannel
	Overwrites []*discordgo.PermissionOverwrite `json:"permission_overwrites"`
}

func (c *Client) describe(ctx context.Context, id string) (described describedChannel, err error) {
	err = c.do(ctx, c.asBot(http.MethodGet, "/channels/%s", id), &described)
	return described, err
}

// Roles looks a server's roles up, with one request.
func (c *Client) Roles(ctx context.Context, server string) ([]Role, error) {
	described, err := c.describeServer(ctx, server)
	return described.roles(), err
}

type describedServer struct {
	Owner string `json:"owner_id"`
	Roles []struct {
		Role
		Permissions int64 `json:"permissions,string"`
	} `json:"roles"`
}

func (c *Client) describeServer(ctx context.Context, id string) (described describedServer, err error) {
	err = c.do(ctx, c.asBot(http.MethodGet, "/guilds/%s", id), &described)
	return described, err
}

func (s describedServer) roles() (roles []Role) {
	for _, role := range s.Roles {
		roles = append(roles, role.Role)
	}
	return roles
}

// Reach asks whether a channel exists and the bot can see it. Reach reads the channel's
// messages, so it works behind a proxy that serves only the message endpoints.
func (c *Client) Reach(ctx context.Context, channel string) error {
	return c.do(ctx, c.history(channel, "limit=1"), nil)
}
