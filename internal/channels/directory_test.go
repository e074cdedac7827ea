package channels

import (
	"errors"
	"io"
	"testing"
	"time"

	"former/config"
	"former/internal/delivery"
	"former/internal/discord"
	"former/internal/test/discordtest"
)

func TestBothSourcesAreListed(t *testing.T) {
	inRig(t, func(r *rig) {
		r.run()
		if r.wantListed("at first"); !r.logged.Has("/former-setup start") {
			r.Error("the log does not say how to get a destination")
		}
		other := r.server.NewGuild()
		here, there, operators := r.setUp(r.server.Guild()), r.setUp(other), r.server.NewChannel()
		reload := func(change func(*config.Discord)) {
			change(&r.cfg.Discord)
			r.Reload(r.cfg)
		}

		reload(func(d *config.Discord) {
			d.Destinations, d.Reveal = []config.Destination{{Channel: operators.ID}, {Channel: there.ID}}, config.RevealOpen
		})
		r.wantListed("with a channel in both", operators, there, here)
		if all := r.All(); all[1].Managed || !all[2].Managed || all[2].Settings.Reveal != config.RevealOpen {
			r.Errorf("the destinations are %+v", all)
		}
		if time.Sleep(2 * time.Second); len(r.InServer(discordtest.GuildID)) != 2 {
			r.Error("the new channel's server was not looked up")
		}

		reload(func(d *config.Discord) { d.Destinations, d.Servers = nil, []string{other.ID} })
		r.wantListed("with one server served", there)
		reload(func(d *config.Discord) { d.Servers = nil })
		r.wantListed("with all served again", here, there)
		r.cfg.Discord.Token = ""
		r.open()
		r.wantListed("with no token")
	})
}

func TestRemovalIsForGoodAndAnOutageIsNot(t *testing.T) {
	inRig(t, func(r *rig) {
		r.run()
		down, removing := r.server.Guild(), r.server.NewGuild()
		kept, deleted, removed := r.setUp(down), r.setUp(down), r.setUp(removing)

		down.Outage(true)
		r.wantListed("in an outage", kept, deleted, removed)
		r.run()
		r.wantListed("after a start in the outage", kept, deleted, removed)
		down.Outage(false)

		deleted.Delete(true)
		removing.RemoveBot(true)
		r.wantListed("after the removals", kept)
		removing.RemoveBot(false)
		r.run()
		r.wantListed("after a new invitation and a restart", kept)
	})
}

func TestRemovalsWhileTheBotWasAway(t *testing.T) {
	inRig(t, func(r *rig) {
		r.open()
		first, second := r.server.Guild(), r.server.NewGuild()
		kept, deleted := r.setUp(first), r.setUp(first)
		r.setUp(second)
		deleted.Delete(true)
		second.RemoveBot(true)

		r.run()
		r.wantListed("after the login", kept, deleted)
		if _, err := r.post(r.All()[1]); !errors.Is(err, delivery.ErrNoDestination) {
			r.Errorf("posting to a deleted channel gives %v", err)
		}
		kept.Deny(discordtest.ViewChannel)
		if _, err := r.post(r.All()[0]); !errors.Is(err, delivery.ErrRefused) {
			r.Errorf("posting with no access gives %v", err)
		}
		r.open()
		r.wantListed("after the posts", kept)

		r.run()
		r.server.Dispatch("READY", `{"session_id":"1","guilds":[]}`)
		r.wantListed("after a list that is wrongly empty", kept)
		r.open()
		first.RemoveBot(true)
		r.run()
		r.wantListed("after a list that is rightly empty")
	})
}

func TestTheOperatorsChannelStaysListedWhenDeleted(t *testing.T) {
	inRig(t, func(r *rig) {
		c := r.server.NewChannel()
		r.cfg.Discord.Destinations = []config.Destination{{Channel: c.ID}}
		r.run()
		c.Delete(true)
		_, _ = r.post(r.All()[0])
		r.wantListed("so that the operator hears of it", c)
	})
}

func TestAServerHasALeagueUnlessAllItsChannelsTurnItOff(t *testing.T) {
	inRig(t, func(r *rig) {
		c := r.server.NewChannel()
		r.cfg.Discord.Destinations = []config.Destination{{Channel: c.ID, Own: &config.Settings{League: false}}}
		r.run()
		if r.League(discordtest.GuildID) || !r.League("another") {
			r.Error("only this server should be without a league")
		}
		if r.setUp(r.server.Guild()); !r.League(discordtest.GuildID) {
			r.Error("a second channel did not bring the league back")
		}
	})
}

func TestARemovalThatIsNotYetStoredOutlastsTheSetUp(t *testing.T) {
	inRig(t, func(r *rig) {
		r.open()
		first, second := r.server.Guild(), r.server.NewGuild()
		r.setUp(first)
		r.Directory = NewDirectory(r.cfg, r.client, r.store, io.Discard, r.log)
		r.Observe(discord.ServerRemoved{Server: first.ID})
		must(0, r.load(r.Context()))
		r.wantListed("after a removal that came before the set-ups were read")

		c := discord.Channel{ID: second.NewChannel(discordtest.Text).ID, Server: second.ID}
		must(r.Start(r.Context(), c, Choices{}, func(config.Settings) error {
			r.Observe(discord.ServerRemoved{Server: second.ID})
			return r.sync(r.Context())
		}))
		r.wantListed("after a removal in the middle of a set-up")
		must(0, r.Sync(r.Context()))
		r.open()
		r.wantListed("after a restart")
	})
}
