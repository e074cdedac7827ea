package discordtest

import "net/http"

// Leave takes a user out of the guild, or lets the user back in. Until then, every user is a member.
// The gateway says nothing of it, since the bot lacks the privileged intent.
func (g *Guild) Leave(user string, left bool) {
	g.server.change(func() {
		if g.leavers == nil {
			g.leavers = map[string]bool{}
		}
		g.leavers[user] = left
	})
}

// Nobody is an id that belongs to no user.
const Nobody = "4040404040404040404"

// Rename gives a member a nickname. The gateway says nothing of it.
func (g *Guild) Rename(user, nickname string) { g.nicknames.Store(user, nickname) }

func (g *Guild) member(user string) reply {
	switch {
	case user == BotID:
		return ok(object{"user": botUser(), "roles": []string{}})
	case user == Nobody:
		return refuse(http.StatusNotFound, 10013, "Unknown User")
	case g.leavers[user]:
		return refuse(http.StatusNotFound, 10007, "Unknown Member")
	}
	nickname, _ := g.nicknames.Load(user)
	return ok(object{"user": object{"id": user}, "nick": nickname, "roles": []string{}})
}
