package discord

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// Access is what the bot may do in a channel.
type Access struct {
	Channel     Channel
	Permissions Permissions
	Roles       []Role // all the server's roles
}

// Access works out the bot's permissions in a channel or thread.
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
	member, err := c.membership(ctx, access.Channel.Server)
	if err != nil {
		return access, err
	}
	access.Roles = member.server.roles()
	access.Permissions, err = member.permissions(described)
	return access, err
}

// A membership is the bot's roles in a server, with the server's description.
type membership struct {
	user   string
	Roles  []string `json:"roles"`
	server describedServer
	asked  time.Time
}

// membershipLife is how long a membership is cached. Discord limits the requests about one
// server, so without the cache each of a server's channels would take a second to check.
const membershipLife = 5 * time.Second

func (c *Client) membership(ctx context.Context, server string) (membership, error) {
	answer, err, _ := c.askingMembership.Do(server, func() (any, error) {
		if m, _ := c.memberships.Get(server); time.Since(m.asked) < membershipLife {
			return m, nil
		}
		self, err := c.Self(ctx)
		m := membership{user: self.ID}
		if err == nil {
			m.server, err = c.describeServer(ctx, server)
		}
		if err == nil {
			err = c.do(ctx, c.asBot(http.MethodGet, "/guilds/%s/members/%s", server, self.ID), &m)
		}
		if m.asked = time.Now(); err == nil {
			c.memberships.Add(server, m)
		}
		return m, err
	})
	return answer.(membership), err
}

// permissions has discordgo apply a server's roles and a channel's overwrites.
func (m membership) permissions(channel describedChannel) (Permissions, error) {
	guild := &discordgo.Guild{
		ID: channel.Server, OwnerID: m.server.Owner,
		Channels: []*discordgo.Channel{{ID: channel.ID, GuildID: channel.Server, PermissionOverwrites: channel.Overwrites}},
		Members:  []*discordgo.Member{{User: &discordgo.User{ID: m.user}, Roles: m.Roles}},
	}
	for _, role := range m.server.Roles {
		guild.Roles = append(guild.Roles, &discordgo.Role{ID: role.ID, Permissions: role.Permissions})
	}
	state := discordgo.NewState()
	added := state.GuildAdd(guild)
	allowed, err := state.UserChannelPermissions(m.user, channel.ID)
	return Permissions(allowed), errors.Join(added, err)
}
