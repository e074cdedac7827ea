package doctor

import (
	"os"
	"testing"
	"time"

	"former/internal/store"
)

func TestTheAgeOfTheNewestBackup(t *testing.T) {
	inRig(t, func(r *rig) {
		r.setUp(r.server.NewChannel())
		r.examine(0, "ok    backups: none yet")
		daemon, err := store.Open(r.Context(), r.cfg.DataDir, store.AsDaemon, store.WithBackups(store.BackupsOf(r.cfg, quiet)))
		if err != nil || daemon.Close() != nil {
			r.Fatal(err)
		}
		time.Sleep(3 * time.Hour)
		r.examine(0, "ok    backups: the newest was made 3 hours ago")
		time.Sleep(staleAfter)
		r.examine(0, "warn  backups: the newest was made 2 days ago")
		r.cfg.Backup.Keep = 0
		r.examine(0, "warn  backups: backup.keep is 0")

		if err := os.Remove(store.PathIn(r.cfg.DataDir)); err != nil {
			r.Fatal(err)
		}
		r.examine(0, "warn  backups: the store is missing or empty")
		if _, err := os.Stat(store.PathIn(r.cfg.DataDir)); err == nil {
			r.Error("the doctor has restored the store")
		}
	})
}
