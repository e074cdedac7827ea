package daily

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"former/internal/delivery"
	"former/puzzle"
)

var errOutage = errors.New("503")

func down(puzzle.Date) string { return "" }

func newScheme(date puzzle.Date) string { return "new " + date.String() }

// fromEvening runs test shortly before midnight, with Monday's post made.
func fromEvening(t *testing.T, test func(*world)) {
	t.Parallel()
	simulate(t, at(monday, "23:00:00"), func(w *world) {
		w.tick = time.Hour
		w.newChat()
		w.start()
		w.until(at(monday, "23:30:00"))
		test(w)
	})
}

func TestNRKDownAllDayCostsFewRequestsAndNoDelay(t *testing.T) {
	fromEvening(t, func(w *world) {
		w.nrkServes(down)
		w.change(func() { w.asks, w.requests = 0, 0 })
		w.until(at(monday+1, "00:00:00"))
		w.wantPosts(w.chat, monday, monday+1)
		w.until(at(monday+1, "23:59:00"))
		if w.asks != 13 || w.requests != 16 {
			w.Errorf("asked %d times, in %d requests", w.asks, w.requests)
		}
	})
}

func TestYesterdaysSeedForTenMinutes(t *testing.T) {
	fromEvening(t, func(w *world) {
		w.nrkServes(func(date puzzle.Date) string { return predicted(date - 1) })
		w.until(at(monday+1, "00:10:00"))
		w.nrkServes(predicted)
		w.until(at(monday+1, "00:11:00"))
		m := w.wantPosts(w.chat, monday, monday+1)[1]
		if m.edits > 0 || !m.solves(predicted(monday+1)) || !w.cycle.Status().Today.Confirmed {
			w.Errorf("the post is %+v, and the day %+v", m, w.cycle.Status().Today)
		}
	})
}

func TestOneBadAnswerDoesNotSettleTheDay(t *testing.T) {
	t.Parallel()
	for _, lasts := range []time.Duration{time.Second, time.Minute, 3 * time.Hour} {
		simulate(t, at(monday, "23:00:00"), func(w *world) {
			w.tick = time.Hour
			w.start()
			w.until(at(monday, "23:59:00"))
			w.nrkServes(func(puzzle.Date) string { return "0" })
			w.until((monday + 1).Midnight().Add(lasts))
			if m := w.wantPosts(w.chat, monday, monday+1)[1]; !m.solves("0") {
				w.Errorf("NRK's seed was not acted on at once: %+v", m)
			}
			w.nrkServes(predicted)
			w.until((monday + 1).Midnight().Add(6 * lasts))
			if m := w.wantPosts(w.chat, monday, monday+1)[1]; !m.solves(predicted(monday+1)) || w.cycle.Status().Distrusted {
				w.Errorf("after a slip of %s, the post is %+v", lasts, m)
			}
		})
	}
}

func TestAnUnexpectedSeedIsAskedAboutAFewTimes(t *testing.T) {
	fromEvening(t, func(w *world) {
		w.nrkServes(newScheme)
		w.change(func() { w.asks = 0 })
		w.until(at(monday+1, "23:59:00"))
		if w.asks != 1+len(rechecks) {
			w.Errorf("asked %d times", w.asks)
		}
	})
}

func TestANewSchemeForSomeDays(t *testing.T) {
	fromEvening(t, func(w *world) {
		dates := []puzzle.Date{monday}
		want := func(clock string, date puzzle.Date, seed string, edits int, doubtful bool) {
			w.Helper()
			w.until(at(date, clock))
			if dates[len(dates)-1] != date {
				dates = append(dates, date)
			}
			if m := w.wantPosts(w.chat, dates...)[len(dates)-1]; !m.solves(seed) || m.edits != edits || m.doubtful() != doubtful {
				w.Fatalf("at %s %s the post is %+v", date, clock, m)
			}
		}

		// The first day is a surprise, and needs an edit.
		w.nrkServes(down)
		w.until(at(monday+1, "00:00:01"))
		w.nrkServes(newScheme)
		want("00:01:00", monday+1, newScheme(monday+1), 1, false)
		w.wantNotices(1)

		// The second is held while NRK lags with the recorded seed.
		w.until(at(monday+1, "23:59:00"))
		w.nrkServes(func(date puzzle.Date) string { return newScheme(date - 1) })
		w.until(at(monday+2, "00:10:00"))
		w.wantPosts(w.chat, dates...)
		w.nrkServes(newScheme)
		want("00:11:00", monday+2, newScheme(monday+2), 0, false)

		// On the third, NRK outlasts the hold. A restart forgets neither doubt nor notice.
		w.nrkServes(down)
		w.start()
		w.until(at(monday+3, "00:29:59"))
		w.wantPosts(w.chat, dates...)
		want("00:30:00", monday+3, predicted(monday+3), 0, true)
		w.nrkServes(newScheme)
		want("02:00:00", monday+3, newScheme(monday+3), 1, false)
		w.wantNotices(1)

		// One confirmed day restores trust.
		w.nrkServes(predicted)
		want("00:00:01", monday+4, predicted(monday+4), 0, false)
		w.wantNotices(2)
		w.nrkServes(down)
		want("00:00:00", monday+5, predicted(monday+5), 0, false)
		w.wantNotices(2)
	})
}

func TestDistrustWhenWaitingCannotHelp(t *testing.T) {
	t.Parallel()
	for name, arrange := range map[string]func(*world) (postedBy string){
		"offline": func(w *world) string {
			w.cfg.NRK.Offline = true
			return "00:00:00"
		},
		"late schedule": func(w *world) string {
			w.cfg.Schedule.Post = w.schedule("TZ=Europe/Oslo 45 23 * * *")
			return "23:59:00"
		},
	} {
		simulate(t, at(monday, "23:50:00"), func(w *world) {
			w.serve, w.tick = newScheme, time.Hour
			w.start()
			w.until(at(monday, "23:55:00"))
			w.nrkServes(down)
			postedBy := arrange(w)
			w.start()
			w.until(at(monday+1, postedBy))
			if !w.wantPosts(w.chat, monday, monday+1)[1].doubtful() {
				w.Errorf("%s: the post does not say that it may be wrong", name)
			}
		})
	}
}

func TestADeletedPostReturnsOnlyWithAnotherBoard(t *testing.T) {
	fromEvening(t, func(w *world) {
		w.nrkServes(down)
		w.until(at(monday+1, "00:00:01"))
		w.chat.deleteAll()
		w.nrkServes(newScheme)
		w.until(at(monday+1, "00:01:00"))
		if m := w.wantPosts(w.chat, monday+1)[0]; !m.solves(newScheme(monday + 1)) {
			w.Errorf("the new post is %+v", m)
		}

		w.nrkServes(down)
		w.until(at(monday+2, "00:30:00"))
		w.chat.deleteAll()
		w.nrkServes(predicted) // which only lifts the doubt
		w.until(at(monday+2, "12:00:00"))
		w.wantPosts(w.chat)
	})
}

func TestAFailingDestinationHoldsUpNoOther(t *testing.T) {
	for name, c := range map[string]struct {
		faults      faults
		mostADay    int
		healsWithin time.Duration
	}{
		"outage":  {faults{all: errOutage}, 600, 5 * time.Minute},
		"hang":    {faults{hang: true}, 450, 5*time.Minute + taskLimit},
		"refusal": {faults{all: delivery.ErrRefused}, 30, 2 * time.Hour},
	} {
		t.Run(name, func(t *testing.T) {
			fromEvening(t, func(w *world) {
				w.chat.fail(c.faults)
				w.until(at(monday+1, "00:00:00"))
				w.wantPosts(w.destinations[1].Sender.(*chat), monday, monday+1)

				w.until(at(monday+2, "00:00:00"))
				w.until(at(monday+2, "01:00:00"))
				if w.chat.requested() > c.mostADay*25/24+10 || len(w.cycle.Status().Problems) != 1 {
					w.Errorf("%d requests, and the problems %q", w.chat.requested(), w.cycle.Status().Problems)
				}
				w.wantNotices(1)

				w.chat.fail(faults{})
				w.until(time.Now().Add(c.healsWithin))
				w.wantPosts(w.chat, monday, monday+2)
				w.wantNotices(2)
				if problems := w.cycle.Status().Problems; len(problems) > 0 {
					w.Errorf("after recovery: %q", problems)
				}
			})
		})
	}
}

func TestADeletedWebhookIsCalledOnceUntilAReload(t *testing.T) {
	fromEvening(t, func(w *world) {
		w.chat.fail(faults{all: errors.Join(delivery.ErrRefused, delivery.ErrNoDestination)})
		before := w.chat.requested()
		w.until(at(monday+4, "12:00:00"))
		if calls := w.chat.requested() - before; calls != 1 || len(w.cycle.Status().Problems) != 1 {
			w.Errorf("%d calls, and the problems %q", calls, w.cycle.Status().Problems)
		}
		w.wantNotices(1)

		w.chat.fail(faults{})
		w.destinations[0].Revision++
		w.reload()
		w.wantPosts(w.chat, monday, monday+4)
	})
}

func TestAKnownDuplicateOfTheWrongBoardGetsAWarning(t *testing.T) {
	fromEvening(t, func(w *world) {
		w.nrkServes(down)
		w.chat.fail(faults{lose: 1, find: delivery.ErrCannotTell})
		w.until(at(monday+1, "00:00:03"))
		if len(w.chat.of(delivery.Correction)) > 0 {
			w.Error("a duplicate of the right board got a warning")
		}
		w.nrkServes(newScheme)
		w.until(at(monday+1, "01:00:00"))
		w.start()
		w.until(at(monday+1, "02:00:00"))
		if m := w.wantPosts(w.chat, monday, monday+1, monday+1)[2]; !m.solves(newScheme(monday+1)) || len(w.chat.of(delivery.Correction)) != 1 {
			w.Errorf("the channel holds %+v", w.chat.all())
		}
	})
}

func TestABriefOutageTroublesNoAdmin(t *testing.T) {
	fromEvening(t, func(w *world) {
		w.chat.fail(faults{all: errOutage})
		w.until(at(monday+1, "00:01:00"))
		w.chat.fail(faults{})
		w.until(at(monday+1, "00:02:00"))
		w.wantPosts(w.chat, monday, monday+1)
		w.wantNotices(0)
	})
}

func TestALostReply(t *testing.T) {
	for name, c := range map[string]struct {
		find  error
		after string
		posts int
	}{
		"the post is found":           {nil, "01:00:00", 1},
		"the search fails for a time": {errOutage, "00:04:00", 1},
		"the search fails for good":   {errOutage, "01:00:00", 2},
		"there is no way to search":   {delivery.ErrCannotTell, "01:00:00", 2},
	} {
		t.Run(name, func(t *testing.T) {
			fromEvening(t, func(w *world) {
				w.chat.fail(faults{lose: 1, find: c.find})
				w.until(at(monday+1, c.after))
				if got := len(w.chat.all()) - 1; got != c.posts {
					w.Errorf("%d posts, want %d", got, c.posts)
				}
			})
		})
	}
}

func TestAFoundPostOfTheWrongBoardIsCorrected(t *testing.T) {
	fromEvening(t, func(w *world) {
		w.nrkServes(down)
		w.chat.fail(faults{lose: 1})
		w.until(at(monday+1, "00:00:00"))
		w.stop()
		w.nrkServes(newScheme)
		w.start()
		w.until(at(monday+1, "00:01:00"))
		if m := w.wantPosts(w.chat, monday, monday+1)[1]; !m.solves(newScheme(monday + 1)) {
			w.Errorf("the post is %+v", m)
		}
	})
}

func TestAnUnwritableStoreNeitherStopsNorDoublesPosts(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "23:00:00"), func(w *world) {
		w.cfg.DataDir, w.realSolver = filepath.Join(w.cfg.DataDir, "data"), true
		_ = os.WriteFile(w.cfg.DataDir, nil, 0o644)
		w.start()
		w.until(at(monday+1, "00:10:00"))
		w.start()
		w.until(at(monday+1, "00:20:00"))
		w.wantPosts(w.chat, monday, monday+1)
		if len(w.cycle.Status().Problems) != 1 {
			w.Errorf("the problems are %q", w.cycle.Status().Problems)
		}

		os.Remove(w.cfg.DataDir)
		w.until(at(monday+1, "00:30:00"))
		days, err := w.cycle.Store.History(w.Context())
		if len(days) != 1 || len(days[0].Posts) != 1 || !days[0].Posts[0].Delivered() || len(w.cycle.Status().Problems) > 0 {
			w.Errorf("once mended: %+v, %v, and the problems %q", days, err, w.cycle.Status().Problems)
		}
	})
}

func TestAStoreDeletedUnderTheDaemonDoublesNoPost(t *testing.T) {
	fromEvening(t, func(w *world) {
		w.until(at(monday+1, "12:00:00"))
		if err := os.RemoveAll(w.cfg.DataDir); err != nil {
			w.Skip("an open file cannot be removed here:", err)
		}
		w.until(at(monday+2, "00:00:01")) // the evening's solve makes a new store
		w.wantPosts(w.chat, monday, monday+1, monday+2)
	})
}

func TestPostBesideTheDaemon(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "07:00:00"), func(w *world) {
		post := func(again bool) error {
			return w.newCycle().Post(w.Context(), monday, again)
		}
		w.cfg.Schedule.Post = w.schedule("TZ=Europe/Oslo 0 8 * * *")
		w.chat.fail(faults{find: delivery.ErrCannotTell})
		w.start()
		if err := errors.Join(post(false), post(false)); err != nil {
			w.Fatal(err)
		}
		w.until(at(monday, "09:00:00"))
		w.wantPosts(w.chat, monday)

		w.chat.fail(faults{all: errOutage})
		if err := post(true); !errors.Is(err, errOutage) {
			w.Errorf("in an outage: %v", err)
		}
		w.chat.fail(faults{})
		w.until(at(monday, "10:00:00"))
		if err := post(true); err != nil {
			w.Fatal(err)
		}
		w.until(at(monday, "11:00:00"))
		w.wantPosts(w.chat, monday, monday)
	})
}
