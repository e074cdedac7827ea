package channels

import (
	"context"
	"slices"

	"former/internal/discord"
)

// roleIn returns the given role id, or "" if the role is known not to belong to
// the server. Discord would show such a mention as an unknown role.
func (d *Directory) roleIn(ctx context.Context, server, role string) string {
	roles := d.described.lookUpRoles(ctx, server)
	switch {
	case roles != nil && !slices.ContainsFunc(roles, hasID(role)):
		return ""
	case roles == nil && server != "" && d.anyServerHas(ctx, role): // the bot is not in this webhook's server
		return ""
	}
	return role
}

func (d *Directory) anyServerHas(ctx context.Context, role string) bool {
	return slices.ContainsFunc(d.All(), func(to Destination) bool {
		return to.Channel != "" && slices.ContainsFunc(d.described.lookUpRoles(ctx, to.Described(ctx).Server), hasID(role))
	})
}

func hasID(id string) func(discord.Role) bool { return func(r discord.Role) bool { return r.ID == id } }

// role returns a server's role. A role that Discord has not described yet is assumed to be mentionable.
func (ds *descriptions) role(server, id string) discord.Role {
	roles := ds.rolesOf(server)
	if i := slices.IndexFunc(roles, hasID(id)); i >= 0 {
		return roles[i]
	}
	return discord.Role{ID: id, Mentionable: id != ""}
}

// rolesOf returns nil only for a server whose roles are unknown, since every server has @everyone.
func (ds *descriptions) rolesOf(server string) []discord.Role {
	ds.mu.Lock()
	defer ds.mu.Unlock()
	return ds.roles[server]
}

// lookUpRoles is rolesOf, but asks Discord for roles that are unknown.
func (ds *descriptions) lookUpRoles(ctx context.Context, server string) []discord.Role {
	if server != "" && ds.rolesOf(server) == nil {
		_ = ds.ask(ctx, "roles "+server, func(ctx context.Context) error {
			roles, err := ds.client.Roles(ctx, server)
			if err == nil {
				ds.learnRoles(server, roles)
			}
			return err
		})
	}
	return ds.rolesOf(server)
}

// learnRoles replaces all of a server's roles.
func (ds *descriptions) learnRoles(server string, roles []discord.Role) {
	ds.mu.Lock()
	defer ds.mu.Unlock()
	ds.roles[server] = roles
}

// replaceRole drops one role and adds its replacement, if any, in a server whose roles are known.
func (ds *descriptions) replaceRole(server, id string, replacement ...discord.Role) {
	if roles := slices.Clone(ds.rolesOf(server)); roles != nil {
		ds.learnRoles(server, append(slices.DeleteFunc(roles, hasID(id)), replacement...))
	}
}
