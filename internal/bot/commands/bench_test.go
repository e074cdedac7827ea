package commands

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"former/internal/test/discordtest"
	"former/puzzle"
)

// BenchmarkRush sends 500 requests from 100 users in 10 s, for 30 stored dates
// whose pictures are not yet drawn. Times run from the gateway's event to the
// arrival of the first reply and of the whole answer.
func BenchmarkRush(b *testing.B) {
	const requests, users, dates, span = 500, 100, 30, 10 * time.Second
	r := newRig(b)
	r.elapsed.Store(int64(dates * 24 * time.Hour))
	for date := today + 1; date <= today+dates; date++ {
		must(r.calendar.Solved(b.Context(), r.calendar.Coach.Operator(), date))
	}
	r.server.Await("the bot", r.server.Connected)

	var first, whole []time.Duration
	for b.Loop() {
		var sent []*discordtest.Interaction
		start := time.Now()
		for i := range requests {
			time.Sleep(time.Until(start.Add(span * time.Duration(i) / requests)))
			user := discordtest.User{ID: strconv.Itoa(i % users), Channel: r.channel}
			sent = append(sent, user.Command("former", Options{"date": (today + 1 + puzzle.Date(i%dates)).String()}))
		}
		for _, interaction := range sent {
			a := interaction.Answer()
			if !strings.Contains(a.Content, "moves") || len(a.Files) != 1 {
				b.Fatalf("the answer is %q", a.Content)
			}
			first, whole = append(first, a.First), append(whole, a.Whole)
		}
	}
	percentile := func(times []time.Duration, p int) float64 {
		return slices.Sorted(slices.Values(times))[(len(times)*p+99)/100-1].Seconds() * 1000
	}
	b.ReportMetric(percentile(first, 100), "first-max-ms")
	b.ReportMetric(percentile(whole, 50), "p50-ms")
	b.ReportMetric(percentile(whole, 99), "p99-ms")
}
