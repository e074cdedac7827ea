package doctor

import (
	"fmt"
	"os"
	"time"

	"github.com/dustin/go-humanize"

	"former/config"
	"former/internal/ops/backup"
	"former/internal/store"
)

// staleAfter is the age at which a backup is worth a warning. A running daemon
// changes its store every day, and backs each change up.
const staleAfter = 48 * time.Hour

func checkBackups(cfg config.Config) outcome {
	folder := backup.In(cfg, quiet)
	newest, exists := folder.Newest()
	age := fmt.Sprintf("the newest was made %s: %s", humanize.Time(newest.Made), newest.Path)
	file, err := os.Stat(store.PathIn(cfg.DataDir))
	unwritable := store.ProbeFolder(folder.Dir())
	switch {
	case exists && (err != nil || file.Size() == 0):
		return outcome{warning, "the store is missing or empty, and the daemon's next start restores a backup; " + age}
	case cfg.Backup.Keep == 0:
		return outcome{warning, "backup.keep is 0, so the daemon makes none, and a lost store would lose every score"}
	case unwritable != nil:
		return outcome{failed, fmt.Sprintf("%v; free some disk space, give this user the folder, or choose another backup.dir", unwritable)}
	case !exists:
		return outcome{passed, "none yet; the daemon makes the first in " + folder.Dir() + " when it starts"}
	case time.Since(newest.Made) > staleAfter:
		return outcome{warning, age + "; if the daemon has run since, its log tells why"}
	}
	return outcome{passed, age}
}
