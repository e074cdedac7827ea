//go:build unix

package e2e

import (
	"bytes"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"former/internal/test/discordtest"
	"former/internal/test/nrktest"
)

func TestTheMainJob(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	var heartbeats atomic.Int64
	watcher := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { heartbeats.Add(1) }))
	defer watcher.Close()
	r.config["heartbeat_url"] = watcher.URL + "/" + heartbeatSecret
	r.config["schedule"] = `{solve: "0 0 * * *"}` // so it is always evening
	delete(r.config, "solver")

	daemon := r.start("run")
	daemon.awaitLog(`msg=solved date=` + (r.today + 1).String() + ` .*proven=true`)
	r.await("the proof in the post", func() bool {
		return strings.Contains(r.channel.AwaitMessages(1)[0].Content, "proven shortest")
	})
	daemon.awaitLog("called heartbeat_url")
	daemon.awaitPage("/metrics", `(?m)^former_today_confirmed 1`, 1)
	daemon.awaitPage("/healthz", `^ok`, 1)
	wantIdleMemory(daemon)
	r.wantOnePostEach(daemon, predicted(r.today))

	post := r.channel.Messages()[0]
	if _, err := png.Decode(bytes.NewReader(post.Files[0].Data)); err != nil || len(post.Pings) > 0 {
		t.Errorf("the picture gives %v, and the post pings %v", err, post.Pings)
	}
	days := r.history()
	if today := days[r.today.String()]; !today.Optimal || !today.Confirmed || today.Openings.All == 0 || len(today.Posts) != 2 {
		t.Errorf("today's history is %+v", today)
	}
	if tomorrow := days[(r.today + 1).String()]; !tomorrow.Optimal || tomorrow.Confirmed || len(tomorrow.Posts) > 0 {
		t.Errorf("tomorrow's history is %+v", tomorrow)
	}

	// A restart adds nothing: no post, no request, no heartbeat.
	r.discord.ExpireNonces()
	r.wantOnePostEach(r.start("run"), predicted(r.today))
	if r.nrk.Requests() != 2 || heartbeats.Load() != 1 {
		t.Errorf("%d requests to NRK, and %d heartbeats", r.nrk.Requests(), heartbeats.Load())
	}
}

func wantIdleMemory(daemon *process) {
	if runtime.GOOS != "linux" {
		return
	}
	var mebibytes float64
	daemon.rig.await("the daemon to give its memory back", func() bool {
		mebibytes = daemon.mebibytes("VmRSS")
		return mebibytes < 50
	})
	daemon.rig.Logf("idle, the daemon holds %.1f MiB", mebibytes)
}

func TestAnUnexpectedSeedEndsWithTheRightSolution(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.nrk.SetFault(nrktest.Down)
	r.wantOnePostEach(r.start("run"), predicted(r.today))

	r.nrk.SetFault(nrktest.None)
	r.nrk.SetSeed("a surprise")
	r.wantOnePostEach(r.start("run"), "a surprise")
	if today := r.history()[r.today.String()]; today.Seed != "a surprise" || !today.Confirmed {
		t.Errorf("today's history is %+v", today)
	}
}

func TestThePostWaitsForItsSchedule(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	due := r.postIn(2 * time.Second)
	r.channel.Fail(discordtest.Around(func() {
		if time.Now().Before(due) {
			t.Error("the post is early")
		}
	}, nil))
	daemon := r.start("run")
	r.wantOnePostEach(daemon, predicted(r.today))
	daemon.awaitLog(`msg="next post" at=\S+ date=`)
	if content := r.channel.Messages()[0].Content; !strings.Contains(content, nrktest.Link) {
		t.Errorf("the page's own link is not in %q", content)
	}
}

func TestWithNoSetUpItPostsToTheConsole(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	delete(r.config, "discord")
	r.config["solver"] = "{search: log, weight: 8}" // which no restart improves on
	for _, posts := range []int{1, 0} {
		daemon := r.start("run", "--offline")
		daemon.awaitDelivered(1)
		daemon.stop()
		if got := strings.Count(daemon.stdout.String(), "Picture:"); got != posts {
			t.Errorf("%d posts on the console, want %d", got, posts)
		}
	}
	if _, err := os.Stat(filepath.Join(r.dir, "data", "pictures", "former-"+r.today.String()+".png")); err != nil || r.nrk.Requests() > 0 {
		t.Errorf("the picture gives %v, after %d requests to NRK", err, r.nrk.Requests())
	}
}

func TestTheBotAnswersBesideTheCycle(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.channel.FailAlways(discordtest.Status(http.StatusBadGateway))
	daemon := r.start("run")
	r.await("the gateway", r.discord.Connected)
	r.awaitPost(r.hooked, predicted(r.today))

	// A public reply looks like the post, but is not the post.
	discordtest.User{ID: "200000000000000001", Channel: r.channel}.Command("former", discordtest.Options{"public": true}).Answer()
	r.wantMessages(r.channel, 1)
	r.channel.FailAlways(nil)
	daemon.awaitDelivered(2)
	r.wantMessages(r.channel, 2)
}
