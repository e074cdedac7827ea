//go:build unix

package e2e

import (
	"bytes"
	"flag"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"former/internal/coach"
	"former/internal/dates"
	"former/internal/league"
	"former/internal/league/sheet"
	"former/internal/scores"
	"former/internal/test/discordtest"
	"former/internal/test/leaguetest"
	"former/puzzle"
	"former/solve"
)

var importDays = flag.Int("import-days", 1826, "how many dates BenchmarkImport imports")

// BenchmarkImport imports an export of 200 players into an empty store. The dates start with the first
// known board, and the import is told that the last of them is today. While the scores are saved, a daemon
// in another process has a post due, and this process keeps asking its own store for a par.
func BenchmarkImport(b *testing.B) {
	first := puzzle.NewDate(2024, time.November, 23)
	last := first + puzzle.Date(*importDays-1)
	var lines []sheet.Line
	for date := first; date <= last; date++ {
		for n := range 200 {
			try := league.Try{Player: fmt.Sprint(firstPlayer + n), Date: date, Moves: 20 + (int(date)+n)%9}
			lines = append(lines, sheet.Line{Try: try, Name: fmt.Sprint("Spiller ", n)})
		}
	}
	var file bytes.Buffer
	if err := sheet.WriteCSV(b.Context(), &file, lines); err != nil {
		b.Fatal(err)
	}

	var planning, saving, postLate, readTook time.Duration
	for b.Loop() {
		r, log := newRig(b), slog.New(slog.DiscardHandler)
		st := leaguetest.Open(b, filepath.Dir(r.storePath()))
		leagues := scores.New(st, dates.New(st, coach.New(solve.Options{}, time.Minute, log), log))
		start := time.Now()
		plan, err := leagues.PlanFile(b.Context(), discordtest.GuildID, file.Bytes(), scores.Choices{}, last, func(int, int) {})
		if planning = max(planning, time.Since(start)); err != nil || len(plan.Tries) != len(lines) {
			b.Fatalf("the plan has %d of %d scores: %v", len(plan.Tries), len(lines), err)
		}

		delete(r.config, "solver")
		due := r.postIn(15 * time.Second) // time to solve today's board and to back up
		daemon := r.start("run")
		time.Sleep(time.Until(due.Add(-200 * time.Millisecond)))
		var importing sync.WaitGroup
		saved := make(chan struct{})
		importing.Go(func() {
			defer close(saved)
			start := time.Now()
			err = leagues.Import(b.Context(), plan, func(int, int) {})
			saving = max(saving, time.Since(start))
		})
		importing.Go(func() {
			for ticks := time.Tick(100 * time.Millisecond); ; {
				select {
				case <-saved:
					return
				case <-ticks:
				}
				start := time.Now()
				_, _ = st.Puzzle(b.Context(), first)
				readTook = max(readTook, time.Since(start))
			}
		})
		r.await("the post", func() bool { return len(postsIn(r.channel)) > 0 })
		postLate = max(postLate, time.Since(due))
		importing.Wait()
		r.must(err)
		daemon.stop()
		if exported, err := leagues.Export(b.Context(), discordtest.GuildID); err != nil || len(exported) != len(lines) {
			b.Fatalf("%d of %d scores are stored: %v", len(exported), len(lines), err)
		}
	}
	b.ReportMetric((planning + saving).Seconds(), "import-s")
	b.ReportMetric(planning.Seconds(), "read-and-solve-s")
	b.ReportMetric(postLate.Seconds()*1000, "post-late-ms")
	b.ReportMetric(readTook.Seconds()*1000, "store-wait-ms")
}

// BenchmarkSpreadsheet has the daemon import a file with 700 dates, whose pars are stored, and then export
// the scores to five managers at once. The import's time covers the preview and the confirmed import.
func BenchmarkSpreadsheet(b *testing.B) {
	for _, format := range []string{"csv", "xlsx"} {
		for _, count := range []int{100_000, sheet.MaxScores} {
			b.Run(fmt.Sprint(format, " ", count), func(b *testing.B) {
				for b.Loop() {
					importAndExport(b, format, count)
				}
			})
		}
	}
}

func importAndExport(b *testing.B, format string, count int) {
	const days = 700
	r := newRig(b)
	r.storeScores(0, days)
	delete(r.config, "solver")
	lines, write := make([]sheet.Line, count), sheet.WriteCSV
	for i := range lines {
		try := league.Try{Player: fmt.Sprint(firstPlayer + i/days), Date: r.today - 1 - puzzle.Date(i%days), Moves: 13 + i*i%9}
		lines[i] = sheet.Line{Try: try, Name: fmt.Sprint("Spiller ", i/days), Par: 13}
	}
	slices.SortStableFunc(lines, func(a, b sheet.Line) int { return int(a.Date - b.Date) })
	if format == "xlsx" {
		write = sheet.WriteWorkbook
	}
	var file bytes.Buffer
	r.must(write(b.Context(), &file, lines))
	daemon := r.startPosted()
	manager := func(n int) discordtest.User {
		return discordtest.User{ID: fmt.Sprint(n), Channel: r.channel, Manager: true, UploadLimit: 100 << 20}
	}
	// A slow answer first shows its progress.
	awaitEnd := func(i *discordtest.Interaction, want string) discordtest.Answer {
		for began := time.Now(); !i.Answered() || strings.HasPrefix(i.Answer().Content, "⏳"); time.Sleep(10 * time.Millisecond) {
			if time.Since(began) > 3*time.Minute {
				b.Fatalf("no answer that says %q", want)
			}
		}
		i.Answer().Says(b, want)
		return i.Answer()
	}

	start := time.Now()
	offer := awaitEnd(manager(1).Command("former-league import", discordtest.Options{"file": r.discord.Upload(file.Bytes())}), fmt.Sprint(count, " scores"))
	awaitEnd(manager(1).Press(offer.Message, "Yes, import"), "Added")
	b.ReportMetric(time.Since(start).Seconds(), "import-s")
	b.ReportMetric(daemon.mebibytes("VmHWM"), "import-peak-MiB")

	start = time.Now()
	var exports []*discordtest.Interaction
	for n := range 5 {
		exports = append(exports, manager(2+n).Command("former-league export", discordtest.Options{"format": format}))
	}
	for _, export := range exports {
		awaitEnd(export, fmt.Sprint(count, " scores"))
	}
	b.ReportMetric(time.Since(start).Seconds()/5, "export-s")
	b.ReportMetric(daemon.mebibytes("VmHWM"), "peak-MiB")
	daemon.stop()
}
