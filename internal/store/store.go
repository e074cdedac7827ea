// Package store keeps solutions and the record of posts in one SQLite file.
//
// A failing disk must neither cost a day's post nor double it. So a write that
// fails is held in memory until [Store.Flush] succeeds, and a read that fails
// returns, beside its error, what this process last read or wrote.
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

	"former/puzzle"
)

// The reasons for which a file is refused. Such a file is never written.
var (
	ErrCorrupt = errors.New("is corrupt: restore it from a backup, or move it away to start afresh")
	ErrNewer   = errors.New("is from a newer release of former: upgrade, or restore a backup from this release")
)

// While another program keeps the file locked, waiting at every read would add
// up to minutes. So one wait in vain is followed by a respite from trying.
const lockedRespite = 15 * time.Second

var errLocked = errors.New("another program keeps it locked")

// A Store is safe for several goroutines, and its file for several processes.
type Store struct {
	dir string

	mu        sync.Mutex
	db        *sql.DB // nil until the file exists
	refusal   error   // ErrCorrupt or ErrNewer, for good
	fault     error
	lockedOut time.Time // when a wait for another program's lock last ran out
	frozen    bool
	puzzles   table[puzzle.Date, puzzle.Puzzle]
	posts     table[postKey, Post]
	notes     table[string, string]
}

// Open checks and upgrades the store in dir. A missing store reads as empty,
// and the first write creates it. Open fails only with [ErrCorrupt] or
// [ErrNewer]: other faults may pass, so each read and write reports its own.
func Open(ctx context.Context, dir string) (*Store, error) {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	s := &Store{
		dir:     dir,
		puzzles: newTable(readPuzzle, writePuzzle, Better),
		posts:   newTable(readPost, writePost, latest),
		notes:   newTable(readNote, writeNote, latest),
	}
	_ = s.explain(s.connect(ctx, false))
	if s.refusal != nil {
		return nil, s.refusal
	}
	return s, nil
}

// Path returns the name of the store's file.
func (s *Store) Path() string { return filepath.Join(s.dir, "former.db") }

// Close drops whatever could not be written.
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

// Freeze holds every later write in memory, for a dry run.
func (s *Store) Freeze() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.frozen = true
}

// Flush creates the file if need be, and writes whatever is held in memory.
func (s *Store) Flush(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.flush(ctx)
}

func (s *Store) flush(ctx context.Context) error {
	if s.frozen {
		return nil
	}
	// What was done must be recorded even if the program is stopping.
	ctx = context.WithoutCancel(ctx)
	if s.fault != nil && s.db != nil {
		// A connection stays read-only, or on a deleted file, after the cause is mended.
		s.db.Close()
		s.db = nil
	}
	err := s.connect(ctx, true)
	for _, flush := range []func(context.Context, *sql.DB) error{s.puzzles.flush, s.posts.flush, s.notes.flush} {
		if err == nil {
			err = flush(ctx, s.db)
		}
	}
	s.fault = nil
	return s.explain(err)
}

// connect sets s.db, unless there is no store yet and create is false.
func (s *Store) connect(ctx context.Context, create bool) error {
	if time.Since(s.lockedOut) < lockedRespite {
		return errLocked
	}
	if s.refusal != nil || s.db != nil {
		return s.refusal
	}
	switch file, err := os.Stat(s.Path()); {
	case err == nil && file.Size() == 1: // SQLite would take it for empty, and write over it
		return ErrCorrupt
	case errors.Is(err, fs.ErrNotExist) && !create:
		return nil
	case err != nil && create:
		if err := os.MkdirAll(s.dir, 0o755); err != nil {
			return err
		}
	}
	// The default rollback journal, unlike WAL, keeps the store in one file
	// that can be read in a read-only folder.
	address := url.URL{
		Scheme: "file",
		Path:   "/" + strings.TrimPrefix(filepath.ToSlash(s.Path()), "/"),
		RawQuery: "_txlock=immediate&_pragma=busy_timeout(2000)&_pragma=synchronous(extra)" +
			"&_pragma=temp_store(memory)" + // a container may have no temporary folder
			"&_pragma=secure_delete(on)", // what a player asks to have forgotten leaves no trace
	}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(1)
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

// explain names the file in err, and remembers it as the store's fault.
func (s *Store) explain(err error) error {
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
	if s.refusal == nil && (errors.Is(err, ErrCorrupt) || errors.Is(err, ErrNewer)) {
		s.refusal = fmt.Errorf("the store %s %w", s.Path(), err)
	}
	s.fault = cmp.Or(s.refusal, fmt.Errorf("the store %s: %w", s.Path(), err))
	return s.fault
}

// Writable returns the reason, if any, why a write would fail. It leaves
// nothing behind.
func (s *Store) Writable() error {
	if file, err := os.OpenFile(s.Path(), os.O_RDWR, 0); err == nil {
		file.Close()
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	dir := s.dir // or the nearest folder in which it would be made
	for _, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) && dir != filepath.Dir(dir); _, err = os.Stat(dir) {
		dir = filepath.Dir(dir)
	}
	probe, err := os.CreateTemp(dir, ".former-probe")
	if err != nil {
		return err
	}
	defer os.Remove(probe.Name())
	_, err = probe.Write(make([]byte, 64<<10))
	return errors.Join(err, probe.Close())
}
