//go:build unix

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"former/internal/test/discordtest"
	"former/internal/test/nrktest"
	"former/puzzle"
)

func TestPost(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.config["solver"] = "{search: log, weight: 8}" // which a later post does not improve on
	r.run(2, "post tomorrow", "--dry-run")
	r.run(2, "post 22.11.2024", "2024-11-23")
	r.run(2, "post someday", "not a date")
	r.run(0, "post i morgen --dry-run", "Picture:")
	if _, err := os.Stat(r.storePath()); err == nil || r.channel.Requests() > 0 {
		t.Error("a dry run wrote the store or called Discord")
	}

	r.nrk.SetSeed("a surprise")
	r.hooked.Delete(true)
	r.run(1, "post", "webhook:"+r.hooked.ID)
	r.awaitPost(r.channel, "a surprise")
	r.run(0, "history", "confirmed", "webhook:"+r.hooked.ID+" (unconfirmed)")

	r.hooked.Delete(false)
	r.hooked.Fail(discordtest.Status(http.StatusServiceUnavailable))
	r.run(0, "post", "already posted")
	r.run(0, "post --again")
	r.wantMessages(r.channel, 2)
	r.wantMessages(r.hooked, 2)
	if r.discord.Identifies() > 0 {
		t.Error("a one-off command opened the gateway")
	}
}

func TestPostImprovesAnUnprovenSolution(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	easy := puzzle.NewDate(2024, time.November, 24)
	r.storeDay(easy, predicted(easy))
	delete(r.config, "solver")
	r.run(0, "history", "unproven")
	r.run(0, "post 24.11.2024")
	r.run(0, "history", "13     shortest")
}

func TestCommandsWorkBesideADaemon(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	// The daemon is held in mid-send, where a webhook is most easily doubled.
	sending, resume := make(chan struct{}), make(chan struct{})
	r.hooked.Fail(discordtest.Around(nil, func() {
		close(sending)
		select {
		case <-resume:
		case <-t.Context().Done():
		}
	}))
	daemon := r.start("run")
	r.awaitPost(r.hooked, predicted(r.today))
	<-sending

	post := r.start("post")
	post.awaitLog("to=channel:") // and so it has come to the webhook too
	r.run(1, "run", "another `former run`")
	r.run(0, "solve --offline", "moves")
	r.run(0, "history", r.today.String())
	close(resume)
	post.wantExit(0)
	r.wantOnePostEach(daemon, predicted(r.today))
}

func TestDoctor(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.run(0, "doctor", "ok    store", "the formula holds", "ok    token", "ok    channel:", "ok    webhook:")
	if _, err := os.Stat(filepath.Dir(r.storePath())); err == nil {
		t.Error("the doctor made data_dir")
	}

	r.nrk.SetSeed("a surprise")
	r.channel.Deny(discordtest.AttachFiles)
	r.hooked.Delete(true)
	r.run(1, "doctor", "the formula does not hold", "Attach Files", "FAIL  webhook:", "3 of the checks")

	r.nrk.SetSeed(predicted(r.today - 1))
	r.discord.RevokeToken(true)
	r.must(os.WriteFile(filepath.Dir(r.storePath()), nil, 0o644))
	r.run(1, "doctor", "this host's clock", "FAIL  token", "FAIL  store", "another data_dir")

	r.nrk.SetFault(nrktest.Down)
	r.run(1, "doctor", "FAIL  NRK", "nrk.seed_url")
	r.run(1, "doctor --offline", "skip  NRK")
	r.wantMessages(r.channel, 0)
	r.wantMessages(r.hooked, 0)
}

func TestHealthFollowsThePost(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.hooked.FailAlways(discordtest.Status(http.StatusBadGateway))
	daemon := r.start("run")
	r.config["http"] = fmt.Sprintf("{listen: %q}", daemon.address())
	daemon.awaitPage("/healthz", "failing at webhook:", 1)
	r.run(1, "health", "failing at webhook:")
	r.run(1, "doctor --offline", "FAIL  webhook:")

	r.hooked.FailAlways(nil)
	daemon.awaitPage("/healthz", "^ok", 1)
	r.run(0, "health", "ok")
	daemon.stop()

	delete(r.config, "http")
	r.run(2, "health", "http.listen")
}
