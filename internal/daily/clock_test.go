package daily

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"former/notify"
	"former/puzzle"
)

// openFiles is 0 where there is no /proc.
func openFiles() int {
	files, _ := os.ReadDir("/proc/self/fd")
	return len(files)
}

// It counts the process's goroutines and files, so it runs alone.
func TestAYearHasOnePostForEachDate(t *testing.T) {
	if testing.Short() {
		t.Skip("takes minutes under the race detector")
	}
	first := puzzle.NewDate(2025, time.January, 1)
	simulate(t, at(first, "00:00:00"), func(w *world) {
		w.cfg.HeartbeatURL = "http://heartbeat.test/"
		w.tick = 12 * time.Hour
		long := os.Getenv("FORMER_CAMPAIGN") == "long"
		if long { // every day's proof and picture, and more ticks
			w.tick, w.realSolver = 30*time.Minute, true
			w.destinations = append(w.destinations, notify.Console(w.cfg, io.Discard))
		}
		w.start()
		w.until(at(first, "12:00:00"))
		goroutines, files := runtime.NumGoroutine(), openFiles()

		var dates []puzzle.Date
		for date := first; date < first+365; date++ {
			dates = append(dates, date)
		}
		w.until(at(first+364, "23:59:59"))
		for i, m := range w.wantPosts(w.chat, dates...)[1:] {
			if !m.sent.Equal(dates[i+1].Midnight()) || m.edits > 0 || !m.Puzzle.Optimal() || m.Link != "http://nrk.test/canonical" {
				w.Errorf("the post for %s is %+v", m.Puzzle.Date, m)
			}
		}
		if w.requests != 2*365 || w.heartbeats != 365 {
			w.Errorf("%d requests to NRK and %d heartbeats", w.requests, w.heartbeats)
		}
		if runtime.NumGoroutine() > goroutines+2 || openFiles() > files || len(w.cycle.tries) > 10 {
			w.Errorf("goroutines %d -> %d, files %d -> %d, and %d tries remembered",
				goroutines, runtime.NumGoroutine(), files, openFiles(), len(w.cycle.tries))
		}
		if long {
			wantFewPictures(w)
		}
		w.wantNotices(0)
	})
}

func wantFewPictures(w *world) {
	if pictures, err := os.ReadDir(filepath.Join(w.cfg.DataDir, "pictures")); len(pictures) != 14 {
		w.Errorf("%d pictures are on disk (%v)", len(pictures), err)
	}
}

func TestPicturesDoNotPileUp(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "12:00:00"), func(w *world) {
		w.tick, w.destinations = time.Hour, []notify.Destination{notify.Console(w.cfg, io.Discard)}
		w.start()
		w.until(at(monday+15, "12:00:00"))
		wantFewPictures(w)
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
		w.step(at(monday+1, "07:00:00"))
		w.until(at(monday+1, "07:01:00"))
		w.wantPosts(w.chat, monday, monday+1)
		w.until(at(monday+2, "00:00:00"))
		w.wantPosts(w.chat, monday, monday+1, monday+2)
	})
}

func TestClockSteppedBackOverMidnight(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "23:00:00"), func(w *world) {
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
			w.cfg.Schedule.Post, w.tick = w.schedule(line), time.Hour
			w.start()
			w.until(at(c.from+2, "23:59:00"))
			var got []string
			for _, m := range w.chat.all() {
				if got = append(got, m.sent.UTC().Format("01-02 15:04")); m.Puzzle.Date != puzzle.DateAt(m.sent) {
					w.Errorf("%s: the board of %s went out at %s", line, m.Puzzle.Date, m.sent)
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
		w.start()
		w.until(at(monday, "20:30:00"))
		w.change(func() { w.solveTime = 4 * time.Hour })
		w.until(at(monday+1, "00:00:00"))
		if w.wantPosts(w.chat, monday, monday+1)[1].Puzzle.Optimal() {
			w.Error("the stopped solve claims a proof")
		}
		w.until(at(monday+1, "04:00:00"))
		if m := w.wantPosts(w.chat, monday, monday+1)[1]; !m.Puzzle.Optimal() || m.edits != 1 {
			w.Errorf("the post ends as %+v", m)
		}
	})
}

func TestALateStartGivesTheSolveAShortGrace(t *testing.T) {
	t.Parallel()
	for takes, proven := range map[time.Duration]bool{grace / 2: true, time.Hour: false} {
		simulate(t, at(monday, "22:00:00"), func(w *world) {
			w.solveTime = takes
			w.start()
			w.until(time.Now().Add(grace))
			if w.wantPosts(w.chat, monday)[0].Puzzle.Optimal() != proven {
				w.Errorf("after a solve of %s, proven is not %v", takes, proven)
			}
		})
	}
}
