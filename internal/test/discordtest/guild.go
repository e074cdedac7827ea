package discordtest

import (
	"net/http"
	"strconv"
	"sync"
)

// A Guild is what Discord's users call a server.
type Guild struct {
	ID   string
	Role string // one that anyone may mention

	server      *Server
	channels    []*Channel
	removed     bool
	unavailable bool
	failing     int // the status that every request about the guild gets, if any
	leavers     map[string]bool
	nicknames   sync.Map
}

// Guild returns the guild that the Server starts with.
func (s *Server) Guild() (g *Guild) {
	s.change(func() { g = s.guilds[GuildID] })
	return g
}

// NewGuild adds a guild that has invited the bot.
func (s *Server) NewGuild() (g *Guild) {
	s.change(func() {
		g = &Guild{ID: s.newID(), Role: s.newID(), server: s}
		s.guilds[g.ID] = g
		s.dispatch("GUILD_CREATE", g.wire())
	})
	return g
}

// NewGuildWithoutBot adds a guild that was installed with the scope
// applications.commands alone. Its members' commands arrive, and no other event.
func (s *Server) NewGuildWithoutBot() (g *Guild) {
	s.change(func() {
		g = &Guild{ID: s.newID(), Role: s.newID(), server: s, removed: true}
		s.guilds[g.ID] = g
	})
	return g
}

// AddBotUnannounced invites the bot, as REST sees it before the gateway has told of the invitation.
func (g *Guild) AddBotUnannounced() { g.server.change(func() { g.removed = false }) }

// FailLookUps answers every request about the guild with a status and no code of Discord's.
func (g *Guild) FailLookUps(status int) { g.server.change(func() { g.failing = status }) }

// RemoveBot removes the bot from the guild, or invites it again.
func (g *Guild) RemoveBot(removed bool) {
	g.server.change(func() {
		g.removed = removed
		g.announce(removed, object{"id": g.ID})
	})
}

// Outage begins or ends an outage, of which the gateway tells.
func (g *Guild) Outage(unavailable bool) {
	g.server.change(func() {
		g.unavailable = unavailable
		g.announce(unavailable, object{"id": g.ID, "unavailable": true})
	})
}

func (g *Guild) announce(gone bool, deletion object) {
	if gone {
		g.server.dispatch("GUILD_DELETE", deletion)
	} else {
		g.server.dispatch("GUILD_CREATE", g.wire())
	}
}

func (g *Guild) wire() object {
	channels, threads := []object{}, []object{}
	for _, c := range g.channels {
		wire := c.wire()
		delete(wire, "guild_id")
		switch {
		case c.deleted, c.parent != nil && !c.visible():
		case c.parent != nil:
			threads = append(threads, wire)
		default:
			channels = append(channels, wire)
		}
	}
	return object{"id": g.ID, "owner_id": "1", "roles": g.roles(), "channels": channels, "threads": threads}
}

func (g *Guild) roles() []object {
	return []object{
		{"id": g.ID, "name": "@everyone", "permissions": strconv.Itoa(invited)},
		{"id": g.Role, "name": "racers", "permissions": "0", "mentionable": true},
	}
}

func (s *Server) routeGuilds() {
	s.handle("GET /users/@me", s.authorised(func(*http.Request) reply { return ok(botUser()) }))
	s.handle("GET /applications/@me", s.authorised(func(*http.Request) reply {
		if s.messageContent {
			return ok(object{"id": BotID, "flags": 1 << 19})
		}
		return ok(object{"id": BotID, "flags": 0})
	}))
	get := func(path string, answer func(*Guild, *http.Request) reply) {
		s.handle("GET /guilds/{guild}"+path, s.authorised(func(r *http.Request) reply {
			switch g := s.guilds[r.PathValue("guild")]; {
			case g == nil || g.removed:
				return refuse(http.StatusNotFound, 10004, "Unknown Guild")
			case g.failing != 0:
				return reply{status: g.failing}
			default:
				return answer(g, r)
			}
		}))
	}
	get("", func(g *Guild, _ *http.Request) reply {
		return ok(object{"id": g.ID, "owner_id": "1", "roles": g.roles()})
	})
	get("/members/{user}", func(g *Guild, r *http.Request) reply { return g.member(r.PathValue("user")) })
	get("/threads/active", func(g *Guild, _ *http.Request) reply { return ok(object{"threads": g.wire()["threads"]}) })
}
