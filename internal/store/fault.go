package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/jmoiron/sqlx"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// The reasons for which a file is refused. Such a file is never written.
var (
	ErrCorrupt = errors.New("is corrupt")
	ErrNewer   = errors.New("is from a newer release of former")
	// ErrEmpty is for a file that should hold a store, such as a backup.
	ErrEmpty = errors.New("is empty")
	// ErrNoSoundBackup means that a lost store has backups, and each is damaged.
	ErrNoSoundBackup = errors.New("every backup is damaged")

	errFolder = errors.New("is a folder")
)

// remedies say what the operator can do about a store that is refused.
var remedies = []struct {
	reason error
	remedy string
}{
	{ErrNoSoundBackup, "run `former restore FILE` with a copy of your own, or move the backups away to start afresh"},
	{ErrCorrupt, "stop the daemon and run `former restore`, which puts the newest backup in its place and keeps this file"},
	{ErrNewer, "upgrade, or run `former restore FILE` with a backup from this release"},
	{errFolder, "Docker makes one of a bind mount whose file is missing, so remove it, and mount the whole data_dir instead"},
}

// ErrOlderDaemon means that the store cannot be written until the daemon has upgraded the store.
var ErrOlderDaemon = errors.New("an older `former run` is using it, and only the daemon upgrades it: restart the daemon with this release first")

var errLocked = errors.New("another program keeps it locked")

// probeSize is how many bytes a test of the disk writes: more than any one change needs.
const probeSize = 64 << 10

// Fault returns the latest failure to read or write. A fault ends once a write has changed
// the file and the backlog has been written.
func (s *Store) Fault() error {
	if fault := s.fault.Load(); fault != nil {
		return *fault
	}
	s.backlog.mu.Lock()
	defer s.backlog.mu.Unlock()
	return s.backlog.err
}

// fail names the file in err, and remembers err as the store's fault.
func (s *Store) fail(err error) error {
	if err == nil {
		return nil
	}
	switch err = withReason(err); {
	case resultCode(err) == sqlite3.SQLITE_BUSY:
		err, s.lockedOut = errLocked, time.Now()
	case resultCode(err) == sqlite3.SQLITE_READONLY, resultCode(err) == sqlite3.SQLITE_CANTOPEN, errors.Is(err, fs.ErrPermission):
		err = withOwnerAdvice(err, s.Path(), s.dir)
	}
	for _, r := range remedies {
		if s.refusal == nil && errors.Is(err, r.reason) {
			s.refusal = fmt.Errorf("the store %s %w: %s", s.Path(), err, r.remedy)
		}
	}
	err = cmp.Or(s.refusal, fmt.Errorf("the store %s: %w", s.Path(), err))
	s.fault.Store(&err)
	return err
}

// withReason wraps SQLite's reports of damage in ErrCorrupt.
func withReason(err error) error {
	if code := resultCode(err); (code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB) && !errors.Is(err, ErrCorrupt) {
		return fmt.Errorf("%w (%w)", ErrCorrupt, err)
	}
	return err
}

// resultCode returns SQLite's primary code for an error, or 0 if the error is not SQLite's.
func resultCode(err error) int {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		return cause.Code() & 0xff
	}
	return 0
}

// Probe creates the store if need be, and finds out whether the store takes writes. A
// store with a fault gets a real write, which ends the fault. A sound store is left as it
// is, because any change would trigger a backup.
func (s *Store) Probe(ctx context.Context) error {
	return s.write(ctx, func(tx *sqlx.Tx) error {
		if s.Fault() == nil {
			return s.fail(ProbeFolder(s.dir))
		}
		_, err := tx.ExecContext(ctx, `REPLACE INTO notes VALUES ('probe', hex(zeroblob(?))); DELETE FROM notes WHERE name = 'probe'`, probeSize/2)
		return err
	})
}

// Writable returns the reason, if any, why a write would fail, and leaves nothing behind.
func (s *Store) Writable() error {
	file, err := os.OpenFile(s.Path(), os.O_RDWR, 0)
	if err == nil {
		file.Close()
	}
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		err = ProbeFolder(s.dir)
	}
	if errors.Is(err, fs.ErrPermission) {
		return withOwnerAdvice(err, s.Path(), s.dir)
	}
	return err
}

// ProbeFolder writes and deletes a file in dir, or in the nearest folder in which dir would be made.
func ProbeFolder(dir string) error {
	for _, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) && dir != filepath.Dir(dir); _, err = os.Stat(dir) {
		dir = filepath.Dir(dir)
	}
	probe, err := os.CreateTemp(dir, temporaryPrefix)
	if err != nil {
		return err
	}
	defer os.Remove(probe.Name())
	_, err = probe.Write(make([]byte, probeSize))
	return errors.Join(err, probe.Close())
}
