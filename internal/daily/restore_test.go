package daily

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"former/internal/store"
)

func (w *world) withBackups() *store.Backups {
	backups := store.BackupsOf(w.cfg, slog.New(slog.DiscardHandler))
	w.storeOptions = []store.Option{store.AsDaemon, store.WithBackups(backups)}
	return backups
}

func (w *world) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func TestALostStoreWithTwoPostingTimesDoublesNoPost(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "01:00:00"), func(w *world) {
		chats := w.manyChats(30)
		for i := range 10 {
			w.destinations[i].Settings.Post = w.schedule("TZ=Europe/Oslo 0 7 * * *")
		}
		w.start()
		w.until(at(monday, "06:00:00"))
		w.stop()
		w.cfg.DataDir = w.TempDir()
		w.until(at(monday, "08:00:00"))
		w.start()
		w.until(at(monday, "08:01:00"))
		for _, c := range chats {
			w.wantPosts(c, monday)
		}
	})
}

func TestAPostOfAnEarlierScheduleIsFound(t *testing.T) {
	t.Parallel()
	for name, loseRecord := range map[string]func(*world){
		"a manager moves the time after the store was lost": func(w *world) {
			w.cfg.DataDir, w.cfg.Schedule.Post = w.TempDir(), w.schedule("TZ=Europe/Oslo 0 23 * * *")
			w.start()
			w.cfg.Schedule.Post = w.schedule("TZ=Europe/Oslo 0 7 * * *")
			w.reload()
		},
		"the restored store has a later time": func(w *world) {
			copied, err := store.CopyFile(w.Context(), filepath.Join(w.cfg.DataDir, "evening.db"), w.cfg.DataDir)
			w.must(err)
			_, err = w.withBackups().Restore(w.Context(), copied)
			w.must(err)
			w.cfg.Schedule.Post = w.schedule("TZ=Europe/Oslo 0 7 * * *")
			w.start()
		},
	} {
		t.Log(name)
		simulate(t, at(monday-1, "23:00:00"), func(w *world) {
			w.tick = time.Hour
			w.start()
			w.until(at(monday-1, "23:30:00"))
			evening, err := store.CopyFile(w.Context(), store.PathIn(w.cfg.DataDir), w.cfg.DataDir)
			w.must(err)
			w.must(evening.Keep(filepath.Join(w.cfg.DataDir, "evening.db")))
			w.until(at(monday, "01:00:00"))
			w.stop()
			loseRecord(w)
			w.until(at(monday, "08:00:00"))
			w.wantPosts(w.chat, monday-1, monday)
		})
	}
}

func TestAStoreEmptiedUnderTheDaemonIsRestoredWithTodaysRecords(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "23:50:00"), func(w *world) {
		w.withBackups()
		w.start()
		w.until(at(monday+1, "00:01:00"))
		w.must(os.Truncate(store.PathIn(w.cfg.DataDir), 0))
		w.until(at(monday+1, "00:02:00"))
		if days, err := w.cycle.Store.History(w.Context()); len(days) != 2 || len(days[0].Posts) != 1 || len(days[1].Posts) != 1 {
			w.Errorf("the store has %+v, %v", days, err)
		}
		w.start()
		w.until(at(monday+1, "00:03:00"))
		w.wantPosts(w.chat, monday, monday+1)
		if w.wantNotices(1); !strings.Contains(w.admin.notices[0], "restored it from the backup of 2025-02-03T23:00:") {
			w.Errorf("the admin has heard %q", w.admin.notices)
		}
	})
}

func TestAFailingBackupIsToldOnceAndHoldsUpNoPost(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "23:50:00"), func(w *world) {
		w.cfg.Backup.Dir = filepath.Join(w.TempDir(), "a file")
		w.must(os.WriteFile(w.cfg.Backup.Dir, nil, 0o644))
		w.withBackups()
		for range 2 {
			w.start()
			w.until(time.Now().Add(6 * time.Minute))
		}
		w.wantPosts(w.chat, monday, monday+1)
		if w.wantNotices(1); len(w.cycle.Status().Problems) > 0 {
			w.Errorf("the problems are %q", w.cycle.Status().Problems)
		}
		w.must(os.Remove(w.cfg.Backup.Dir))
		w.until(time.Now().Add(5 * time.Minute))
		w.wantNotices(2)
	})
}
