//go:build unix

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"former/internal/test/discordtest"
)

func TestReload(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.config["solver"] = "{search: log, weight: 8}" // so that no late proof edits the post
	daemon := r.start("run", "--offline")
	daemon.awaitDelivered(2)

	r.config["language"] = "klingon"
	daemon.reload()
	daemon.awaitLog(`not reloaded.*language`)

	added := r.discord.NewChannel()
	r.config["language"], r.config["data_dir"] = "no", "elsewhere"
	r.config["discord"] = strings.Replace(r.config["discord"], "channels: [", "channels: [{id: "+added.ID+", language: en}, ", 1)
	daemon.reload()
	if keys := daemon.awaitLog(`after a restart" keys=(.*)\n`); keys != "data_dir" {
		t.Errorf("the keys that need a restart are %s", keys)
	}
	r.await("today's post in Norwegian", func() bool {
		return strings.Contains(r.channel.Messages()[0].Content, "trekk") && strings.Contains(r.hooked.Messages()[0].Content, "trekk")
	})
	daemon.awaitDelivered(3)
	daemon.stop()
	for _, c := range []*discordtest.Channel{r.channel, r.hooked, added} {
		r.wantMessages(c, 1)
	}
	if post := added.Messages()[0].Content; !strings.Contains(post, "moves") || r.nrk.Requests() > 0 {
		t.Errorf("after %d requests to NRK, the new channel has %q", r.nrk.Requests(), post)
	}
}

func TestAScheduleThatSkipsADateIsWarnedOf(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.config["schedule"] = `{timezone: UTC, post: "0 22 * * *"}`
	r.start("run").awaitLog(`level=WARN.*schedule.post will skip \d+-03-`)
}

// This is the README's set-up of a bot, and a day in the league.
func TestFromATokenToATable(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	delete(r.config, "solver")
	r.config["discord"] = fmt.Sprintf("{api_url: %q, token: %q}", r.discord.URL, discordtest.Token)
	daemon := r.start("run")
	daemon.awaitLog("/former-setup start")
	daemon.awaitLog("oauth2/authorize")
	r.await("the post on the console", func() bool { return strings.Contains(daemon.stdout.String(), "Picture:") })

	user := discordtest.User{ID: "200000000000000001", Channel: r.channel, Manager: true}
	user.Command("former-setup start", nil).Answer()
	r.awaitPost(r.channel, predicted(r.today))
	daemon.awaitPage("/metrics", `(?m)^former_managed_channels\{state="posted"\} 1`, 1)

	form := user.Press(r.channel.Messages()[0], "My score").Answer()
	user.Submit(form, "40").Answer()
	daemon.kill()
	r.run(0, "league --json", `"user":"`+user.ID+`","rank":1,"points":1,"played":1`)

	// A refusal there is the manager's to mend, and none of the daemon's.
	refusing := r.discord.NewChannel()
	refusing.Fail(discordtest.Refuse(http.StatusForbidden, 50013))
	daemon = r.start("run")
	daemon.awaitLog("oauth2/authorize")
	user.Channel = refusing
	user.Command("former-setup start", nil).Answer()
	daemon.awaitPage("/metrics", `(?m)^former_managed_channels\{state="(posted|failing)"\} 1`, 2)
	daemon.awaitPage("/healthz", "^ok", 1)

	r.discord.Guild().RemoveBot(true)
	daemon.awaitPage("/metrics", `(?m)^former_managed_channels\S+ 0`, 3)
	daemon.stop()
	r.wantMessages(r.channel, 1)
}

func TestAChannelWhoseServerIsNotYetKnownGetsItsResults(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.config["solver"] = "{search: log, weight: 8}" // so that no late proof edits the post
	daemon := r.start("run", "--offline")
	user := discordtest.User{ID: "200000000000000001", Channel: r.channel}
	user.Command("former", discordtest.Options{"score": 40, "date": "yesterday"}).Answer()
	daemon.awaitDelivered(2)

	added := r.discord.NewChannel()
	r.config["discord"] = strings.Replace(r.config["discord"], "channels: [", "channels: ["+added.ID+", ", 1)
	daemon.reload()
	if post := added.AwaitMessages(1)[0].Content; !strings.Contains(post, "<@"+user.ID+">") {
		t.Errorf("the post lacks yesterday's results:\n%s", post)
	}
}
