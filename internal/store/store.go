// Package store keeps solutions, deliveries, channels and scores in one SQLite
// file, with a method for each question. It holds nothing in memory: a write
// is on disk when it returns, or it fails.
package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// The reasons for which a file is refused. Such a file is never written.
var (
	ErrCorrupt = errors.New("is corrupt: restore it from a backup, or move it away to start afresh")
	ErrNewer   = errors.New("is from a newer release of former: upgrade, or restore a backup from this release")
	errFolder  = errors.New("is a folder, which Docker makes of a bind mount whose file is missing: remove it, and mount the whole data_dir instead")
)

// While another program keeps the file locked, waiting at every query would add
// up to minutes. So after one wait in vain, queries fail at once for a while,
// unless the lock is gone.
const failFastAfterLock = 15 * time.Second

var errLocked = errors.New("another program keeps it locked")

// A Store is safe for several goroutines, and its file for several processes.
type Store struct {
	dir string

	mu        sync.Mutex
	db        *sql.DB // nil until the file exists
	refusal   error   // for good
	fault     error
	lockedOut time.Time // when a wait for another program's lock last ran out
	frozen    bool
}

// Open checks and upgrades the store in dir. A missing store reads as empty,
// and the first write creates it. Open fails only for a file that is refused:
// other faults may pass, so each read and write reports its own.
func Open(_ context.Context, dir string) (*Store, error) {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	s := &Store{dir: dir}
	_ = s.fail(s.connect(false))
	if s.refusal != nil {
		return nil, s.refusal
	}
	return s, nil
}

// Path returns the name of the store's file.
func (s *Store) Path() string { return filepath.Join(s.dir, "former.db") }

// Close ends the use of the file.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.db == nil {
		return nil
	}
	return s.db.Close()
}

// Fault returns the latest failure to read or write, until a write succeeds.
func (s *Store) Fault() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.fault
}

// Freeze makes every later write do nothing, for a dry run.
func (s *Store) Freeze() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.frozen = true
}

// connect sets s.db, unless there is no store yet and create is false.
func (s *Store) connect(create bool) error {
	if time.Since(s.lockedOut) < failFastAfterLock && s.isLocked() {
		return errLocked
	}
	if s.refusal != nil || s.db != nil {
		return s.refusal
	}
	switch file, err := os.Stat(s.Path()); {
	case err == nil && file.IsDir():
		return errFolder
	case err == nil && file.Size() == 1: // SQLite would take it for empty, and write over it
		return ErrCorrupt
	case errors.Is(err, fs.ErrNotExist) && !create:
		return nil
	case err != nil && create:
		if err := os.MkdirAll(s.dir, 0o755); err != nil {
			return err
		}
	}
	db, err := sql.Open("sqlite", s.address(settings))
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(1)
	ctx := context.Background() // one caller's patience is no measure of the file
	version, err := inspect(ctx, db)
	if err == nil && version == 0 && !create {
		return db.Close()
	}
	if err == nil && version < len(migrations) {
		err = migrate(ctx, db)
	}
	if err != nil {
		db.Close()
		return err
	}
	s.db = db
	return nil
}

// isLocked does not wait, and creates no file.
func (s *Store) isLocked() bool {
	db, err := sql.Open("sqlite", s.address(url.Values{"mode": {"rw"}}))
	if err == nil {
		defer db.Close()
		_, err = db.ExecContext(context.Background(), "BEGIN EXCLUSIVE; ROLLBACK")
	}
	cause, ok := errors.AsType[*sqlite.Error](err)
	return ok && cause.Code()&0xff == sqlite3.SQLITE_BUSY
}

// settings keep the default rollback journal, with which, unlike WAL, the store
// is one file that can be read in a read-only folder.
var settings = url.Values{"_txlock": {"immediate"}, "_pragma": {
	"busy_timeout(2000)",
	"synchronous(extra)",
	"temp_store(memory)", // a container may have no temporary folder
	"secure_delete(on)",  // what a player has had forgotten leaves no trace
}}

func (s *Store) address(settings url.Values) string {
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(s.Path()), "/"), RawQuery: settings.Encode()}
	return address.String()
}

// fail names the file in err, and remembers it as the store's fault.
func (s *Store) fail(err error) error {
	if err == nil {
		return nil
	}
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		switch cause.Code() & 0xff {
		case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
			err = fmt.Errorf("%w (%w)", ErrCorrupt, err)
		case sqlite3.SQLITE_BUSY:
			err, s.lockedOut = errLocked, time.Now()
		}
	}
	if s.refusal == nil && (errors.Is(err, ErrCorrupt) || errors.Is(err, ErrNewer) || errors.Is(err, errFolder)) {
		s.refusal = fmt.Errorf("the store %s %w", s.Path(), err)
	}
	s.fault = cmp.Or(s.refusal, fmt.Errorf("the store %s: %w", s.Path(), err))
	return s.fault
}
