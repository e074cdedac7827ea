//go:build unix

package e2e

import (
	"database/sql"
	"fmt"
	"hash/crc32"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"former/internal/coach"
	"former/internal/dates"
	"former/internal/league"
	"former/internal/league/scores"
	"former/internal/test/discordtest"
	"former/internal/test/leaguetest"
	"former/solve"
)

const firstPlayer = 700000000000000000

// storeFiveYears gives the rig's server five years of posts up to yesterday, and 200
// players. Half of the players have never missed a date, and the others miss one in 100.
func (r *rig) storeFiveYears() {
	st := leaguetest.Open(r, filepath.Dir(r.storePath()))
	leaguetest.Save(r, st, leaguetest.Puzzle(r.today-1, 13))
	r.must(st.Close())
	// A transaction for each score would take hours.
	db, err := sql.Open("sqlite", r.storePath())
	r.must(err)
	defer db.Close()
	_, err = db.ExecContext(r.Context(), `
		CREATE TEMP TABLE numbers AS WITH RECURSIVE up (n) AS (VALUES (0) UNION ALL SELECT n + 1 FROM up WHERE n < 1825) SELECT n FROM up;
		INSERT INTO puzzles SELECT date(date, -n || ' days'), n, confirmed, board, moves, lower_bound, 0, 0 FROM puzzles, numbers WHERE n > 0;
		INSERT INTO players (server, player) SELECT ?1, ?2 + n FROM numbers WHERE n < 200;
		INSERT INTO deliveries (date, destination, kind, server, sent) SELECT date, 'channel:1', 'post', ?1, 1 FROM puzzles;
		INSERT INTO tries SELECT ?1, date, ?2 + n, 1400000000000000000 + day * 200 + n, 13 + day * (n + 1) % 211 % 6, day * 86400000, (day + n) % 9 = 0
			FROM (SELECT date, unixepoch(date) / 86400 AS day FROM puzzles), numbers
			WHERE n < 200 AND (n < 100 OR (day + n) % 100 > 0) ORDER BY date, n`,
		discordtest.GuildID, firstPlayer)
	r.must(err)
}

// The checksum lets two versions of the code be compared, when run on the same date.
func BenchmarkTableOfFiveYears(b *testing.B) {
	r := newRig(b)
	r.storeFiveYears()
	st := leaguetest.Open(b, filepath.Dir(r.storePath()))
	leagues := scores.New(st, dates.New(st, coach.New(solve.Options{}, time.Minute, slog.New(slog.DiscardHandler)), slog.New(slog.DiscardHandler)))
	for _, period := range []league.Period{league.Week, league.Month, league.AllTime} {
		b.Run(string(period), func(b *testing.B) {
			b.ReportAllocs()
			var table league.Table
			for b.Loop() {
				var err error
				if table, err = leagues.Table(b.Context(), discordtest.GuildID, period, r.today-1); err != nil || len(table.Rows) < 199 {
					b.Fatalf("the table has %d rows: %v", len(table.Rows), err)
				}
			}
			checksum := crc32.NewIEEE()
			for _, row := range table.Rows {
				fmt.Fprintln(checksum, row.Player, row.Rank, row.Totals, row.Streak)
			}
			b.Logf("checksum of the standings: %08x", checksum.Sum32())
		})
	}
}

// Just before the post falls due, 20 players ask for the all-time table, and then a
// player with a five years' streak enters a score. Each figure is the worst of all rounds.
func BenchmarkPostUnderTableLoad(b *testing.B) {
	var postLate, scoreTook, tablesTook time.Duration
	var peak float64
	for b.Loop() {
		r := newRig(b)
		r.storeFiveYears()
		delete(r.config, "solver")
		due := r.postIn(15 * time.Second) // time to solve today's board and to back up
		daemon := r.start("run")
		player := func(n int) discordtest.User {
			return discordtest.User{ID: fmt.Sprint(firstPlayer + n), Channel: r.channel}
		}

		time.Sleep(time.Until(due.Add(-50 * time.Millisecond)))
		var tables []*discordtest.Interaction
		for n := range 20 {
			tables = append(tables, player(n+1).Command("former-league table", discordtest.Options{"period": "all"}))
		}
		time.Sleep(time.Until(due))
		score := player(0).Command("former", discordtest.Options{"score": 30})
		r.await("the post", func() bool { return len(postsIn(r.channel)) > 0 })
		postLate = max(postLate, time.Since(due))

		receipt := score.Answer()
		if post := postsIn(r.channel)[0]; !strings.Contains(receipt.Content, "1827 days") || !strings.Contains(post.Content, "1826 days") {
			b.Errorf("a streak is missing from the receipt %q or the post %q", receipt.Content, post.Content)
		}
		scoreTook = max(scoreTook, receipt.Whole)
		for _, asked := range tables {
			table := asked.Answer()
			if !strings.Contains(table.Content, "1826 days") {
				b.Errorf("the table is %q", table.Content)
			}
			tablesTook = max(tablesTook, table.Whole)
		}
		peak = max(peak, daemon.mebibytes("VmHWM"))
		daemon.stop()
	}
	b.ReportMetric(postLate.Seconds()*1000, "post-late-ms")
	b.ReportMetric(scoreTook.Seconds()*1000, "score-ms")
	b.ReportMetric(tablesTook.Seconds()*1000, "last-table-ms")
	b.ReportMetric(peak, "peak-MiB")
}
