package daily

import (
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"former/internal/delivery"
	"former/internal/league"
	"former/puzzle"
)

// openFiles is 0 where there is no /proc.
func openFiles() int {
	files, _ := os.ReadDir("/proc/self/fd")
	return len(files)
}

// Each year has its share of restarts, outages, lost replies and slips by NRK.
// The test counts the process's goroutines and files, so it runs alone.
func TestYearsHaveOneRightPostForEachDate(t *testing.T) {
	first, days := puzzle.NewDate(2025, time.March, 1), puzzle.Date(35) // over a change of the clocks
	if os.Getenv("FORMER_CAMPAIGN") == "long" {
		days = 3653
	}
	simulate(t, first.Midnight(), func(w *world) {
		w.cfg.HeartbeatURL, w.tick = "http://heartbeat.test/", 12*time.Hour
		troubled := w.newChat()
		w.destinations[1].Server, w.destinations[1].Settings.League, w.destinations[1].Managed = "900", true, true
		w.start()
		w.until(at(first, "12:00:00"))
		goroutines, files := runtime.NumGoroutine(), openFiles()

		random, dates, seeds := rand.New(rand.NewPCG(10, 0)), []puzzle.Date{first}, []string{predicted(first)}
		for date := first + 1; date < first+days; date++ {
			dates, seeds = append(dates, date), append(seeds, w.liveThrough(date, random, troubled))
		}
		for _, c := range []*chat{w.chat, troubled} {
			for i, m := range w.wantPosts(c, dates...) {
				if !m.solves(seeds[i]) || !m.proven() || m.doubtful() || i > 0 && c == w.chat && m.at.Sub(m.Date.Midnight()) > time.Minute {
					w.Errorf("the post for %s is %+v", m.Date, m)
				}
			}
		}
		weeks := int(league.Week.Start(first+days-1)-league.Week.Start(first))/7 + 1
		if tables := len(troubled.of(delivery.Table)); tables != weeks || w.heartbeats != int(days) {
			w.Errorf("%d tables in %d weeks, and %d heartbeats in %d days", tables, weeks, w.heartbeats, days)
		}
		if remembered := len(w.cycle.attempts) + len(w.cycle.ledger.records); runtime.NumGoroutine() > goroutines+2 || openFiles() > files || remembered > 30 {
			w.Errorf("goroutines %d -> %d, files %d -> %d, and %d things remembered", goroutines, runtime.NumGoroutine(), files, openFiles(), remembered)
		}
	})
}

// liveThrough goes from the noon before a date to its own, and returns NRK's seed for it.
func (w *world) liveThrough(date puzzle.Date, random *rand.Rand, troubled *chat) (seed string) {
	serve, early := predicted, predicted
	switch random.IntN(40) {
	case 0:
		serve, early = newScheme, newScheme
	case 1:
		early = func(puzzle.Date) string { return "0" + date.String() }
	case 2:
		early = func(date puzzle.Date) string { return predicted(date - 1) }
	case 3:
		troubled.fail(faults{lose: 2})
	case 4:
		troubled.fail(faults{all: errOutage})
	case 5:
		w.start()
	}
	w.until(at(date-1, "23:59:59"))
	w.nrkServes(early)
	w.until(at(date, "00:00:02"))
	w.nrkServes(serve)
	troubled.fail(faults{})
	if random.IntN(20) == 0 {
		w.start()
	}
	w.until(at(date, "12:00:00"))
	return serve(date)
}

func TestAQuietDayCostsNRKTwoRequests(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "12:00:00"), func(w *world) {
		w.tick = time.Hour
		w.start()
		w.until(at(monday+2, "23:59:00"))
		if m := w.wantPosts(w.chat, monday, monday+1, monday+2)[2]; w.requests != 6 || m.edits > 0 || !strings.Contains(m.text, "http://nrk.test/canonical") {
			w.Errorf("after %d requests the post is %+v", w.requests, m)
		}
		if days := w.league.expired.Load(); days != 3 {
			w.Errorf("the league's old data was expired %d times in 3 days", days)
		}
	})
}

func TestRestartsAddNothing(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "23:58:00"), func(w *world) {
		for range 8 {
			w.start()
			w.until(time.Now().Add(30 * time.Second))
		}
		w.wantPosts(w.chat, monday, monday+1)
		if w.requests != 4 {
			w.Errorf("%d requests to NRK", w.requests)
		}
	})
}

func TestALostStoreDoesNotDoubleThePost(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "12:00:00"), func(w *world) {
		for range 2 {
			w.cfg.DataDir = w.TempDir()
			w.start()
			w.until(time.Now().Add(time.Minute))
		}
		w.wantPosts(w.chat, monday)
	})
}

func TestAWeekDownCatchesUpOnTodayOnly(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "22:00:00"), func(w *world) {
		w.start()
		w.until(at(monday, "23:00:00"))
		w.stop()
		w.until(at(monday+8, "09:00:00"))
		w.start()
		w.until(at(monday+8, "09:00:01"))
		w.wantPosts(w.chat, monday, monday+8)
	})
}

func TestSleepOverMidnight(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "19:00:00"), func(w *world) {
		w.start()
		w.until(at(monday, "20:00:30"))
		w.step(at(monday+1, "23:00:00"))
		w.until(at(monday+1, "23:01:00"))
		w.wantPosts(w.chat, monday, monday+1)
		w.until(at(monday+2, "00:00:00"))
		w.wantPosts(w.chat, monday, monday+1, monday+2)
	})
}

func TestClockSteppedBackOverMidnight(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "23:00:00"), func(w *world) {
		w.tick = time.Hour
		w.start()
		w.until(at(monday+1, "00:10:00"))
		w.step(at(monday, "20:00:00"))
		w.until(at(monday+2, "00:00:00"))
		w.wantPosts(w.chat, monday, monday+1, monday+2)
	})
}

func TestAWildClockDoesNotSilenceLaterDays(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "12:00:00"), func(w *world) {
		w.start()
		w.until(at(monday, "12:05:00"))
		w.step(at(monday+400, "12:00:00"))
		w.until(at(monday+400, "12:05:00"))
		w.step(at(1, "00:00:00")) // a host with no clock of its own has just booted
		w.until(at(1, "00:05:00"))
		if len(w.cycle.Status().Problems) != 1 {
			w.Errorf("in 1970 the problems are %q", w.cycle.Status().Problems)
		}
		w.step(at(monday, "23:00:00"))
		w.until(at(monday+1, "00:00:00"))
		w.wantPosts(w.chat, monday, monday+400, monday+1)
	})
}

func TestNothingLearntUnderAWrongClockOutlastsIt(t *testing.T) {
	t.Parallel()
	for name, serve := range map[string]func(puzzle.Date) string{"the formula": predicted, "a new scheme": newScheme} {
		simulate(t, at(monday, "12:00:00"), func(w *world) {
			const ahead = 9
			w.serve, w.tick = serve, 6*time.Hour
			w.start()
			w.until(at(monday, "12:05:00"))
			w.nrkServes(func(puzzle.Date) string { return serve(monday) })
			w.step(at(monday+ahead, "12:00:00"))
			w.until(at(monday+ahead, "20:00:00"))
			w.step(at(monday, "20:05:00"))
			w.nrkServes(serve)
			w.chat.deleteAll()
			w.until(at(monday+ahead, "12:00:00"))
			posts := w.chat.of(delivery.Post)
			if len(posts) != ahead || !posts[ahead-1].solves(serve(monday+ahead)) {
				w.Errorf("%s: %d posts in %d days, and the last is %+v", name, len(posts), ahead, posts[len(posts)-1])
			}
		})
	}
}

func TestSchedules(t *testing.T) {
	t.Parallel()
	spring, autumn := puzzle.NewDate(2025, time.March, 30), puzzle.NewDate(2025, time.October, 26)
	for line, c := range map[string]struct {
		from puzzle.Date
		want []string // the three days' posts, in UTC
	}{
		"TZ=Pacific/Kiritimati 0 0 * * *": {monday, []string{"02-03 10:00", "02-04 10:00", "02-05 10:00"}},
		"TZ=America/Anchorage 0 15 * * *": {monday, []string{"02-03 00:00", "02-04 00:00", "02-05 00:00"}},
		"TZ=Europe/Oslo 0 8-20 * * *":     {monday, []string{"02-03 07:00", "02-04 07:00", "02-05 07:00"}},
		"TZ=Europe/Oslo 0 8 * * TUE":      {monday, []string{"02-04 07:00"}},
		"TZ=Europe/Oslo 30 2 * 10 *":      {autumn - 1, []string{"10-25 00:30", "10-26 00:30", "10-27 01:30"}},
		"TZ=Europe/Oslo 30 2 * 3 *":       {spring - 1, []string{"03-29 01:30", "03-31 00:30"}},
	} {
		simulate(t, c.from.Midnight(), func(w *world) {
			w.cfg.Schedule.Post, w.tick = w.schedule(line), 12*time.Hour
			w.start()
			w.until(at(c.from+2, "23:59:00"))
			var got []string
			for _, m := range w.chat.all() {
				if got = append(got, m.at.UTC().Format("01-02 15:04")); m.Date != puzzle.DateAt(m.at) {
					w.Errorf("%s: the board of %s went out at %s", line, m.Date, m.at)
				}
			}
			if !slices.Equal(got, c.want) {
				w.Errorf("%s: posts at %q, want %q", line, got, c.want)
			}
		})
	}
}

func TestMidnightStopsASlowSolveAndTheProofFollows(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "20:00:00"), func(w *world) {
		w.tick = time.Hour
		w.start()
		w.until(at(monday, "20:30:00"))
		w.change(func() { w.solveTime = 4 * time.Hour })
		w.until(at(monday+1, "00:00:00"))
		if w.wantPosts(w.chat, monday, monday+1)[1].proven() {
			w.Error("the stopped solve claims a proof")
		}
		w.until(at(monday+1, "04:00:00"))
		if m := w.wantPosts(w.chat, monday, monday+1)[1]; !m.proven() || m.edits != 1 {
			w.Errorf("the post ends as %+v", m)
		}
	})
}

func TestALateStartGivesTheSolveAShortGrace(t *testing.T) {
	t.Parallel()
	for takes, proven := range map[time.Duration]bool{lateSolveLimit / 2: true, time.Hour: false} {
		simulate(t, at(monday, "22:00:00"), func(w *world) {
			w.solveTime = takes
			w.start()
			w.until(time.Now().Add(lateSolveLimit))
			if w.wantPosts(w.chat, monday)[0].proven() != proven {
				w.Errorf("after a solve of %s, proven is not %v", takes, proven)
			}
		})
	}
}

func TestAClockThatIsBehindDeletesNothing(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "23:00:00"), func(w *world) {
		w.tick = time.Hour
		w.start()
		w.until(at(monday+2, "12:00:00"))
		w.step(at(monday, "12:00:00"))
		w.start()
		w.until(at(monday+1, "13:00:00"))
		if days, err := w.cycle.Store.History(w.Context()); len(days) != 3 || len(days[2].Posts) != 1 {
			w.Errorf("the store has %d days, %v", len(days), err)
		}
		w.until(at(monday+3, "00:00:00"))
		w.wantPosts(w.chat, monday, monday+1, monday+2, monday+3)
	})
}

func TestExpiryNeedsNoUptimeAndGoesByTheSlowerClock(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		discordTime func() (time.Time, bool)
		want        time.Time
	}{
		"no bot":               {nil, at(monday, "12:00:00")},
		"the host is ahead":    {func() (time.Time, bool) { return at(monday-40, "12:00:00"), true }, at(monday-40, "12:00:00")},
		"the host is behind":   {func() (time.Time, bool) { return at(monday+40, "12:00:00"), true }, at(monday, "12:00:00")},
		"Discord answers late": {func() (time.Time, bool) { return time.Now(), !time.Now().Before(at(monday, "12:00:05")) }, at(monday, "12:00:05")},
	} {
		simulate(t, at(monday, "12:00:00"), func(w *world) {
			w.cfg.NRK.Offline, w.discordTime = true, c.discordTime
			w.start()
			w.until(at(monday, "12:00:10"))
			if got := w.league.expiredAt.Load(); got != c.want.Unix() || w.league.expired.Load() != 1 {
				w.Errorf("%s: expired %d times, as of %s", name, w.league.expired.Load(), time.Unix(got, 0))
			}
		})
	}
}
