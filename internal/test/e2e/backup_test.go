//go:build unix

package e2e

import (
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"former/internal/test/discordtest"
)

// A dozen players with a year of scores each enter a score: first one after another, and then all at once.
func BenchmarkReceipt(b *testing.B) {
	const players = 12
	var inTurn, atOnce []time.Duration
	for b.Loop() {
		r, _ := newLeague(b)
		r.storeScores(players, 365)
		daemon := r.startPosted()
		receipt := func(n, moves int) time.Duration {
			return r.player(n).Command("former", discordtest.Options{"score": moves}).Answer().Whole
		}
		for n := range players {
			inTurn = append(inTurn, receipt(n, 40))
		}
		var all sync.WaitGroup
		took := make([]time.Duration, players)
		for n := range players {
			all.Go(func() { took[n] = receipt(n, 39) })
		}
		all.Wait()
		atOnce = append(atOnce, took...)
		daemon.stop()
	}
	slices.Sort(inTurn)
	b.ReportMetric(inTurn[len(inTurn)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(slices.Max(inTurn).Seconds()*1000, "slowest-ms")
	b.ReportMetric(slices.Max(atOnce).Seconds()*1000, "slowest-at-once-ms")
}

// A score comes every second for three minutes, to a store of 1,000,000 scores. The first minute, in
// which backups may still put their pauses off, is left out of the bytes.
func BenchmarkBackupsOfAMillionScores(b *testing.B) {
	for b.Loop() {
		r, _ := newLeague(b)
		r.storeScores(550, fiveYears+2)
		daemon := r.startPosted()
		var made []time.Time
		var newest string
		var slowest time.Duration
		start := time.Now()
		for n := 0; time.Since(start) < 3*time.Minute; n++ {
			score := r.player(n).Command("former", discordtest.Options{"score": 40})
			for next := time.Now().Add(time.Second); time.Now().Before(next); time.Sleep(20 * time.Millisecond) {
				if files := r.files("data/backups/*.db"); len(files) > 0 && slices.Max(files) != newest {
					newest, made = slices.Max(files), append(made, time.Now())
				}
			}
			slowest = max(slowest, score.Answer().Whole)
		}
		daemon.stop()
		file, err := os.Stat(r.storePath())
		r.must(err)
		made = slices.DeleteFunc(made, func(t time.Time) bool { return t.Sub(start) < time.Minute })
		var longest time.Duration
		for i := range made[1:] {
			longest = max(longest, made[i+1].Sub(made[i]))
		}
		between := made[len(made)-1].Sub(made[0]) / time.Duration(len(made)-1)
		b.ReportMetric(float64(file.Size())/1e6, "store-MB")
		b.ReportMetric(longest.Seconds(), "s-longest-between-backups")
		b.ReportMetric(float64(file.Size())/1e9*float64(24*time.Hour/between), "GB-a-day")
		b.ReportMetric(slowest.Seconds(), "s-slowest-receipt")
	}
}
