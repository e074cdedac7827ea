package store

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"former/config"
	"former/internal/league"
	"former/puzzle"
)

// An installation is a daemon's store and its backups, on a virtual clock.
type installation struct {
	*testing.T
	*Store
	cfg   config.Config
	tries int
}

// install runs a test, which must start the daemon.
func install(t *testing.T, test func(*installation)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(date.Midnight().Add(12 * time.Hour)))
		in := &installation{T: t, cfg: config.Default()}
		in.cfg.DataDir = t.TempDir()
		test(in)
	})
}

func (in *installation) folder() *Backups { return BackupsOf(in.cfg, slog.New(slog.DiscardHandler)) }

func (in *installation) start() error {
	s, err := Open(in.Context(), in.cfg.DataDir, AsDaemon, WithBackups(in.folder()))
	if err == nil {
		in.Store = s
		in.Cleanup(func() { s.Close() })
		synctest.Wait()
	}
	return err
}

func (in *installation) tryScore(player string) error {
	in.tries++
	id := fmt.Sprint(in.tries)
	try := league.Try{Player: player, Date: date + puzzle.Date(in.tries), Moves: 14}
	return in.AddTry(in.Context(), Request{ID: id, Server: "900"}, Entry{Try: try, Source: id})
}

func (in *installation) score() { must(0, in.tryScore("1")) }

func (in *installation) wantScores(n int) {
	in.Helper()
	if got := len(must(in.HistoryWithLeavers(in.Context(), "900")).Tries); got != n {
		in.Errorf("the store has %d scores, want %d", got, n)
	}
}

func (in *installation) wantBackups(n int) []Backup {
	in.Helper()
	synctest.Wait()
	backups := must(in.folder().list())
	if files, _ := os.ReadDir(in.folder().dir); len(backups) != n || len(files) != n || in.BackupStatus().Err != nil {
		in.Fatalf("the folder holds %v, want %d backups; the last try gave %v", files, n, in.BackupStatus().Err)
	}
	return backups
}

func TestABackupFollowsEachChangeAndNothingElse(t *testing.T) {
	install(t, func(in *installation) {
		must(0, in.start())
		time.Sleep(time.Minute)
		first := in.wantBackups(1)[0]
		for i, change := range []func(){
			in.score,
			func() { execute(in.T, in.Path(), `DELETE FROM tries`) },
		} {
			change()
			time.Sleep(time.Minute)
			if newest := in.wantBackups(1)[0]; newest.number != first.number+1+i {
				in.Errorf("after %d changes the backup is %s", i+1, newest.Path)
			}
		}
		must(0, os.RemoveAll(in.folder().dir))
		time.Sleep(time.Minute)
		in.wantBackups(1)
	})
}

func TestAPauseHoldsUpOnlyTheBackupsThatNobodyWaitsFor(t *testing.T) {
	install(t, func(in *installation) {
		must(0, in.start())
		pauseFor := func(d time.Duration) {
			in.backingUp.mu.Lock()
			defer in.backingUp.mu.Unlock()
			in.backingUp.pauseEnd = time.Now().Add(d) // as after slow backups, which a virtual clock does not have
		}
		wantNumber := func(after time.Duration, number int) {
			in.Helper()
			time.Sleep(after)
			if newest := in.wantBackups(1)[0]; newest.number != number {
				in.Errorf("the backup is %s, want number %d", newest.Path, number)
			}
		}
		pauseFor(30 * time.Second)
		must(0, in.Apply(in.Context(), SaveNote("a", "b")))
		wantNumber(29*time.Second, 1)
		in.score()
		wantNumber(0, 2)

		pauseFor(pauseOwed + time.Second)
		in.score()
		wantNumber(0, 3)
		pauseFor(pauseOwed + 10*time.Second)
		in.score()
		wantNumber(9*time.Second, 3)
		wantNumber(time.Second, 4)

		pauseFor(time.Hour)
		in.score()
		must(0, in.Close())
		wantNumber(0, 5)
	})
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
	if want := []int{8, 7, 6, 4, 2, 0}; !slices.Equal(deleted, want) {
		t.Errorf("deleted %v, want %v", deleted, want)
	}
}

func TestOtherFilesInTheFolderAreLeftAlone(t *testing.T) {
	install(t, func(in *installation) {
		in.cfg.Backup.Keep = 1
		must(0, os.MkdirAll(in.folder().dir, 0o755))
		own := filepath.Join(in.folder().dir, "former-000001-20200101T000000Z-v2.db.mine")
		must(0, os.WriteFile(own, nil, 0o644))
		must(0, in.start())
		in.score()
		must(0, os.Remove(own))
		in.wantBackups(1)
	})
}

func TestKeepZeroMakesNone(t *testing.T) {
	install(t, func(in *installation) {
		in.cfg.Backup.Keep = 0
		must(0, in.start())
		in.score()
		in.wantBackups(0)
	})
}

// backUpDays leaves a backup of each of n days, each with one more score than the last, and the daemon stopped.
func (in *installation) backUpDays(n int) []Backup {
	for range n {
		time.Sleep(24 * time.Hour)
		must(0, in.start())
		in.score()
		must(0, in.Close())
	}
	return in.wantBackups(n)
}

func TestALostStoreComesBackFromTheNewestSoundBackup(t *testing.T) {
	install(t, func(in *installation) {
		backups := in.backUpDays(2)
		must(0, os.Truncate(backups[0].Path, 9000))
		must(0, os.Truncate(in.Path(), 9000))
		must(0, in.start())
		in.wantScores(1)
		must(0, in.Close())

		for _, b := range must(in.folder().list()) {
			must(0, os.Truncate(b.Path, 0))
		}
		for _, size := range []int64{9000, 0} {
			must(0, os.Truncate(in.Path(), size))
			if err := in.start(); !errors.Is(err, ErrNoSoundBackup) || !strings.Contains(err.Error(), "former restore") || must(os.Stat(in.Path())).Size() != size {
				in.Errorf("with every backup damaged, the store was changed or the error is %v", err)
			}
		}
	})
}

func TestAStoreDeletedWithItsBackupsUnderTheDaemonLosesNothing(t *testing.T) {
	install(t, func(in *installation) {
		must(0, in.start())
		in.score()
		must(0, os.RemoveAll(in.cfg.DataDir))
		in.score()
		in.wantScores(2)
	})
}

func TestADamagedStoreWaitsForItsBackupsToComeBack(t *testing.T) {
	install(t, func(in *installation) {
		must(0, in.start())
		in.score()
		away := filepath.Join(in.TempDir(), "away")
		must(0, os.Rename(in.folder().dir, away))
		must(0, os.Truncate(in.Path(), 9000))
		if err := in.tryScore("1"); !errors.Is(err, ErrCorrupt) || in.Fault() == nil {
			in.Errorf("a score gives %v", err)
		}
		must(0, os.RemoveAll(in.folder().dir))
		must(0, os.Rename(away, in.folder().dir))
		time.Sleep(lookEvery + time.Second)
		in.score()
		in.wantScores(2)
	})
}

func TestALaterStoreIsRestoredFromItsOwnBackupsWhileItIsKnown(t *testing.T) {
	install(t, func(in *installation) {
		earlier := in.backUpDays(1)[0]
		away := filepath.Join(in.TempDir(), "away")
		must(0, errors.Join(os.Rename(earlier.Path, away), os.Remove(in.Path())))
		time.Sleep(time.Second)
		must(0, in.start())
		must(0, os.Rename(away, earlier.Path))
		in.score()
		in.score()
		must(0, os.Truncate(in.Path(), 0))
		if in.wantScores(2); !in.BackupStatus().Outranked {
			in.Error("nobody is told of the earlier store")
		}

		must(0, errors.Join(in.Close(), os.Remove(in.Path()), in.start()))
		if in.wantScores(1); in.BackupStatus().Outranked || len(in.BackupStatus().Others) != 1 {
			in.Errorf("with the earlier store restored, the backups are %+v", in.BackupStatus())
		}
	})
}

func TestTheOldFormatIsBackedUpBeforeAnUpgrade(t *testing.T) {
	install(t, func(in *installation) {
		in.cfg.DataDir = sampleDir(in.T, 2)
		must(0, in.start())
		in.score()
		if backups := in.wantBackups(2); backups[1].format != 2 || backups[0].format != len(migrations) || len(in.BackupStatus().Others) > 0 {
			in.Errorf("the backups are %+v", backups)
		}
	})
}

func TestOneSlowBackupCallsForNoLongPause(t *testing.T) {
	install(t, func(in *installation) {
		must(0, in.start())
		time.AfterFunc(time.Minute, must(in.folder().lock(in.Context()))) // as a stalled disk would
		in.score()
		time.Sleep(time.Minute)
		in.score()
		must(0, os.Truncate(in.Path(), 0))
		in.wantScores(2)
	})
}

func TestAnEmptiedBackupIsMadeAgain(t *testing.T) {
	install(t, func(in *installation) {
		must(0, in.start())
		in.score()
		time.Sleep(time.Minute)
		must(0, os.Truncate(in.wantBackups(1)[0].Path, 0))
		time.Sleep(time.Minute)
		if newest := in.wantBackups(1)[0]; newest.unread != nil {
			in.Error(newest.unread)
		}
	})
}

func TestAStoreThatIsBehindItsBackupIsRestored(t *testing.T) {
	install(t, func(in *installation) {
		in.backUpDays(1)
		snapshot := must(os.ReadFile(in.Path()))
		must(0, errors.Join(in.start(), in.tryScore("1"), in.Close(), os.WriteFile(in.Path(), snapshot, 0o644)))
		must(0, in.start())
		in.wantScores(2)
	})
}

func TestAScoreWaitsForItsBackupDuringAStop(t *testing.T) {
	install(t, func(in *installation) {
		must(0, in.start())
		ctx, stop := context.WithCancel(in.Context())
		time.AfterFunc(time.Second, must(in.folder().lock(in.Context())))
		time.AfterFunc(time.Millisecond, stop)
		must(0, in.AddTry(ctx, Request{ID: "1", Server: "900"}, Entry{Try: league.Try{Player: "1", Date: date, Moves: 14}}))
		if newest := in.BackupStatus().Newest; newest.Changes != 1 {
			in.Errorf("the score returned when the newest backup was %+v", newest)
		}
	})
}

func TestAnOlderBackupThatIsRestoredOnPurposeKeepsItsIdentity(t *testing.T) {
	install(t, func(in *installation) {
		in.cfg.DataDir = sampleDir(in.T, 5)
		must(0, errors.Join(in.start(), in.tryScore("1"), in.Close()))
		must(in.folder().Restore(in.Context(), must(CopyFile(in.Context(), in.wantBackups(2)[1].Path, in.cfg.DataDir))))
		time.Sleep(time.Second)
		if must(0, errors.Join(in.start(), in.Close())); len(in.BackupStatus().Others) > 0 {
			in.Error(in.BackupStatus().Advice())
		}
	})
}

func TestTwoUpgradedStoresKeepEachOthersBackups(t *testing.T) {
	install(t, func(in *installation) {
		in.cfg.Backup.Dir = in.TempDir()
		for range 2 {
			in.cfg.DataDir = sampleDir(in.T, 5)
			must(0, errors.Join(in.start(), in.tryScore("1"), in.Close()))
			time.Sleep(time.Second)
		}
		if others := in.BackupStatus().Others; len(others) != 1 || others[0].format != len(migrations) {
			in.Errorf("the first store's backups are %+v", others)
		}
	})
}
