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

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

var (
	ErrCorrupt = errors.New("is corrupt")
	ErrNewer   = errors.New("is from a newer release of former")
	// ErrEmpty is for a file that should hold a store, such as a backup.
	ErrEmpty = errors.New("is empty")
	// ErrNoSoundBackup means that a lost store has backups, and each is damaged.
	ErrNoSoundBackup = errors.New("every backup is damaged")
	// ErrOlderFormat means that a question needs tables that the store does not have yet.
	ErrOlderFormat = errors.New("has an older format, which the daemon of this release upgrades when it starts")
	// ErrOlderDaemon means that the store cannot be written until the daemon has upgraded the store.
	ErrOlderDaemon = errors.New("an older `former run` is using it, and only the daemon upgrades it: restart the daemon with this release first")

	errFolder  = errors.New("is a folder")
	errLocked  = errors.New("another program keeps it locked")
	errNoStore = errors.New("there is no store")
	errClosed  = errors.New("the store is closed")
)

// remedies say what the operator can do about a store that is refused. Such a store is never written.
var remedies = []struct {
	reason error
	remedy string
}{
	{ErrNoSoundBackup, "run `former restore FILE` with a copy of your own, or move the store and the backups away to start afresh"},
	{ErrCorrupt, "the daemon or `former restore` puts the newest backup in its place; with no backup, run `former restore FILE` with a copy of your own"},
	{ErrNewer, "upgrade, or run `former restore FILE` with a backup from this release"},
	{errFolder, "Docker makes one of a bind mount whose file is missing, so remove it, and mount the whole data_dir instead"},
}

// A fault is a failure of the store itself, worded for the operator.
type fault struct {
	error
	refused bool
}

func (f fault) Unwrap() error { return f.error }

// probeSize is how many bytes a test of the disk writes: more than any one change needs.
const probeSize = 64 << 10

// Fault returns the latest failure to read or write. A fault ends once a write has changed the file.
func (s *Store) Fault() error {
	if fault := s.fault.Load(); fault != nil {
		return *fault
	}
	return nil
}

// fail names the file in err, and remembers err as the store's fault.
func (s *Store) fail(err error) fault {
	switch err = withReason(err); {
	case resultCode(err) == sqlite3.SQLITE_BUSY:
		err = errLocked
	case resultCode(err) == sqlite3.SQLITE_READONLY, resultCode(err) == sqlite3.SQLITE_CANTOPEN, errors.Is(err, fs.ErrPermission):
		err = withOwnerAdvice(err, s.Path(), s.dir)
	}
	f := fault{error: fmt.Errorf("the store %s: %w", s.Path(), err)}
	for _, r := range remedies {
		if !f.refused && errors.Is(err, r.reason) {
			f = fault{fmt.Errorf("the store %s %w: %s", s.Path(), err, r.remedy), true}
		}
	}
	s.fault.Store(new(error(f)))
	return f
}

// noteFault records an error as the store's fault, unless the error is the caller's own,
// such as a cancelled context or a change that is refused.
func (s *Store) noteFault(ctx context.Context, err error) error {
	switch _, noted := errors.AsType[fault](err); {
	case noted || resultCode(err) == 0:
		return err
	case resultCode(err) == sqlite3.SQLITE_INTERRUPT:
		return cmp.Or(ctx.Err(), err)
	}
	return s.fail(err)
}

// patience is how long to wait for another program's lock. Once a wait has run out, nothing
// waits until a write has succeeded, since a wait at every write would add up to minutes.
func (s *Store) patience() time.Duration {
	if errors.Is(s.Fault(), errLocked) {
		return 0
	}
	return lockPatience
}

func isDamage(err error) bool { return errors.Is(err, ErrCorrupt) || errors.Is(err, ErrEmpty) }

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

// Probe makes a write that leaves nothing behind, and so creates the store, upgrades the store or ends its fault.
func (s *Store) Probe(ctx context.Context) error {
	return s.Apply(ctx, statement(noServer, `REPLACE INTO notes VALUES ('probe', hex(zeroblob(?))); DELETE FROM notes WHERE name = 'probe'`, probeSize/2))
}

// Check reads the whole store, and gives [ErrCorrupt] if the store is damaged.
func (s *Store) Check(ctx context.Context) error {
	err := s.use(false, func(f *file) error { return f.check(ctx) })
	if _, noted := errors.AsType[fault](err); err == nil || noted {
		return err
	}
	return s.fail(err)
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
	probe, err := os.CreateTemp(nearestExisting(dir), temporaryPrefix)
	if err != nil {
		return err
	}
	defer os.Remove(probe.Name())
	_, err = probe.Write(make([]byte, probeSize))
	return errors.Join(err, probe.Close())
}

// OnSameDisk reports whether two folders are known to lie on one file system, or would if they were made.
func OnSameDisk(a, b string) bool {
	first, known := statOf(nearestExisting(a))
	second, alsoKnown := statOf(nearestExisting(b))
	return known && alsoKnown && first.device == second.device
}

func nearestExisting(dir string) string {
	for _, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) && dir != filepath.Dir(dir); _, err = os.Stat(dir) {
		dir = filepath.Dir(dir)
	}
	return dir
}
