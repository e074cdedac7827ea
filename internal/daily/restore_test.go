package daily

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"former/internal/ops/backup"
	"former/internal/store"
)

// withBackups gives the world's daemons a folder of backups, which the test makes by hand.
func (w *world) withBackups() *backup.Folder {
	log := slog.New(slog.DiscardHandler)
	folder := backup.In(w.cfg, log)
	w.backups, w.storeOptions = folder, []store.Option{store.WithBackups(folder, log)}
	return folder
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
			w.must(os.Remove(store.PathIn(w.cfg.DataDir)))
			w.cfg.Schedule.Post = w.schedule("TZ=Europe/Oslo 0 7 * * *")
			w.start()
		},
	} {
		t.Log(name)
		simulate(t, at(monday-1, "23:00:00"), func(w *world) {
			w.tick = time.Hour
			backups := w.withBackups()
			w.start()
			w.until(at(monday-1, "23:30:00"))
			backups.Make(w.Context())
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
		backups := w.withBackups()
		w.start()
		w.until(at(monday, "23:55:00"))
		backups.Make(w.Context())
		w.until(at(monday+1, "00:01:00"))
		w.must(os.Truncate(store.PathIn(w.cfg.DataDir), 0))
		w.until(at(monday+1, "00:02:00"))
		if days, err := w.cycle.Store.History(w.Context()); len(days) != 2 || len(days[0].Posts) != 1 || len(days[1].Posts) != 1 {
			w.Errorf("the store has %+v, %v", days, err)
		}
		w.start()
		w.until(at(monday+1, "00:03:00"))
		w.wantPosts(w.chat, monday, monday+1)
		if w.wantNotices(1); !strings.Contains(w.admin.notices[0], "restored it from the backup of 2025-02-03T22:55:00Z") {
			w.Errorf("the admin has heard %q", w.admin.notices)
		}
	})
}

func TestAFailingBackupIsToldOnceAndHoldsUpNoPost(t *testing.T) {
	t.Parallel()
	simulate(t, at(monday, "23:50:00"), func(w *world) {
		w.cfg.Backup.Dir = filepath.Join(w.TempDir(), "a file")
		w.must(os.WriteFile(w.cfg.Backup.Dir, nil, 0o644))
		backups := w.withBackups()
		backUp := func() {
			w.until(time.Now().Add(time.Minute))
			backups.Make(w.Context())
			w.until(time.Now().Add(5 * time.Minute))
		}
		w.start()
		backUp()
		backups = w.withBackups()
		w.start()
		backUp()
		w.wantPosts(w.chat, monday, monday+1)
		if w.wantNotices(1); len(w.cycle.Status().Problems) > 0 {
			w.Errorf("the problems are %q", w.cycle.Status().Problems)
		}
		w.must(os.Remove(w.cfg.Backup.Dir))
		backUp()
		w.wantNotices(2)
	})
}
