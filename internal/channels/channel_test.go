package channels

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"

	"former/config"
	"former/internal/delivery"
	"former/internal/discord"
	"former/internal/message"
	"former/internal/test/discordtest"
	"former/internal/wording"
)

func TestTheRoleGoesOnlyToItsServer(t *testing.T) {
	for name, start := range map[string]func(*rig){"by the gateway": (*rig).run, "by asking": (*rig).open} {
		t.Run(name, func(t *testing.T) {
			inRig(t, func(r *rig) {
				botless := r.server.NewGuild()
				botless.RemoveBot(true)
				hookedAway, away := botless.NewChannel(discordtest.Text), r.server.NewGuild().NewChannel(discordtest.Text)
				home, hookedHome := r.server.NewChannel(), r.server.NewChannel()
				d := &r.cfg.Discord
				d.Destinations, d.MentionRole = []config.Destination{{Channel: away.ID}, {Channel: home.ID}, {Webhook: hookedAway.Webhook}, {Webhook: hookedHome.Webhook}}, discordtest.RoleID
				start(r)
				for i, c := range []*discordtest.Channel{away, home, hookedAway, hookedHome} {
					must(r.post(r.All()[i]))
					if m := c.Messages()[0]; strings.Contains(m.Content, discordtest.RoleID) != (i%2 == 1) || len(m.Pings) != i%2 {
						r.Errorf("destination %d got %q, which pings %v", i, m.Content, m.Pings)
					}
					if err := r.All()[i].Check(r.Context()); err != nil {
						r.Errorf("checking destination %d gives %v", i, err)
					}
				}
			})
		})
	}
}

func TestADeletedRoleIsLeftOut(t *testing.T) {
	inRig(t, func(r *rig) {
		r.cfg.Discord.MentionRole = discordtest.RoleID
		r.run()
		c := r.setUp(r.server.Guild())
		r.server.Dispatch("GUILD_ROLE_DELETE", fmt.Sprintf(`{"guild_id":%q,"role_id":%q}`, discordtest.GuildID, discordtest.RoleID))
		synctest.Wait()
		if must(r.post(r.All()[0])); strings.Contains(c.Messages()[0].Content, "<@&") {
			r.Errorf("the post is %q", c.Messages()[0].Content)
		}
	})
}

func TestOnlyAnAnnouncementChannelsPostIsPublished(t *testing.T) {
	inRig(t, func(r *rig) {
		channels := []*discordtest.Channel{r.server.NewChannel(), r.server.Guild().NewChannel(discordtest.Announcement)}
		r.cfg.Discord.Destinations = []config.Destination{{Channel: channels[0].ID}, {Channel: channels[1].ID}}
		r.open()
		r.LookUp(r.Context())
		r.open() // the types are now stored
		for i, to := range r.All() {
			id := must(r.post(to))
			for range 2 {
				if err := to.Publish(r.Context(), id); err != nil || channels[i].Messages()[0].Published != (i == 1) || to.Announcement != (i == 1) {
					r.Errorf("channel %d: %+v (error %v)", i, channels[i].Messages()[0], err)
				}
			}
		}
	})
}

func TestInAForumACorrectionJoinsThePostsThread(t *testing.T) {
	inRig(t, func(r *rig) {
		forum := r.server.Guild().NewChannel(discordtest.Forum)
		r.cfg.Discord.Destinations = []config.Destination{{Channel: forum.ID}}
		r.open()
		to := r.All()[0]
		key := func(kind delivery.Kind) delivery.Key { return delivery.Key{Date: today, Kind: kind} }
		must(to.Send(r.Context(), key(delivery.Post), message.Text(message.FirstLine(wording.English, delivery.Post, today)), ""))
		must(to.Send(r.Context(), key(delivery.Table), message.Text(message.FirstLine(wording.English, delivery.Table, today)), ""))
		if id := must(to.Find(r.Context(), key(delivery.Correction))); id != "" {
			r.Errorf("found %s before it was sent", id)
		}
		id := must(to.Send(r.Context(), key(delivery.Correction), message.Text(message.FirstLine(wording.English, delivery.Correction, today)), ""))

		threads := forum.Threads()
		if len(threads) != 2 || len(threads[0].Messages()) != 2 || threads[1].Name != "Former · the table for week 52" {
			r.Fatalf("the forum has %d threads, and the first has %+v", len(threads), threads[0].Messages())
		}
		if found := must(to.Find(r.Context(), key(delivery.Correction))); found != id {
			r.Errorf("found %q, want %q", found, id)
		}
	})
}

func TestAChannelThatACommandDoesNotDescribeIsLookedUp(t *testing.T) {
	inRig(t, func(r *rig) {
		r.open()
		c := r.server.Guild().NewChannel(discordtest.Announcement)
		bare := discord.Channel{ID: c.ID, Server: discordtest.GuildID}
		if got := must(r.ChannelOf(r.Context(), &discord.Interaction{Channel: bare})); got.Type != discord.AnnouncementChannel {
			r.Errorf("the channel is %+v", got)
		}
		c.Deny(discordtest.ViewChannel)
		if got := must(r.ChannelOf(r.Context(), &discord.Interaction{Channel: bare})); got != bare {
			r.Errorf("a hidden channel is %+v", got)
		}
	})
}

func TestAWebhookThatPostsFirstLeavesOutAnotherServersRole(t *testing.T) {
	inRig(t, func(r *rig) {
		botless := r.server.NewGuild()
		botless.RemoveBot(true)
		hooked, d := botless.NewChannel(discordtest.Text), &r.cfg.Discord
		d.Destinations, d.MentionRole = []config.Destination{{Channel: r.server.NewChannel().ID}, {Webhook: hooked.Webhook}}, discordtest.RoleID
		r.open()
		if must(r.post(r.All()[1])); strings.Contains(hooked.Messages()[0].Content, "<@&") {
			r.Errorf("the post is %q", hooked.Messages()[0].Content)
		}
	})
}
