package channels

import (
	"context"
	"slices"

	"former/internal/discord/api"
)

// roleIn returns role, or "" if it is known not to be one of the server's.
// Another server would show it as an unknown role.
func (d *Directory) roleIn(ctx context.Context, server, role string) string {
	if server == "" {
		return role
	}
	has, known := d.facts.hasRole(server, role)
	if !known && d.facts.lookUpRoles(ctx, server) == nil {
		if has, known = d.facts.hasRole(server, role); !known { // a webhook's server, which the bot is not in
			known = d.serverWith(ctx, role) != ""
		}
	}
	if known && !has {
		return ""
	}
	return role
}

// serverWith looks for a role in the servers of all channels, and returns "" if it finds none.
func (d *Directory) serverWith(ctx context.Context, role string) string {
	for _, to := range d.All() {
		if d.facts.owner(role) != "" {
			break
		}
		if to.Channel != "" {
			c, err := d.facts.lookUpChannel(ctx, to.Channel)
			if err != nil || c.Server != "" && d.facts.lookUpRoles(ctx, c.Server) != nil {
				break
			}
		}
	}
	return d.facts.owner(role)
}

// role takes one that Discord has not described to be mentionable.
func (f *facts) role(server, id string) api.Role {
	roles := f.rolesOf(server)
	if i := slices.IndexFunc(roles, func(r api.Role) bool { return r.ID == id }); i >= 0 {
		return roles[i]
	}
	return api.Role{ID: id, Mentionable: id != ""}
}

func (f *facts) hasRole(server, role string) (has, known bool) {
	owner := f.owner(role)
	return owner == server, owner != "" || f.rolesOf(server) != nil
}

func (f *facts) owner(role string) string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.owners[role]
}

// rolesOf returns nil if they are unknown, since every server has @everyone.
func (f *facts) rolesOf(server string) []api.Role {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.roles[server]
}

func (f *facts) lookUpRoles(ctx context.Context, server string) error {
	if f.rolesOf(server) != nil {
		return nil
	}
	return f.ask(ctx, "roles "+server, func(ctx context.Context) error {
		roles, err := f.client.Roles(ctx, server)
		if err == nil {
			f.learnRoles(server, roles)
		}
		return err
	})
}

// learnRoles replaces all of a server's roles.
func (f *facts) learnRoles(server string, roles []api.Role) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, role := range f.roles[server] {
		delete(f.owners, role.ID)
	}
	delete(f.roles, server)
	for _, role := range roles {
		f.owners[role.ID] = server
		f.roles[server] = append(f.roles[server], role)
	}
}

// replaceRole drops one role and adds the others, in a server whose roles are known.
func (f *facts) replaceRole(server, id string, with ...api.Role) {
	if roles := slices.Clone(f.rolesOf(server)); roles != nil {
		f.learnRoles(server, append(slices.DeleteFunc(roles, func(r api.Role) bool { return r.ID == id }), with...))
	}
}

// learnRole is for a role that is new or changed, or that a manager has just picked.
func (f *facts) learnRole(server string, role api.Role) {
	f.replaceRole(server, role.ID, role)
	f.mu.Lock()
	defer f.mu.Unlock()
	f.owners[role.ID] = server
}
