//go:build unix

package e2e

import (
	"cmp"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"syscall"
	"testing"
	"time"

	"former/internal/test/discordtest"
	"former/internal/test/nrktest"
)

func TestDiscordFaults(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault    discordtest.Fault
		wait     time.Duration // at least, before the next try
		accepted bool          // which a webhook cannot find out
		slow     bool
	}{
		"rate limit":           {fault: discordtest.RateLimit(1500 * time.Millisecond), wait: 1500 * time.Millisecond},
		"rate limit, not JSON": {fault: discordtest.RateLimitHTML(2 * time.Second), wait: 2 * time.Second},
		"500":                  {fault: discordtest.Status(http.StatusInternalServerError), wait: time.Second},
		"502":                  {fault: discordtest.Status(http.StatusBadGateway), wait: time.Second},
		"lost reply":           {fault: discordtest.LoseReply, accepted: true},
		"hang":                 {fault: discordtest.Hang, slow: true},
		"accepted, then hang":  {fault: discordtest.AcceptAndHang, accepted: true, slow: true},
	} {
		t.Run(name, func(t *testing.T) {
			if c.slow && !long {
				t.Skip("waits out a time-out; set FORMER_CAMPAIGN=long")
			}
			t.Parallel()
			r := newRig(t)
			began := time.Now()
			retry := discordtest.Around(func() {
				if waited := time.Since(began); waited < c.wait {
					t.Errorf("tried again within %s", waited)
				}
				r.discord.ExpireNonces()
			}, nil)
			r.channel.Fail(c.fault, retry)
			r.hooked.Fail(c.fault, retry)

			daemon := r.start("run")
			daemon.awaitDelivered(2)
			daemon.stop()
			r.awaitPost(r.channel, predicted(r.today))
			r.wantMessages(r.channel, 1)
			if c.accepted {
				r.wantMessages(r.hooked, 2) // the documented window
			} else {
				r.wantMessages(r.hooked, 1)
			}
		})
	}
}

func TestAHangHoldsUpNeitherOthersNorAStop(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.channel.Fail(discordtest.AcceptAndHang)
	daemon := r.start("run")
	r.awaitPost(r.channel, predicted(r.today))
	daemon.awaitDelivered(1)
	daemon.stop()

	r.discord.ExpireNonces()
	for range 150 { // more than a page of history
		r.channel.Chat("god morgen")
	}
	r.start("run").awaitDelivered(2)
	r.wantMessages(r.channel, 151)
}

func TestAStopLetsASendFinish(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	started := make(chan *process, 1)
	r.hooked.Fail(discordtest.Around(nil, func() {
		(<-started).signal(syscall.SIGTERM)
		time.Sleep(100 * time.Millisecond)
	}))
	daemon := r.start("run")
	started <- daemon
	daemon.wantExit(0)
	r.wantOnePostEach(r.start("run"), predicted(r.today))
}

func TestWithoutHistoryTheNonceGuardsALostReply(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.channel.Deny(discordtest.ReadMessageHistory)
	r.channel.Fail(discordtest.LoseReply)
	r.wantOnePostEach(r.start("run"), predicted(r.today))
}

func TestRefusalsAreToldOnceAndNotHammered(t *testing.T) {
	t.Parallel()
	for name, spoil := range map[string]func(r *rig, broken bool){
		"deleted channel": func(r *rig, broken bool) { r.channel.Delete(broken) },
		"revoked token":   func(r *rig, broken bool) { r.discord.RevokeToken(broken) },
		"no permission": func(r *rig, broken bool) {
			r.channel.Deny(map[bool]int{true: discordtest.SendMessages}[broken])
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t)
			admin := r.discord.NewChannel()
			r.configureDiscord(fmt.Sprintf("admin: %q", admin.Webhook))
			spoil(r, true)
			for range 2 {
				daemon := r.start("run")
				daemon.awaitLog(`task="post channel:.* retry_in=(15m0s|"never)`)
				daemon.awaitDelivered(1)
				admin.AwaitMessages(1)
				daemon.stop()
			}
			r.wantMessages(admin, 1)

			spoil(r, false)
			daemon := r.start("run")
			admin.AwaitMessages(2)
			r.wantOnePostEach(daemon, predicted(r.today))
			r.wantMessages(admin, 2)
		})
	}
}

func TestADeletedPostIsReplacedByTheRightBoard(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.run(0, "post --offline")
	r.channel.DeleteMessage(r.channel.Messages()[0].ID)
	r.hooked.DeleteMessage(r.hooked.Messages()[0].ID)
	r.nrk.SetSeed("a surprise")
	r.wantOnePostEach(r.start("run"), "a surprise")
}

func TestThePostGoesOutWhileTheGatewayIsDown(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.discord.SpendIdentifies(1000)
	daemon := r.start("run")
	daemon.awaitDelivered(2)
	if status, body := daemon.get("/healthz"); status != http.StatusServiceUnavailable || !strings.Contains(body, "gateway") {
		t.Errorf("/healthz answers %d %q", status, body)
	}
	r.wantOnePostEach(daemon, predicted(r.today))
}

func TestAFailingHeartbeatKeepsItsSecret(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	watcher := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	defer watcher.Close()
	r.config["heartbeat_url"] = watcher.URL + "/" + heartbeatSecret
	r.start("run").awaitLog("task=heartbeat")
}

func TestNRKFaultsDoNotTouchThePost(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]nrktest.Fault{
		"down": nrktest.Down, "slow": nrktest.Slow, "HTML": nrktest.HTML, "huge": nrktest.Huge,
		"redirect loop": nrktest.RedirectLoop, "yesterday's seed": nrktest.None,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t)
			r.nrk.SetFault(fault)
			r.nrk.SetSeed(predicted(r.today - 1))
			daemon := r.start("run")
			daemon.awaitDelivered(2)
			if fault != nrktest.Slow || long {
				daemon.awaitLog("task=settle")
			}
			daemon.awaitPage("/metrics", "(?m)^former_today_confirmed 0", 1)
			if long {
				r.nrk.SetFault(nrktest.None)
				r.nrk.SetSeed("")
				daemon.awaitPage("/metrics", "(?m)^former_today_confirmed 1", 1)
			}
			r.wantOnePostEach(daemon, predicted(r.today))
		})
	}
}

// The real binary has only the real date, so yesterday is put in its store.
// Package daily lives through several such days on a virtual clock.
func TestAfterADayOfANewScheme(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		args    string
		seed    string
		trusted int
	}{
		"it lasts":             {seed: "today's surprise"},
		"the old one is back":  {trusted: 1},
		"offline, with doubts": {args: "--offline"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t)
			r.storeDay(r.today-1, "yesterday's surprise")
			r.nrk.SetSeed(c.seed)
			daemon := r.start(strings.Fields("run " + c.args)...)
			daemon.awaitDelivered(2)
			daemon.awaitPage("/metrics", fmt.Sprint("(?m)^former_formula_trusted ", c.trusted), 1)
			seed := cmp.Or(c.seed, predicted(r.today))
			first := r.channel.Messages()[0]
			if !shows(first, seed) || strings.Contains(first.Content, "may be wrong") != (c.args != "") {
				t.Errorf("the post is %q", first.Content)
			}
			r.wantOnePostEach(daemon, seed)
		})
	}
}
