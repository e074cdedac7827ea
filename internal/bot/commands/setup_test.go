package commands

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"former/config"
	"former/internal/channels"
	"former/internal/delivery"
	"former/internal/message"
	"former/internal/store"
	"former/internal/test/discordtest"
	"former/internal/timetable"
	"former/internal/wording"
)

func manage(c *discordtest.Channel, subcommand string, options Options) discordtest.Answer {
	return discordtest.User{ID: "1", Channel: c, Manager: true}.Command("former-setup "+subcommand, options).Answer()
}

func (r *rig) postsIn(c *discordtest.Channel) (channels.Destination, bool) {
	return r.bot.Channels.In(c.ID, "")
}

// configure reloads the bot's configuration.
func (r *rig) configure(change func(*config.Discord)) {
	change(&r.cfg.Discord)
	r.bot.Reload(r.cfg)
	r.bot.Channels.Reload(r.cfg)
}

func nextPost(at time.Time) string { return fmt.Sprintf("**Next post:** <t:%d:F>", at.Unix()) }

func TestSetupStartChangeAndStop(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.expect(manage(r.channel, "show", nil), "gets no daily post")
	r.expect(manage(r.channel, "start", nil), "is on in <#"+r.channel.ID+">", "on its way", "English", "00:00 Norwegian time, every day",
		"Behind a spoiler", "**Ping:** Nobody", "**League:** On", nextPost((today + 1).Midnight()))

	options := Options{"language": "no", "time": "kl. 7.30", "days": "man-fre", "reveal": "next_day", "role": discordtest.Role(discordtest.RoleID), "league": false}
	r.expect(manage(r.channel, "start", options), "now has", "!on its way", "!⚠️", nextPost(today.Midnight().Add(450*time.Minute)))
	r.expect(manage(r.channel, "start", Options{"days": "sat, mon"}), "Norsk", "07:30 Norwegian time, Monday, Saturday", "<@&"+discordtest.RoleID+">")

	r.restart()
	r.expect(manage(r.channel, "show", nil), "In the next post", "**League:** Off", nextPost((today + 2).Midnight().Add(450*time.Minute)))
	want := config.Settings{
		Language: config.Norwegian, Reveal: config.RevealNextDay, MentionRole: discordtest.RoleID,
		Post: timetable.Timetable{Time: 450, Days: 1<<time.Monday | 1<<time.Saturday},
	}
	if to, _ := r.postsIn(r.channel); to.Settings != want || !to.Managed || to.Server != discordtest.GuildID {
		t.Errorf("after a restart, the destination is %+v", to)
	}
	r.expect(manage(r.channel, "start", Options{"role": discordtest.Role(discordtest.GuildID)}), "**Ping:** Nobody")

	r.expect(manage(r.server.NewChannel(), "stop", nil), "gets no daily post", "goes to <#"+r.channel.ID+">")
	r.expect(manage(r.channel, "stop", nil), "is off")
	r.restart()
	r.expect(manage(r.channel, "show", nil), "gets no daily post", "!goes to")
}

func TestSetupInNorwegian(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	manager := discordtest.User{ID: "1", Locale: "no", Channel: r.channel, Manager: true}
	r.expect(manager.Command("former-setup start", Options{"days": "lørdag og onsdag", "time": "19"}).Answer(),
		"er slått på", "**Språk:** Norsk", "kl. 19:00 norsk tid, onsdag, lørdag", "**Neste innlegg:** <t:")
	r.expect(manager.Command("former-setup start", Options{"time": "halv åtte"}).Answer(), "`halv åtte` er ikke et klokkeslett")
	r.expect(manager.Command("former-setup stop", nil).Answer(), "er slått av")
}

func TestSetupRefusals(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	for _, subcommand := range []string{"start", "show", "stop"} {
		r.expect(r.user().Command("former-setup "+subcommand, nil).Answer(), "Manage Server")
	}
	r.expect(manage(r.server.NewDirect(), "start", nil), "only be set up in a server")
	r.expect(manage(r.channel, "start", Options{"time": "25:00"}), "`25:00` is not a time")
	r.expect(manage(r.channel, "start", Options{"days": "@everyone"}), "cannot read `@everyone` as days")
	r.expect(manage(r.channel, "start", Options{"language": "sv"}), "`language`")
	r.expect(manage(r.channel, "start", Options{"time": 7}), "`time`")
	r.expect(manage(r.channel, "pause", nil), "`pause`")

	r.channel.Deny(discordtest.AttachFiles | discordtest.ReadMessageHistory | discordtest.SendMessagesInThreads)
	r.expect(manage(r.channel, "start", nil), "here: **Attach Files**, **Read Message History**.")
	r.expect(manage(r.channel.NewThread(), "start", Options{"reveal": "buttons"}), "here: **Send Messages in Threads**, **Read Message History**.")
	r.channel.Deny(0)
	r.configure(func(d *config.Discord) { d.Servers = []string{"1"} })
	r.expect(manage(r.channel, "start", nil), "server", "!is on")

	if setups, err := r.store.Setups(t.Context()); len(setups) > 0 || err != nil {
		t.Errorf("the store has %v (error %v)", setups, err)
	}
	if r.server.NewDirect().Offered("former-setup") || !r.channel.Offered("former-setup") {
		t.Error("the command should be offered in servers, and only there")
	}
}

func TestSetupAllowsFiveChannelsAServer(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	var uses []*discordtest.Interaction
	all := make([]*discordtest.Channel, channels.MostChannels+3)
	for i := range all {
		all[i] = r.server.NewChannel()
		uses = append(uses, discordtest.User{ID: "1", Channel: all[i], Manager: true}.Command("former-setup start", nil))
	}
	for _, use := range uses {
		use.Answer()
	}
	all = slices.DeleteFunc(all, func(c *discordtest.Channel) bool { _, posts := r.postsIn(c); return !posts })
	if len(all) != channels.MostChannels {
		t.Fatalf("%d channels are set up", len(all))
	}
	r.expect(manage(r.channel, "start", nil), "at most 5 channels", all[0].ID, all[4].ID)
	r.expect(manage(all[0], "start", Options{"time": "8"}), "now has")
	r.expect(manage(r.server.NewGuild().NewChannel(discordtest.Text), "start", nil), "is on")
	r.expect(manage(all[0], "stop", nil), "is off")
	r.expect(manage(r.channel, "start", nil), "is on")
}

func TestSetupLeavesTheOperatorsChannelAlone(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	elsewhere := r.server.NewGuild().NewChannel(discordtest.Text)
	r.configure(func(d *config.Discord) {
		d.Destinations, d.MentionRole = []config.Destination{{Channel: r.channel.ID}, {Channel: elsewhere.ID}}, discordtest.RoleID
	})
	r.expect(manage(r.channel, "show", nil), "is on", discordtest.RoleID, "person who runs the bot")
	r.expect(manage(elsewhere, "show", nil), "**Ping:** Nobody")
	r.expect(manage(r.channel, "start", Options{"language": "no"}), "person who runs the bot", "!is on")
	r.expect(manage(r.channel, "stop", nil), "person who runs the bot")
	if to, _ := r.postsIn(r.channel); to.Managed || to.Settings.Language != config.English {
		t.Errorf("the destination is %+v", to)
	}
}

func TestSetupInAThread(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	thread, forum := r.channel.NewThread(), r.server.Guild().NewChannel(discordtest.Forum)
	r.expect(manage(thread, "start", nil), "is on in <#"+thread.ID+">", "!thread of its own")
	r.expect(manage(forum.NewThread(), "start", nil), "is on in <#"+forum.ID+">", "thread of its own")
	r.expect(manage(forum.NewThread(), "stop", nil), "<#"+forum.ID+"> is off")
}

func TestSetupInAPrivateThread(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	thread := r.channel.NewPrivateThread()
	r.expect(manage(thread, "start", nil), "private thread", "Mention me", "!is on")
	thread.FailReads(discordtest.Refuse(http.StatusNotFound, 10007))
	r.expect(manage(thread, "start", nil), "private thread", "!is on")
	thread.AddBot()
	r.expect(manage(thread, "start", nil), "is on in <#"+thread.ID+">")

	for _, status := range []int{http.StatusNotFound, http.StatusForbidden, http.StatusBadGateway} {
		behindProxy := r.channel.NewPrivateThread()
		behindProxy.FailAlways(discordtest.Status(status))
		r.expect(manage(behindProxy, "start", nil), "is on")
	}

	r.channel.Grant(discordtest.ManageThreads)
	r.expect(manage(r.channel.NewPrivateThread(), "start", nil), "is on")
}

func TestSetupShowsHowThePostIsDoing(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	manage(r.channel, "start", nil)
	to, _ := r.postsIn(r.channel)
	key := delivery.Key{Date: today, Destination: to.ID(), Kind: delivery.Post}
	send := func() {
		_, _ = to.Send(t.Context(), key, message.Text(message.FirstLine(wording.English, delivery.Correction, today)), "")
	}

	r.channel.Deny(discordtest.SendMessages)
	send()
	r.expect(manage(r.channel, "show", nil), "did not get through <t:", "lacked a permission", "here: **Send Messages**.", "!on its way")
	r.channel.Deny(0)
	r.channel.Fail(discordtest.Status(http.StatusBadGateway))
	send()
	r.expect(manage(r.channel, "show", nil), "Discord answered 502", "!lack")
	send()
	r.expect(manage(r.channel, "show", nil), "!⚠️", "on its way")

	// A later time does not bring a second post on the same date.
	if err := r.store.Apply(t.Context(), store.SaveDelivery(delivery.Record{Key: key, Begun: today.Midnight(), Sent: today.Midnight()})); err != nil {
		t.Fatal(err)
	}
	r.expect(manage(r.channel, "start", Options{"time": "18:00"}), "!on its way", nextPost((today + 1).Midnight().Add(18*time.Hour)))

	manage(r.channel, "start", Options{"role": discordtest.Role(discordtest.RoleID)})
	r.server.Dispatch("GUILD_ROLE_UPDATE", fmt.Sprintf(`{"guild_id":%q,"role":{"id":%q,"mentionable":false}}`, discordtest.GuildID, discordtest.RoleID))
	r.expect(manage(r.channel, "show", nil), "may not ping <@&"+discordtest.RoleID+">")
}

func TestSetupSuggestsDaysThatItTakes(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	choices := r.user().Type("former-setup start", "days", "fri-sun").Answer().Choices
	if len(choices) != 4 || choices[0].Name != "Friday, Saturday, Sunday" {
		t.Errorf("the suggestions are %v", choices)
	}
}
