package channels

import (
	"testing"
	"testing/synctest"
	"time"

	"former/internal/test/discordtest"
)

// useCommand has a member use a command, which the rig leaves unanswered.
func useCommand(guild *discordtest.Guild) {
	discordtest.User{ID: "1", Channel: guild.NewChannel(discordtest.Text)}.Command("former", nil)
	synctest.Wait()
}

func TestALeagueWithoutTheBotExpiresFromItsLatestCommand(t *testing.T) {
	inRig(t, func(r *rig) {
		r.run()
		guild := r.server.NewGuildWithoutBot()
		useCommand(guild)
		r.addPlayer(guild.ID)
		time.Sleep(time.Hour)
		useCommand(guild)
		latest := time.Now()
		time.Sleep(time.Hour)
		r.run()
		r.wantAbsentSince(guild.ID, latest)
	})
}

func TestALeagueThatNoServerRowCoversExpiresFromTheLogin(t *testing.T) {
	inRig(t, func(r *rig) {
		r.open()
		guild := r.server.NewGuildWithoutBot()
		r.addPlayer(guild.ID)
		r.addPlayer(discordtest.GuildID)
		r.run()
		r.wantAbsentSince(guild.ID, time.Now())
		if r.expires(discordtest.GuildID, time.Now().Add(time.Hour)) {
			r.Error("the league of a server that has the bot expired")
		}
	})
}

func TestAddingTheBotKeepsTheLeague(t *testing.T) {
	inRig(t, func(r *rig) {
		r.run()
		guild := r.server.NewGuildWithoutBot()
		useCommand(guild)
		r.addPlayer(guild.ID)
		guild.RemoveBot(false)
		useCommand(guild)
		if r.expires(guild.ID, time.Now().Add(time.Hour)) {
			r.Error("the league expired")
		}
	})
}

func TestAWronglyEmptyListOfServersStartsNoExpiry(t *testing.T) {
	inRig(t, func(r *rig) {
		r.run()
		r.addPlayer(discordtest.GuildID)
		r.server.Dispatch("READY", `{"session_id":"1","guilds":[]}`)
		useCommand(r.server.Guild())
		if r.expires(discordtest.GuildID, time.Now().Add(time.Hour)) {
			r.Error("the league expired")
		}
	})
}
