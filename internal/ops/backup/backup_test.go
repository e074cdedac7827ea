package backup

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"former/config"
	"former/internal/league"
	"former/internal/store"
	"former/puzzle"
)

const server = "900000000000000001"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// An installation is a store and its backups.
type installation struct {
	*testing.T
	*Folder
	store *store.Store
	tries int
}

func install(t *testing.T) *installation {
	cfg := config.Default()
	cfg.DataDir = t.TempDir()
	in := &installation{T: t, Folder: In(cfg, slog.New(slog.DiscardHandler))}
	must(0, in.reopen())
	return in
}

func (in *installation) reopen() (err error) {
	if in.store != nil {
		in.store.Close()
	}
	st, err := store.Open(in.Context(), in.dataDir, store.WithBackups(in.Folder, in.log))
	if in.store = st; err == nil {
		in.Cleanup(func() { st.Close() })
	}
	return err
}

func (in *installation) score(player string) {
	in.tries++
	id := fmt.Sprint(in.tries)
	try := league.Try{Player: player, Date: puzzle.NewDate(2025, 1, 1) + puzzle.Date(in.tries), Moves: 14}
	must(0, in.store.AddTry(in.Context(), store.Request{ID: id, Server: server}, store.Entry{Try: try, Source: id}))
}

func (in *installation) wantScores(n int) {
	in.Helper()
	if got := len(must(in.store.ServerHistory(in.Context(), server, 0, puzzle.NewDate(2100, 1, 1))).Tries); got != n {
		in.Errorf("the store has %d scores, want %d", got, n)
	}
}

func (in *installation) wantBackups(n int) []Backup {
	in.Helper()
	backups := must(in.list())
	if files, _ := os.ReadDir(in.dir); len(backups) != n || len(files) != n || in.Outcome().Err != nil {
		in.Fatalf("the folder holds %v, want %d backups; the last try gave %v", files, n, in.Outcome().Err)
	}
	return backups
}

func TestABackupFollowsEachChangeWithinAnHourAndNothingElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in := install(t)
		in.score("1")
		run := func() (stop func()) {
			ctx, cancel := context.WithCancel(t.Context())
			var running sync.WaitGroup
			running.Go(func() { in.Folder.Run(ctx, func() {}) })
			synctest.Wait()
			return func() { cancel(); running.Wait() }
		}
		stop := run()
		in.wantBackups(1)
		time.Sleep(5 * time.Hour)
		in.wantBackups(1)
		in.score("1")
		time.Sleep(time.Hour)
		in.wantBackups(2)
		stop()

		in.outcome.Store(&Outcome{}) // as in a new process
		defer run()()
		in.wantBackups(2)
	})
}

func TestAWriteThatLeavesTheFilesTimeIsBackedUp(t *testing.T) {
	in := install(t)
	in.score("1")
	written := must(os.Stat(in.store.Path())).ModTime().Add(time.Minute) // so that a slow test is still "at once"
	for range 2 {
		in.score("1")
		must(0, os.Chtimes(in.store.Path(), written, written))
		in.Make(t.Context())
	}
	in.wantBackups(2)
}

func TestOldBackupsGoByTheirOrderAndNotByTheClock(t *testing.T) {
	var backups []Backup
	for i, made := range []string{ // oldest first
		"2031-01-01 10", "2025-02-01 10", "2025-02-02 09", "2025-02-02 10", "2025-02-02 11", "2025-02-02 12",
		"1970-01-01 01", "1970-01-01 02", "1970-01-01 03", "1970-01-01 04",
	} {
		backups = slices.Insert(backups, 0, Backup{number: i, format: 2 + min(i/4, 1), Made: must(time.Parse("2006-01-02 15", made))})
	}
	var deleted []int
	for _, b := range surplus(backups, 3) {
		deleted = append(deleted, b.number)
	}
	if want := []int{6, 4, 2, 0}; !slices.Equal(deleted, want) {
		t.Errorf("deleted %v, want %v", deleted, want)
	}
}

func TestOtherFilesInTheFolderAreLeftAlone(t *testing.T) {
	in := install(t)
	in.keepDays = 1
	must(0, os.MkdirAll(in.dir, 0o755))
	own := filepath.Join(in.dir, "former-000001-20200101T000000Z-v2.db.mine")
	must(0, os.WriteFile(own, nil, 0o644))
	for range 5 {
		in.score("1")
		in.Make(t.Context())
	}
	must(0, os.Remove(own))
	in.wantBackups(3)
}

func TestKeepZeroMakesNone(t *testing.T) {
	in := install(t)
	in.keepDays = 0
	in.score("1")
	in.Make(t.Context())
	in.wantBackups(0)
}

func TestALostStoreComesBackFromTheNewestSoundBackup(t *testing.T) {
	for name, lose := range map[string]func(string) error{"deleted": os.Remove, "emptied": func(path string) error { return os.Truncate(path, 0) }} {
		t.Run(name, func(t *testing.T) {
			in := install(t)
			loseAndReopen := func() error {
				in.store.Close()
				must(0, lose(store.PathIn(in.dataDir)))
				return in.reopen()
			}
			for range 2 {
				in.score("1")
				in.Make(t.Context())
			}
			backups := in.wantBackups(2)
			must(0, loseAndReopen())
			in.wantScores(2)

			must(0, os.Truncate(backups[0].Path, 9000))
			must(0, loseAndReopen())
			in.wantScores(1)

			must(0, os.Truncate(backups[1].Path, 0))
			if err := loseAndReopen(); !errors.Is(err, store.ErrNoSoundBackup) || !strings.Contains(err.Error(), "former restore") {
				t.Errorf("with every backup damaged: %v", err)
			}
		})
	}
}

func TestADamagedStoreIsNeitherBackedUpNorReplaced(t *testing.T) {
	in := install(t)
	in.score("1")
	in.Make(t.Context())
	good := in.wantBackups(1)
	must(0, os.Truncate(in.store.Path(), 9000))
	in.Make(t.Context())
	if backups := must(in.list()); !slices.Equal(backups, good) || in.Outcome().Err == nil {
		t.Errorf("the backups are %v, and the failure %v", backups, in.Outcome().Err)
	}
	if err := in.reopen(); !errors.Is(err, store.ErrCorrupt) || must(os.Stat(store.PathIn(in.dataDir))).Size() != 9000 {
		t.Errorf("opening gave %v, or changed the file", err)
	}
}

func TestTheOldFormatIsBackedUpBeforeAnUpgrade(t *testing.T) {
	in := install(t)
	must(0, os.WriteFile(in.store.Path(), must(os.ReadFile("../../store/testdata/v2.db")), 0o644))
	must(0, in.reopen())
	in.Make(t.Context())
	if backups := in.wantBackups(2); backups[1].format != 2 || backups[0].format <= 2 {
		t.Errorf("the backups are %+v", backups)
	}
}

func TestAForgottenPlayerLeavesNoTraceInAnyFile(t *testing.T) {
	const player = "700000000000000071"
	in := install(t)
	for _, who := range []string{player, "2", player} {
		in.score(who)
		in.Make(t.Context())
	}
	in.store.Close()
	must(store.Restore(t.Context(), in.dataDir, must(in.CopyNewest(t.Context()))))
	must(0, in.reopen())
	holders := func() (paths []string) {
		for _, path := range slices.Concat(must(filepath.Glob(in.store.Path()+"*")), must(filepath.Glob(in.dir+"/*"))) {
			if bytes.Contains(must(os.ReadFile(path)), []byte(player)) {
				paths = append(paths, path)
			}
		}
		return paths
	}
	if before := holders(); len(before) != 5 {
		t.Fatalf("the player is in %v", before)
	}
	must(in.store.ForgetPlayer(t.Context(), player))
	if left := holders(); len(left) > 0 {
		t.Errorf("the player is still in %v", left)
	}
	must(0, os.Truncate(in.store.Path(), 0))
	in.wantScores(1)
}
