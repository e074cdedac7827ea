package daily

import (
	"database/sql"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"former/config"
	"former/internal/delivery"
)

func TestEachDestinationHasItsOwnTimeAndLanguage(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday-1, "23:00:00"), func(w *world) {
		office := w.newChat()
		w.destinations[1].Settings.Language, w.destinations[1].Settings.Post = "no", w.schedule("TZ=Europe/Oslo 0 7 * * 1-5")
		w.tick = time.Hour
		w.start()
		w.until(at(monday, "12:00:00"))
		w.wantPosts(w.chat, monday-1, monday)
		if m := w.wantPosts(office, monday)[0]; !m.at.Equal(at(monday, "07:00:00")) || !strings.Contains(m.text, "trekk") {
			w.Errorf("the office got %+v", m)
		}
	})
}

func TestNextDayGivesFridaysSolutionOnMonday(t *testing.T) {
	t.Parallel()
	friday := monday - 3
	simulate(t, at(friday, "06:00:00"), func(w *world) {
		w.cfg.Schedule.Post, w.tick = w.schedule("TZ=Europe/Oslo 0 7 * * 1-5"), time.Hour
		w.cfg.Web.URL = "https://former.example"
		w.destinations[0].Settings.Reveal = config.RevealNextDay
		w.start()
		w.until(at(friday+1, "12:00:00"))
		w.start()
		w.until(at(monday, "07:00:00"))
		posts := w.wantPosts(w.chat, friday, monday)
		if posts[0].solves(predicted(friday)) || posts[1].solves(predicted(monday)) || !posts[1].solves(predicted(friday)) {
			w.Errorf("the posts are %+v", posts)
		}
		if text := posts[1].text; !strings.Contains(text, "/play/"+friday.String()) || strings.Contains(text, "/play/"+monday.String()) {
			w.Errorf("the post should link to Friday's page alone: %s", text)
		}
	})
}

func TestAChangeOfSettingsEditsTodaysPostAndANewDestinationGetsIt(t *testing.T) {
	fromEvening(t, func(w *world) {
		w.destinations[0].Settings.Reveal = config.RevealNextDay
		w.destinations[1].Settings.MentionRole = "5"
		added := w.newChat()
		w.reload()
		w.reload()
		if m := w.wantPosts(w.chat, monday)[0]; m.edits != 1 || m.solves(predicted(monday)) {
			w.Errorf("after a change of reveal the post is %+v", m)
		}
		if m := w.wantPosts(w.destinations[1].Sender.(*chat), monday)[0]; m.edits != 0 {
			w.Errorf("a change that does not show made an edit: %+v", m)
		}
		w.wantPosts(added, monday)

		w.destinations[0].Settings.Language = "no"
		w.start()
		w.until(at(monday, "23:40:00"))
		if m := w.wantPosts(w.chat, monday)[0]; m.edits != 2 || !strings.Contains(m.text, "trekk") {
			w.Errorf("after a change of language the post is %+v", m)
		}
	})
}

func TestOnlyTheOperatorsDestinationsFailHealthAndHeartbeat(t *testing.T) {
	t.Parallel()
	for _, managed := range []bool{true, false} {
		simulate(t, at(monday, "12:00:00"), func(w *world) {
			w.cfg.HeartbeatURL = "http://heartbeat.test/"
			w.newChat().fail(faults{all: delivery.ErrRefused})
			w.destinations[1].Managed = managed
			w.start()
			w.until(at(monday, "12:01:00"))
			status := w.cycle.Status()
			if healthy := len(status.Problems) == 0; healthy != managed || (w.heartbeats == 1) != managed || (status.Managed.Failing == 1) != managed {
				w.Errorf("managed is %v: %d heartbeats, and the status %+v", managed, w.heartbeats, status)
			}
			w.wantNotices(1)
		})
	}
}

func TestAnAnnouncementIsPublishedOnce(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "12:00:00"), func(w *world) {
		w.destinations[0].Announcement = true
		for range 2 {
			w.start()
			w.until(time.Now().Add(time.Minute))
		}
		if m := w.wantPosts(w.chat, monday)[0]; m.published != 1 {
			w.Errorf("the post was published %d times", m.published)
		}
	})
}

func TestTheTableAndTheReminderComeOnceDespiteLostRepliesAndRestarts(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "06:00:00"), func(w *world) {
		// Monday has no post, so Tuesday's is the week's first.
		w.cfg.Schedule.Post, w.tick = w.schedule("TZ=Europe/Oslo 0 7 * * 2-3"), time.Hour
		w.destinations[0].Server, w.destinations[0].Settings.League = "900", true
		w.chat.fail(faults{lose: 100})
		for time.Now().Before(at(monday+4, "00:00:00")) {
			w.start()
			w.until(time.Now().Add(5 * time.Hour))
		}
		got := w.chat.timeline()
		if want := []string{"post Tue 07:00", "table Tue 07:00", "reminder Tue 20:00", "post Wed 07:00", "reminder Wed 20:00"}; !slices.Equal(got, want) {
			w.Errorf("got %q, want %q", got, want)
		}
		if m := w.chat.of(delivery.Post)[1]; !strings.Contains(m.text, "<@"+player+">") {
			w.Errorf("the post lacks the results: %s", m.text)
		}
	})
}

// manyChats makes n destinations in all.
func (w *world) manyChats(n int) []*chat {
	chats := []*chat{w.chat}
	for len(chats) < n {
		chats = append(chats, w.newChat())
	}
	return chats
}

func requests(chats []*chat) (n int) {
	for _, c := range chats {
		n += c.requested()
	}
	return n
}

func TestManyDestinationsAreSearchedOnlyIfTheirPostMayBeThere(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday-1, "23:59:00"), func(w *world) {
		chats := w.manyChats(100)
		w.start()
		w.until(at(monday-1, "23:59:30"))
		late := requests(chats)
		w.until(at(monday, "00:01:00"))
		onTime := requests(chats) - late
		w.start()
		w.until(at(monday, "00:02:00"))
		if restart := requests(chats) - late - onTime; late != 200 || onTime != 100 || restart > 0 {
			w.Errorf("a first start made %d requests, midnight %d, and a restart %d", late, onTime, restart)
		}

		w.cfg.DataDir = w.TempDir()
		w.start()
		w.until(at(monday, "00:03:00"))
		for _, c := range chats {
			w.wantPosts(c, monday-1, monday)
		}
	})
}

func TestALockedStoreDoublesNoneOfManyPosts(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "23:58:00"), func(w *world) {
		chats := w.manyChats(300)
		for _, c := range chats {
			c.fail(faults{find: delivery.ErrCannotTell}) // so only the daemon's memory can tell
		}
		w.start()
		w.until(at(monday, "23:59:50"))
		w.stop()
		w.realSolver = true
		w.start()
		other, err := sql.Open("sqlite", w.cycle.Store.Path())
		if err != nil {
			w.Fatal(err)
		}
		defer other.Close()
		other.SetMaxOpenConns(1)
		if _, err := other.Exec("BEGIN EXCLUSIVE"); err != nil {
			w.Fatal(err)
		}
		w.until(at(monday+1, "00:00:04"))
		if len(w.cycle.Status().Problems) == 0 {
			w.Error("the store was not locked")
		}
		w.reload()
		other.Close()
		w.until(at(monday+1, "00:05:00"))
		w.start()
		w.until(at(monday+1, "00:06:00"))
		for _, c := range chats {
			w.wantPosts(c, monday, monday+1)
		}
	})
}

func TestAChannelThatPostsLateIsStillRemindedAtEight(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "19:00:00"), func(w *world) {
		w.cfg.Schedule.Post, w.tick = w.schedule("TZ=Europe/Oslo 0 23 * * *"), time.Hour
		w.destinations[0].Server, w.destinations[0].Settings.League = "900", true
		w.start()
		w.until(at(monday, "23:30:00"))
		if got, want := w.chat.timeline(), []string{"reminder Mon 20:00", "post Mon 23:00", "table Mon 23:00"}; !slices.Equal(got, want) {
			w.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestLearningAChannelsServerIsNotLoggedAsASecondPost(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "12:00:00"), func(w *world) {
		w.start()
		w.until(at(monday, "12:01:00"))
		var log strings.Builder
		w.cycle.Log = slog.New(slog.NewTextHandler(&log, nil))
		w.destinations[0].Server = "900"
		w.reload()
		if log.Len() > 0 {
			w.Errorf("the log says %s", &log)
		}
	})
}
