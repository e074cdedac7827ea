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

func (g *Guild) member(user string) reply {
	switch {
	case user == BotID:
		return ok(object{"user": botUser(), "roles": []string{}})
	case g.leavers[user]:
		return refuse(http.StatusNotFound, 10007, "Unknown Member")
	}
	return ok(object{"user": object{"id": user}, "roles": []string{}})
}
