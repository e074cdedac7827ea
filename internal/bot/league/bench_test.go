package league_test

import (
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"former/internal/test/discordtest"
	"former/internal/test/leaguetest"
	"former/internal/test/midnight"
	"former/puzzle"
)

// newYearOfScores returns a bot on loopback whose store has a year of posts in
// each of so many servers, and a score by each of 20 players for every one.
func newYearOfScores(b *testing.B, servers int) *rig {
	midnight.WaitOut()
	r := newRig(b, discordtest.New(b))
	r.restart()
	for date := puzzle.Today() - 365; date <= puzzle.Today()+1; date++ {
		leaguetest.Save(b, r.store, leaguetest.Puzzle(date, 13))
	}
	r.stop()
	// A transaction for each score would take hours.
	db := must(sql.Open("sqlite", r.store.Path()))
	must(db.ExecContext(b.Context(), `
		WITH RECURSIVE numbers (n) AS (VALUES (0) UNION ALL SELECT n + 1 FROM numbers WHERE n < 1000)
		INSERT INTO players (server, player) SELECT ?1 + s.n * 1000, 700000000000000000 + s.n * 20 + p.n
			FROM numbers s, numbers p WHERE s.n < ?2 AND p.n < 20;
		INSERT INTO deliveries (date, destination, kind, server, sent) SELECT date, server, 'post', server, 1
			FROM puzzles CROSS JOIN (SELECT DISTINCT server FROM players) WHERE date < ?3;
		INSERT INTO tries SELECT s.server, date, player, 1400000000000000000 + abs(random() % 1000000000), 13 + abs(random() % 6), unixepoch(date) * 1000, FALSE
			FROM (SELECT DISTINCT server FROM players) s CROSS JOIN puzzles CROSS JOIN players p ON p.server = s.server WHERE date < ?3`,
		discordtest.GuildID, servers, puzzle.Today().String()))
	must(0, db.Close())
	start := time.Now()
	r.restart()
	b.Log("the bot started in", time.Since(start).Round(time.Millisecond))
	return r
}

// BenchmarkLeagueTable times the whole answer, from the gateway's event, with 1,000 servers in the store.
func BenchmarkLeagueTable(b *testing.B) {
	r := newYearOfScores(b, 1000)
	for _, period := range []string{"week", "month", "all"} {
		b.Run(period, func(b *testing.B) {
			score(r.player(1), 14) // or the period may have none yet
			var times []time.Duration
			for b.Loop() {
				table := r.player(1).Command("former-league table", Options{"period": period}).Answer()
				if !strings.Contains(table.Content, "<@1> **9**") || period == "all" && !strings.Contains(table.Content, "365 days") {
					b.Fatalf("the table is %q", table.Content)
				}
				times = append(times, table.Whole)
			}
			b.ReportMetric(slices.Max(times).Seconds()*1000, "max-ms")
		})
	}
}

// BenchmarkLeagueScores has 500 players of one server enter a score in 10 s, and
// then finds each in the store. Twenty of them have a year's streak.
func BenchmarkLeagueScores(b *testing.B) {
	const players, span = 500, 10 * time.Second
	r := newYearOfScores(b, 1)
	var first, whole []time.Duration
	for b.Loop() {
		var sent []*discordtest.Interaction
		start := time.Now()
		for i := range players {
			time.Sleep(time.Until(start.Add(span * time.Duration(i) / players)))
			player := discordtest.User{ID: fmt.Sprintf("7%017d", len(whole)+i), Channel: r.channel}
			sent = append(sent, player.Command("former", Options{"score": 13 + i%9}))
		}
		for _, interaction := range sent {
			a := r.expect(interaction.Answer(), "Place")
			first, whole = append(first, a.First), append(whole, a.Whole)
		}
	}
	r.restart()
	if kept := must(r.store.ServerHistory(b.Context(), discordtest.GuildID, puzzle.Today(), puzzle.Today())).Tries; len(kept) != len(whole) {
		b.Fatalf("%d scores were answered, and %d are stored", len(whole), len(kept))
	}
	slices.Sort(whole)
	b.ReportMetric(slices.Max(first).Seconds()*1000, "first-max-ms")
	b.ReportMetric(whole[len(whole)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(slices.Max(whole).Seconds()*1000, "max-ms")
}
