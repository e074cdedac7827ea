//go:build unix

package e2e

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"former/internal/test/discordtest"
	"former/puzzle"
)

// The post falls due while the daemon runs, as at midnight, or before it starts,
// as on a first start, when the daemon searches each channel for the post.
func BenchmarkThousandChannels(b *testing.B) {
	for _, when := range []string{"on time", "late"} {
		b.Run(when, func(b *testing.B) {
			for b.Loop() {
				postToAThousand(b, when == "late")
			}
		})
	}
}

func postToAThousand(b *testing.B, late bool) {
	r := newRig(b)
	delete(r.config, "solver")
	channels := r.manyChannels(1000)
	r.discord.EnforceLimits() // so a 429 is a failure
	due := time.Now()
	if !late {
		due = r.postIn(3 * time.Second)
	}
	daemon := r.start("run")
	channels[0].AwaitMessages(1)

	var slowest time.Duration
	for asked := 0; len(channels[len(channels)-1].Messages()) == 0; asked++ {
		user := discordtest.User{ID: strconv.Itoa(200000000000000000 + asked), Channel: r.channel}
		slowest = max(slowest, user.Command("former", nil).Answer().Whole)
		time.Sleep(250 * time.Millisecond)
	}
	for _, c := range channels {
		c.AwaitMessages(1)
	}
	took := time.Since(due)
	daemon.awaitDelivered(len(channels))
	peak := daemon.mebibytes("VmHWM")
	daemon.stop()
	for _, c := range channels {
		r.wantMessages(c, 1)
	}
	b.ReportMetric(took.Seconds(), "s-to-reach-all")
	b.ReportMetric((daemon.cmd.ProcessState.UserTime() + daemon.cmd.ProcessState.SystemTime()).Seconds(), "cpu-s")
	b.ReportMetric(peak, "peak-MiB")
	b.ReportMetric(slowest.Seconds()*1000, "slowest-answer-ms")
	b.ReportMetric(float64(r.discord.Requests()), "requests")
}

// 200 visitors ask the coach about one date after another, as fast as they are answered.
func BenchmarkPostUnderWebLoad(b *testing.B) {
	for b.Loop() {
		r := newRig(b)
		delete(r.config, "solver")
		r.config["web"] = `{listen: "127.0.0.1:0", proxies: [127.0.0.1]}`
		due := r.postIn(8 * time.Second)
		daemon := r.start("run")
		site := daemon.awaitLog(`pages.* address=(\S+)\n`)

		ctx, stop := context.WithCancel(b.Context())
		var visitors sync.WaitGroup
		var answered atomic.Int64
		for visitor := range 200 {
			visitors.Go(func() { answered.Add(hammer(ctx, site, visitor, r.today-1)) })
		}
		r.channel.AwaitMessages(1)
		late := time.Since(due)
		answer := discordtest.User{ID: "200000000000000001", Channel: r.channel}.Command("former", discordtest.Options{"date": "2024-11-28"}).Answer()
		stop()
		visitors.Wait()
		if answered.Load() == 0 || !strings.Contains(answer.Content, "13") {
			b.Errorf("the coach gave %d answers, and /former %q", answered.Load(), answer.Content)
		}
		b.ReportMetric(late.Seconds()*1000, "post-late-ms")
		b.ReportMetric(answer.Whole.Seconds()*1000, "former-ms")
		b.ReportMetric(float64(answered.Load()), "coach-answers")
		b.ReportMetric(daemon.mebibytes("VmHWM"), "peak-MiB")
		daemon.stop()
	}
}

func hammer(ctx context.Context, site string, visitor int, latest puzzle.Date) (answered int64) {
	client := http.Client{Transport: new(http.Transport)}
	defer client.CloseIdleConnections()
	for n := visitor; ctx.Err() == nil; n += 7 {
		request, _ := http.NewRequestWithContext(ctx, http.MethodGet, fmt.Sprintf("http://%s/play/%s?coach=costs", site, latest-puzzle.Date(n%700)), nil)
		request.Header.Set("X-Forwarded-For", fmt.Sprintf("192.0.2.%d", visitor+1))
		if response, err := client.Do(request); err == nil {
			_, _ = io.Copy(io.Discard, response.Body)
			response.Body.Close()
			if response.StatusCode == http.StatusOK {
				answered++
			}
		}
	}
	return answered
}
