package doctor

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/robfig/cron/v3"

	"former/config"
	"former/internal/discord"
	"former/internal/store"
	"former/internal/test/discordtest"
)

// A rig is an offline set-up with a Discord that enforces its limits, on a virtual clock.
type rig struct {
	*testing.T
	server  *discordtest.Server
	network *discordtest.Network
	cfg     config.Config
}

func inRig(t *testing.T, test func(*rig)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := &rig{T: t, cfg: config.Default()}
		r.server, r.network = discordtest.NewInMemory(t)
		r.server.EnforceLimits()
		r.cfg.DataDir, r.cfg.Discord.APIURL, r.cfg.Discord.Token = t.TempDir(), r.server.URL, discordtest.Token
		test(r)
	})
}

// examine checks the number of failures, and that the report has each part.
func (r *rig) examine(failures int, parts ...string) string {
	r.Helper()
	time.Sleep(5 * time.Second) // a new client knows nothing of the last one's requests
	var out strings.Builder
	err := Examine(r.Context(), &out, r.cfg, nil, discord.NewClient(r.server.URL, r.cfg.Discord.Token, discord.WithTransport(r.network.Transport)))
	if (err != nil) != (failures > 0) || err != nil && err.Error() != fmt.Sprint(failures, " of the checks failed") {
		r.Errorf("%v, want %d failures in\n%s", err, failures, &out)
	}
	for _, part := range parts {
		if !strings.Contains(out.String(), part) {
			r.Errorf("want %q in\n%s", part, &out)
		}
	}
	return out.String()
}

func TestWarnings(t *testing.T) {
	inRig(t, func(r *rig) {
		r.cfg.Schedule.Post, _ = cron.ParseStandard("TZ=UTC 0 22 * * *")
		r.examine(0, "warn  config: schedule.post will skip 2000-03-26", "warn  destinations: there is none yet")
	})
}

func TestTheMessageContentSwitch(t *testing.T) {
	inRig(t, func(r *rig) {
		r.cfg.Discord.ReadMessages = true
		r.examine(1, "FAIL  read_messages", discord.MessageContentRemedy)
		r.server.AllowMessageContent()
		r.examine(0, "ok    read_messages")
	})
}

func TestBothSources(t *testing.T) {
	inRig(t, func(r *rig) {
		operators, managed, forum := r.server.NewChannel(), r.server.NewChannel(), r.server.Guild().NewChannel(discordtest.Forum)
		r.cfg.Discord.Destinations = []config.Destination{{Channel: operators.ID}, {Webhook: forum.Webhook}}
		st, _ := store.Open(r.Context(), r.cfg.DataDir)
		defer st.Close()
		if err := st.Apply(r.Context(), store.SaveSetup(store.Setup{Channel: managed.ID, Server: discordtest.GuildID})); err != nil {
			r.Fatal(err)
		}
		managed.Deny(discordtest.AttachFiles)
		operators.FailReads(discordtest.RateLimit(2 * time.Second))
		r.examine(1, "ok    channel:"+operators.ID, "ok    webhook:"+forum.ID,
			"FAIL  channel:"+managed.ID+" (set up in server "+discordtest.GuildID+"): the bot lacks Attach Files")

		r.server.RevokeToken(true)
		r.examine(1, "FAIL  token", "skip  channel:"+operators.ID, "ok    webhook:")
	})
}

func TestAThousandChannels(t *testing.T) {
	inRig(t, func(r *rig) {
		guild := r.server.Guild()
		for i := range 1000 {
			if i >= 500 && i%5 == 0 { // half of them share one server
				guild = r.server.NewGuild()
			}
			c := guild.NewChannel(discordtest.Text)
			if r.cfg.Discord.Destinations = append(r.cfg.Discord.Destinations, config.Destination{Channel: c.ID}); i%80 == 0 {
				c.Deny(discordtest.SendMessages)
			}
		}
		start := time.Now()
		report := r.examine(13, "ok    987 destinations", "FAIL  13 destinations: the bot lacks Send Messages", r.cfg.Discord.Destinations[80].Channel, "and 3 more")
		if strings.Count(report, "\n") > 20 || time.Since(start) > 40*time.Second {
			r.Errorf("after %s:\n%s", time.Since(start), report)
		}
	})
}

// setUp stores what /former-setup start would.
func (r *rig) setUp(channels ...*discordtest.Channel) {
	st, err := store.Open(r.Context(), r.cfg.DataDir)
	if err != nil {
		r.Fatal(err)
	}
	defer st.Close()
	for _, c := range channels {
		if err := st.Apply(r.Context(), store.SaveSetup(store.Setup{Channel: c.ID, Server: discordtest.GuildID})); err != nil {
			r.Fatal(err)
		}
	}
}

func TestSetupsThatGetNoPostAreNotPassedOver(t *testing.T) {
	inRig(t, func(r *rig) {
		r.setUp(r.server.NewChannel(), r.server.NewChannel())
		if report := r.examine(0, "ok    channel:"); strings.Contains(report, "/former-setup") {
			r.Errorf("working set-ups are warned of:\n%s", report)
		}
		r.cfg.Discord.Servers = []string{"42"}
		r.examine(0, "warn  /former-setup: channels that get no post, since discord.servers leaves out their server: 2")
		r.cfg.Discord.Token = ""
		r.examine(0, "warn  /former-setup: channels that get no post and cannot be checked without the bot's token: 2")
	})
}

func TestASetupGetsARemedyThatFits(t *testing.T) {
	inRig(t, func(r *rig) {
		deleted, private := r.server.NewChannel(), r.server.NewChannel().NewPrivateThread()
		r.setUp(deleted, private)
		deleted.Delete(true)
		r.examine(1, "warn  channel:"+deleted.ID, "the daemon drops its set-up", "FAIL  channel:"+private.ID, "private thread")
		private.AddBot()
		r.examine(0, "ok    channel:"+private.ID)
	})
}

func TestAStaticSitesAddressThatLacksItsHashIsNoticed(t *testing.T) {
	inRig(t, func(r *rig) {
		for _, web := range []struct{ url, listen, advice string }{
			{"https://example.org/former", "", "url: https://example.org/former/#"},
			{"https://example.org/former/#", "", ""}, {"https://example.org/former", ":8080", ""}, {"", "", ""},
		} {
			r.cfg.Web.URL, r.cfg.Web.Listen = web.url, web.listen
			if report := r.examine(0, web.advice); strings.Contains(report, "web.url") != (web.advice != "") {
				r.Errorf("%+v gives\n%s", web, report)
			}
		}
	})
}
