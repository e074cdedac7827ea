//go:build unix

package e2e

import (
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
	"former/internal/scores"
	"former/internal/test/discordtest"
	"former/internal/test/leaguetest"
	"former/solve"
)

const firstPlayer = 700000000000000000

const fiveYears = 1826

// The checksum lets two versions of the code be compared, when run on the same date.
func BenchmarkTableOfFiveYears(b *testing.B) {
	r := newRig(b)
	r.storeScores(200, fiveYears)
	st := leaguetest.Open(b, filepath.Dir(r.storePath()))
	leagues := scores.New(st, dates.New(st, coach.New(solve.Options{}, time.Minute, slog.New(slog.DiscardHandler)), slog.New(slog.DiscardHandler)))
	for _, period := range league.Periods {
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
				fmt.Fprintln(checksum, row.Player, row.Rank, row.Totals, row.Handicap)
			}
			b.Logf("checksum of the standings: %08x", checksum.Sum32())
		})
	}
	b.Run("page", func(b *testing.B) {
		for b.Loop() {
			if view, err := leagues.View(b.Context(), discordtest.GuildID, r.player(0).ID, r.player(1).ID, r.today); view.Played != fiveYears {
				b.Fatalf("the player has %d days: %v", view.Played, err)
			}
		}
	})
	b.Run("streaks", func(b *testing.B) {
		for b.Loop() {
			if streaks, err := leagues.Streaks(b.Context(), discordtest.GuildID, r.today); streaks[r.player(0).ID] != fiveYears {
				b.Fatalf("the streaks are %v: %v", streaks, err)
			}
		}
	})
}

// Just before the post falls due, no player or 20 ask for the all-time table, and then a
// player with a five years' streak enters a score. Each figure is the worst of all rounds.
func BenchmarkPostUnderTableLoad(b *testing.B) {
	for _, tables := range []int{0, 20} {
		b.Run(fmt.Sprint(tables, " tables"), func(b *testing.B) { postUnderTableLoad(b, tables) })
	}
}

func postUnderTableLoad(b *testing.B, askers int) {
	var postLate, scoreTook, tablesTook time.Duration
	var peak float64
	for b.Loop() {
		r := newRig(b)
		r.storeScores(200, fiveYears)
		delete(r.config, "solver")
		due := r.postIn(15 * time.Second) // time to solve today's board and to back up
		daemon := r.start("run")
		player := func(n int) discordtest.User {
			return discordtest.User{ID: fmt.Sprint(firstPlayer + n), Channel: r.channel}
		}

		time.Sleep(time.Until(due.Add(-50 * time.Millisecond)))
		var tables []*discordtest.Interaction
		for n := range askers {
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

// storeScores gives the rig's server so many days of posts up to yesterday, and so many
// players. Half of the players have never missed a date, and the others miss one in 100.
func (r *rig) storeScores(players, days int) {
	st := leaguetest.Open(r, filepath.Dir(r.storePath()))
	leaguetest.Save(r, st, leaguetest.Puzzle(r.today-1, 13))
	r.must(st.Close())
	// A transaction for each score would take hours.
	r.execute(fmt.Sprintf(`
		CREATE TEMP TABLE numbers AS WITH RECURSIVE up (n) AS (VALUES (0) UNION ALL SELECT n + 1 FROM up WHERE n < 5000) SELECT n FROM up;
		INSERT INTO puzzles SELECT date(date, -n || ' days'), n, confirmed, board, moves, lower_bound, 0, 0 FROM puzzles, numbers WHERE n BETWEEN 1 AND %[4]d - 1;
		INSERT INTO players (server, player) SELECT %[1]s, %[2]d + n FROM numbers WHERE n < %[3]d;
		INSERT INTO deliveries (date, destination, kind, server, sent) SELECT date, 'channel:1', 'post', %[1]s, 1 FROM puzzles;
		INSERT INTO tries SELECT %[1]s, date, %[2]d + n, 1400000000000000000 + day * 1000 + n, 13 + day * (n + 1) %% 211 %% 6, day * 86400000, (day + n) %% 9 = 0
			FROM (SELECT date, unixepoch(date) / 86400 AS day FROM puzzles), numbers
			WHERE n < %[3]d AND (n < %[3]d / 2 OR (day + n) %% 100 > 0) ORDER BY date, n`,
		discordtest.GuildID, firstPlayer, players, days))
}
