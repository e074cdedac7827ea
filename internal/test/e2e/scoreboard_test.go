//go:build unix

package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"former/internal/test/discordtest"
)

// In each of two servers, 500 players enter a score within 10 s. Each figure is the worse of the two servers'.
func BenchmarkScoreboardUnderLoad(b *testing.B) {
	const players, within = 500, 10 * time.Second
	for b.Loop() {
		r := newRig(b)
		r.config["solver"] = "{search: log, weight: 8}" // so that no late proof edits the post
		channels := []*discordtest.Channel{r.channel, r.discord.NewGuild().NewChannel(discordtest.Text)}
		r.config["discord"] = fmt.Sprintf("{api_url: %q, token: %q, channels: [%s, %s]}", r.discord.URL, discordtest.Token, channels[0].ID, channels[1].ID)
		r.discord.EnforceLimits()
		daemon := r.start("run", "--offline")
		daemon.awaitDelivered(len(channels))
		r.await("the gateway", r.discord.Connected)

		var all sync.WaitGroup
		start, delays := time.Now(), make([]time.Duration, len(channels))
		receipts := make([]time.Duration, len(channels)*players)
		sentAt := func(n int) time.Time { return start.Add(time.Duration(n) * within / players) }
		for i, c := range channels {
			for n := range players {
				all.Go(func() {
					time.Sleep(time.Until(sentAt(n)))
					user := discordtest.User{ID: strconv.Itoa(firstPlayer + i*players + n), Name: fmt.Sprint("Player ", n), Channel: c}
					receipts[i*players+n] = user.Command("former", discordtest.Options{"score": 40}).Answer().Whole
				})
			}
			all.Go(func() {
				for shown := 0; shown < players && time.Since(start) < time.Minute; time.Sleep(10 * time.Millisecond) {
					delays[i] = max(delays[i], time.Since(sentAt(shown))) // of the earliest score that is not shown
					shown = scoresIn(c.Messages()[0])
				}
			})
		}
		all.Wait()
		time.Sleep(11 * time.Second) // in case another edit follows
		daemon.stop()
		edits := 0
		for _, c := range channels {
			r.wantMessages(c, 1)
			post := c.Messages()[0]
			if edits = max(edits, post.Edits); scoresIn(post) != players {
				b.Errorf("the post has %d scores:\n%s", scoresIn(post), post.Content)
			}
		}
		b.ReportMetric(float64(edits), "edits")
		b.ReportMetric(slices.Max(delays).Seconds(), "s-longest-delay")
		b.ReportMetric(slices.Max(receipts).Seconds(), "s-slowest-receipt")
		b.ReportMetric((daemon.cmd.ProcessState.UserTime() + daemon.cmd.ProcessState.SystemTime()).Seconds(), "cpu-s")
	}
}

var unnamedPlayers = regexp.MustCompile(`and (\d+) more`)

// scoresIn counts the players that a post names or counts.
func scoresIn(post discordtest.Message) int {
	unnamed := 0
	if found := unnamedPlayers.FindStringSubmatch(post.Content); found != nil {
		unnamed, _ = strconv.Atoi(found[1])
	}
	return unnamed + strings.Count(post.Content, "Player ")
}
