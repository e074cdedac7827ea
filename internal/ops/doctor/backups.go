package doctor

import (
	"fmt"
	"os"
	"time"

	"github.com/dustin/go-humanize"

	"former/config"
	"former/internal/store"
)

// staleAfter is the age at which a backup is worth a warning. A running daemon
// changes its store every day, and backs each change up.
const staleAfter = 48 * time.Hour

func (r *report) checkBackups(cfg config.Config) {
	backups := store.BackupsOf(cfg, quiet)
	survey := backups.Survey()
	r.add(checkNewest(cfg, backups.Dir(), survey.Newest), "backups")
	if survey.Outranked {
		r.add(outcome{failed, survey.Advice()}, "backups")
	} else if len(survey.Others) > 0 {
		r.line(warning, "backups", survey.Advice())
	}
	if cfg.Backup.Keep > 0 && store.OnSameDisk(cfg.DataDir, backups.Dir()) {
		r.line(warning, "backups", "they are on the same disk as the store, and would be lost with that disk; put backup.dir on another")
	}
}

func checkNewest(cfg config.Config, dir string, newest store.Backup) outcome {
	exists := newest.Path != ""
	age := fmt.Sprintf("the newest was made %s: %s", humanize.Time(newest.Made), newest.Path)
	file, err := os.Stat(store.PathIn(cfg.DataDir))
	unwritable := store.ProbeFolder(dir)
	switch {
	case exists && (err != nil || file.Size() == 0):
		return outcome{warning, "the store is missing or empty, and the daemon's next start restores a backup; " + age}
	case cfg.Backup.Keep == 0:
		return outcome{warning, "backup.keep is 0, so the daemon makes none, and a lost store would lose every score"}
	case unwritable != nil:
		return outcome{failed, fmt.Sprintf("%v; free some disk space, give this user the folder, or choose another backup.dir", unwritable)}
	case !exists:
		return outcome{passed, "none yet; the daemon makes the first in " + dir + " when it starts"}
	case time.Since(newest.Made) > staleAfter:
		return outcome{warning, age + "; if the daemon has run since, its log tells why"}
	}
	return outcome{passed, age}
}
