//go:build unix

package e2e

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"former/internal/test/discordtest"
)

// Each run kills a first start, restarts it after Discord has forgotten every
// nonce, and counts the posts. Sends and writes take a few milliseconds, so the
// random delay counts from one of five moments, to reach each of them often.
func TestKillNine(t *testing.T) {
	t.Parallel()
	runs := 5
	if long {
		runs = 1000
	}
	tally := map[string]int{}
	for run := range runs {
		t.Run(fmt.Sprint(run), func(t *testing.T) {
			r, random := newRig(t), rand.New(rand.NewPCG(9, uint64(run)))
			delete(r.config, "solver")
			seed := predicted(r.today)
			if random.IntN(3) == 0 {
				seed = fmt.Sprint("surprise ", run)
				r.nrk.SetSeed(seed)
			}
			tally["killed "+killAtRandom(r, random, run%5)]++

			r.discord.ExpireNonces()
			daemon := r.start("run")
			r.awaitPost(r.channel, seed)
			r.awaitPost(r.hooked, seed)
			if !shows(postsIn(r.hooked)[0], seed) {
				r.hooked.AwaitMessages(3)
			}
			daemon.awaitDelivered(2)
			daemon.stop()
			r.wantMessages(r.channel, 1)
			switch posts := postsIn(r.hooked); {
			case len(posts) == 1:
			case shows(posts[0], seed):
				r.wantMessages(r.hooked, 2)
				tally["doubled at the webhook"]++
			default: // its id is lost, so it cannot be edited
				r.wantMessages(r.hooked, 3)
				tally["doubled at the webhook, with a warning of the wrong board"]++
			}
			var integrity string
			if err := r.sqlite().QueryRow("PRAGMA integrity_check").Scan(&integrity); integrity != "ok" {
				t.Errorf("the store's integrity is %q, %v", integrity, err)
			}
		})
	}
	t.Logf("%d runs: %v", runs, tally)
}

func TestKillNineAmongManyChannels(t *testing.T) {
	t.Parallel()
	r, n := newRig(t), 60
	if long {
		n = 1000
	}
	r.config["solver"] = "{search: log, weight: 8}" // which no restart improves on
	channels := r.manyChannels(n)
	for _, held := range []*discordtest.Channel{channels[n/3], channels[2*n/3]} {
		held.Fail(discordtest.AcceptAndHang)
		daemon := r.start("run")
		held.AwaitMessages(1)
		daemon.kill()
		r.discord.ExpireNonces()
	}
	daemon := r.start("run")
	daemon.awaitDelivered(n)
	daemon.stop()
	for _, c := range channels {
		r.wantMessages(c, 1)
	}
}

// killAtRandom starts a daemon, kills it, and says how far it had come.
func killAtRandom(r *rig, random *rand.Rand, moment int) string {
	arrived, accepted, killed := make(chan struct{}), make(chan struct{}), make(chan struct{})
	pause := func(reached chan struct{}) func() {
		return sync.OnceFunc(func() {
			close(reached)
			select { // Discord takes its time
			case <-killed:
			case <-time.After(20 * time.Millisecond):
			}
		})
	}
	r.channel.Fail(discordtest.Around(pause(arrived), pause(accepted)))
	closed := func(c chan struct{}) func() bool {
		return func() bool {
			select {
			case <-c:
				return true
			default:
				return false
			}
		}
	}

	daemon := r.start("run")
	from := []struct {
		reached func() bool
		within  time.Duration
	}{
		{func() bool { return true }, 40 * time.Millisecond},
		{func() bool { return r.nrk.Requests() > 0 }, 30 * time.Millisecond},
		{func() bool { return strings.Contains(daemon.output(), "msg=solved") }, 20 * time.Millisecond},
		{closed(arrived), 20 * time.Millisecond},
		{closed(accepted), 30 * time.Millisecond},
	}[moment]
	r.await("the moment to count from", from.reached)
	time.Sleep(time.Duration(random.Int64N(int64(from.within))))
	daemon.kill()
	close(killed)

	switch log := daemon.output(); {
	case strings.Contains(log, "msg=posted date="+r.today.String()+" to=channel"):
		return "after recording the post"
	case closed(arrived)():
		return "between sending and recording"
	case strings.Contains(log, "msg=solved"):
		return "between solving and sending"
	case r.nrk.Requests() > 0:
		return "while fetching or solving"
	}
	return "while starting"
}
