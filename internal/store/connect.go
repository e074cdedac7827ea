package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// failFastAfterLock is how long queries fail at once after a wait for another program's lock
// has timed out, unless the lock is gone. Waiting at every query would add up to minutes.
const failFastAfterLock = 15 * time.Second

// connect gets the file ready for a read or a write. For a read of a store that does not
// exist yet, s.db stays nil.
func (s *Store) connect(toWrite bool) error {
	if time.Since(s.lockedOut) < failFastAfterLock && isLocked(s.Path()) {
		return errLocked
	}
	if s.refusal != nil {
		return s.refusal
	}
	if err := s.noticeLoss(); err != nil {
		return err
	}
	if toWrite && s.Fault() != nil {
		s.disconnect() // reconnect, since a connection stays read-only after the fault is mended
	}
	if s.db != nil || s.inMemory != nil && !toWrite {
		return nil
	}

	format, err := s.openIfCurrent()
	if err != nil || s.db != nil {
		return err
	}
	if !s.readOnly && (format > 0 || toWrite || s.hasBackups()) {
		err = s.makeCurrent()
	}
	if format > 0 && s.db == nil && s.inMemory == nil {
		var copyErr error
		s.inMemory, copyErr = upgradedInMemory(s.Path())
		return errors.Join(err, copyErr)
	}
	return err
}

func (s *Store) disconnect() {
	if s.db != nil {
		s.db.Close()
		s.db = nil
	}
}

// openIfCurrent returns the file's format, which is 0 if the file is missing or
// empty. It sets s.db only for the current format.
func (s *Store) openIfCurrent() (format int, err error) {
	file, err := os.Stat(s.Path())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return 0, nil
	case err != nil:
		return 0, err
	case file.IsDir():
		return 0, errFolder
	case file.Size() == 1: // SQLite would take the file for empty, and write over it
		return 0, ErrCorrupt
	}
	db := openFile(s.Path(), "rw")
	// No caller's context is used, since a caller's timeout must not count as a fault of the file.
	if format, err = inspect(context.Background(), db); err != nil || format < len(migrations) {
		db.Close()
		return format, err
	}
	if s.inMemory != nil {
		s.inMemory.Close()
	}
	s.db, s.file, s.inMemory = db, file, nil
	return format, nil
}

// makeCurrent restores, creates or upgrades the file, and opens the file. Only the
// holder of the daemon's lock may do so: an older daemon cannot use a newer format.
func (s *Store) makeCurrent() error {
	claimErr := s.withClaim(s.restoreAndUpgrade)
	// A daemon that has just started may have done the work instead.
	switch format, err := s.openIfCurrent(); {
	case s.db != nil:
		return nil
	case errors.Is(claimErr, ErrClaimed) && format > 0:
		return ErrOlderDaemon
	case claimErr != nil:
		return claimErr
	default:
		return err
	}
}

func (s *Store) restoreAndUpgrade() error {
	ctx := context.Background()
	format, err := s.openIfCurrent()
	s.disconnect()
	switch {
	case err != nil || format == len(migrations):
		return err
	case format == 0 && s.hasBackups():
		if err := s.restoreNewest(ctx); err != nil {
			return fmt.Errorf("is missing or empty, and cannot be restored: %w", err)
		}
	case format > 0 && s.backups != nil && !s.backedUp:
		s.backedUp = true
		s.backups.Make(ctx)
	}
	db := openFile(s.Path(), "rwc")
	defer db.Close()
	return migrate(ctx, db)
}

func upgradedInMemory(path string) (*sqlx.DB, error) {
	ctx := context.Background()
	db := openAddress(":memory:")
	err := copyPages(ctx, db, func(c pageCopier) (*sqlite.Backup, error) { return c.NewRestore(address(path, "rw", settings)) })
	if err == nil {
		err = migrate(ctx, db)
	}
	if err != nil {
		db.Close()
		return nil, err
	}
	return db, nil
}

// isLocked reports whether another connection has the file locked. It does not wait, and creates no file.
func isLocked(path string) bool {
	db := openAddress(address(path, "rw", nil))
	defer db.Close()
	_, err := db.ExecContext(context.Background(), "BEGIN EXCLUSIVE; ROLLBACK")
	return resultCode(err) == sqlite3.SQLITE_BUSY
}

// settings keep the default rollback journal, with which, unlike WAL, the store
// is one file that can be read in a read-only folder.
var settings = []string{
	"busy_timeout(2000)",
	"synchronous(extra)",
	"temp_store(memory)", // a container may have no temporary folder
	"secure_delete(on)",  // a player's deleted data leaves no trace in the file
}

// openFile opens a store in SQLite's mode "rw", for a file that must exist, or "rwc", to create the file.
func openFile(path, mode string) *sqlx.DB { return openAddress(address(path, mode, settings)) }

func openAddress(address string) *sqlx.DB {
	db, _ := sqlx.Open("sqlite", address) // fails only for an unknown driver; the file is opened at the first query
	db.SetMaxOpenConns(1)
	return db
}

func address(path, mode string, pragmas []string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	query := url.Values{"mode": {mode}, "_txlock": {"immediate"}, "_pragma": pragmas}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: query.Encode()}
	return address.String()
}
