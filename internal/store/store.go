// Package store keeps solutions and the record of posts in one SQLite file.
//
// A failing disk must neither cost a day's post nor double it. So a write that
// fails is held in memory until [Store.Flush] succeeds, and a read that fails
// returns, beside its error, what this process last read or wrote.
package store

import (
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

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"former/internal/calendar"
)

// The reasons for which a file is refused. Such a file is never written.
var (
	ErrCorrupt = errors.New("is corrupt: restore it from a backup, or move it away to start afresh")
	ErrNewer   = errors.New("is from a newer release of former: upgrade, or restore a backup from this release")
)

// A Store is safe for several goroutines, and its file for several processes.
type Store struct {
	dir string

	mu      sync.Mutex
	db      *sql.DB // nil until the file exists
	refusal error
	puzzles table[calendar.Date, Puzzle]
	posts   table[postKey, Post]
	notes   table[string, string]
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
		puzzles: newTable(readPuzzle, writePuzzle, better),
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

// Flush creates the file if need be, and writes whatever is held in memory.
func (s *Store) Flush(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.flush(ctx)
}

func (s *Store) flush(ctx context.Context) error {
	// What was done must be recorded even if the program is stopping.
	ctx = context.WithoutCancel(ctx)
	if err := s.connect(ctx, true); err != nil {
		return s.explain(err)
	}
	if err := s.puzzles.flush(ctx, s.db); err != nil {
		return s.explain(err)
	}
	if err := s.posts.flush(ctx, s.db); err != nil {
		return s.explain(err)
	}
	return s.explain(s.notes.flush(ctx, s.db))
}

// connect sets s.db, unless there is no store yet and create is false.
func (s *Store) connect(ctx context.Context, create bool) error {
	if s.refusal != nil || s.db != nil {
		return s.refusal
	}
	if create {
		if err := os.MkdirAll(s.dir, 0o755); err != nil {
			return err
		}
	} else if _, err := os.Stat(s.Path()); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	// The default rollback journal, unlike WAL, keeps the store in one file
	// that can be read in a read-only folder.
	address := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(s.Path()), "/"),
		RawQuery: "_txlock=immediate&_pragma=busy_timeout(2000)&_pragma=synchronous(extra)",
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

// explain names the file in err, and remembers a reason to refuse it.
func (s *Store) explain(err error) error {
	if err == nil {
		return nil
	}
	if s.refusal != nil {
		return s.refusal
	}
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		if code := cause.Code() & 0xff; code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB {
			err = fmt.Errorf("%w (%w)", ErrCorrupt, err)
		}
	}
	if errors.Is(err, ErrCorrupt) || errors.Is(err, ErrNewer) {
		s.refusal = fmt.Errorf("the store %s %w", s.Path(), err)
		return s.refusal
	}
	return fmt.Errorf("the store %s: %w", s.Path(), err)
}
