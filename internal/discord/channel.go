package discord

import (
	"context"
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// A ChannelType is Discord's number for a kind of channel.
type ChannelType int

// The types that are not told by a method.
const (
	TextChannel         = ChannelType(discordgo.ChannelTypeGuildText)
	Category            = ChannelType(discordgo.ChannelTypeGuildCategory)
	AnnouncementChannel = ChannelType(discordgo.ChannelTypeGuildNews)
)

// IsThread reports whether the channel lies within another.
func (t ChannelType) IsThread() bool {
	return (&discordgo.Channel{Type: discordgo.ChannelType(t)}).IsThread()
}

// IsForum reports whether the channel takes only threads.
func (t ChannelType) IsForum() bool {
	const media = 16
	return t == ChannelType(discordgo.ChannelTypeGuildForum) || t == media
}

// A Channel is a channel, a thread or a direct conversation.
type Channel struct {
	ID       string
	Server   string // "" for a direct conversation
	Type     ChannelType
	Parent   string // a thread's channel, and "" for all others
	Locked   bool   // a thread that takes no messages
	NeedsTag bool   // a forum that refuses a thread without a tag
}

type wireChannel struct {
	ID     string      `json:"id"`
	Server string      `json:"guild_id"`
	Type   ChannelType `json:"type"`
	Parent string      `json:"parent_id"` // of a thread, or else the category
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

// A Role is one of a server's roles.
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
	Owner string           `json:"owner_id"`
	Roles []discordgo.Role `json:"roles"`
}

func (c *Client) describeServer(ctx context.Context, id string) (described describedServer, err error) {
	err = c.do(ctx, c.asBot(http.MethodGet, "/guilds/%s", id), &described)
	return described, err
}

func (s describedServer) roles() (roles []Role) {
	for _, role := range s.Roles {
		roles = append(roles, Role{role.ID, role.Mentionable})
	}
	return roles
}

// Reach asks whether a channel exists and the bot can see it, in a way that a
// proxy serves if it serves messages.
func (c *Client) Reach(ctx context.Context, channel string) error {
	return c.do(ctx, c.history(channel, "limit=1"), nil)
}

// Access is what the bot may do in a channel.
type Access struct {
	Channel     Channel
	Permissions Permissions
	Roles       []Role // all of the server's
}

// Access works out the bot's permissions in a channel, with three requests, or
// in a thread, with four.
func (c *Client) Access(ctx context.Context, channel string) (Access, error) {
	described, err := c.describe(ctx, channel)
	access := Access{Channel: described.channel()}
	if err != nil {
		return access, err
	}
	if described.Server == "" { // a direct conversation has no permissions to lack
		access.Permissions = Administrator
		return access, nil
	}
	if described.Type.IsThread() {
		if described, err = c.describe(ctx, described.Parent); err != nil {
			return access, err
		}
	}
	self, err := c.Self(ctx)
	if err != nil {
		return access, err
	}
	server, err := c.describeServer(ctx, access.Channel.Server)
	if err != nil {
		return access, err
	}
	var member struct {
		Roles []string `json:"roles"`
	}
	if err := c.do(ctx, c.asBot(http.MethodGet, "/guilds/%s/members/%s", access.Channel.Server, self.ID), &member); err != nil {
		return access, err
	}
	access.Roles = server.roles()
	access.Permissions, err = permissions(self.ID, member.Roles, described, server)
	return access, err
}

// permissions has discordgo apply a server's roles and a channel's overwrites to a member.
func permissions(user string, roles []string, channel describedChannel, server describedServer) (Permissions, error) {
	guild := &discordgo.Guild{
		ID: channel.Server, OwnerID: server.Owner,
		Channels: []*discordgo.Channel{{ID: channel.ID, GuildID: channel.Server, PermissionOverwrites: channel.Overwrites}},
		Members:  []*discordgo.Member{{User: &discordgo.User{ID: user}, Roles: roles}},
	}
	for _, role := range server.Roles {
		guild.Roles = append(guild.Roles, &role)
	}
	state := discordgo.NewState()
	added := state.GuildAdd(guild)
	allowed, err := state.UserChannelPermissions(user, channel.ID)
	return Permissions(allowed), errors.Join(added, err)
}
