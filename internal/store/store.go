// Package store keeps solutions, deliveries, channels and scores in one SQLite
// file, with a method for each question. A write is on disk when its method
// returns, or the write fails. Only the backlog (backlog.go) is held in memory.
package store

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"github.com/jmoiron/sqlx"
)

// A Store is safe for several goroutines, and its file for several processes.
type Store struct {
	dir      string
	isDaemon bool
	readOnly bool
	backups  Backups // may be nil
	log      *slog.Logger

	backlog backlog
	fault   atomic.Pointer[error] // not under mu, so that a health check never waits for the file
	written chan struct{}

	mu        sync.Mutex
	db        *sqlx.DB    // nil until the file exists, in the current format
	file      fs.FileInfo // the file that db has open
	inMemory  *sqlx.DB    // an upgraded copy, for reading a file that cannot be upgraded now
	claim     *flock.Flock
	backedUp  bool      // a backup has been tried before the upgrade
	refusal   error     // why the file must not be used again
	lockedOut time.Time // when a wait for another program's lock last ran out
}

// Backups are the copies that a store falls back on.
type Backups interface {
	Exist() bool
	// CopyNewest copies the newest sound backup into the store's folder.
	CopyNewest(context.Context) (*Copy, error)
	// Make backs the store up, and logs a failure.
	Make(context.Context)
	// ForgetPlayer deletes a player from every backup.
	ForgetPlayer(ctx context.Context, player string) error
	// ForgetNames deletes the name of a server's player from every backup, or all the server's names if player is "".
	ForgetNames(ctx context.Context, server, player string) error
}

type Option func(*Store)

// AsDaemon makes this process the folder's one daemon, until Close or the process's death.
func AsDaemon(s *Store) { s.isDaemon = true }

// ReadOnly makes every write do nothing. The file is not created, restored or upgraded.
func ReadOnly(s *Store) { s.readOnly = true }

// WithBackups has a lost store restored, and the store backed up before an upgrade.
func WithBackups(backups Backups, log *slog.Logger) Option {
	return func(s *Store) { s.backups, s.log = backups, log }
}

// Open checks the store in dir, and restores or upgrades the store if need be. A
// missing store with no backup reads as empty, and the first write creates the file.
//
// Open fails only for a file that is refused, and for a second daemon. Other
// faults may pass, so each read and write reports its own.
func Open(_ context.Context, dir string, options ...Option) (*Store, error) {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	s := &Store{dir: dir, log: slog.New(slog.DiscardHandler), written: make(chan struct{}, 1)}
	for _, apply := range options {
		apply(s)
	}
	if s.isDaemon {
		if err := s.withClaim(func() error { return nil }); errors.Is(err, ErrClaimed) {
			return nil, secondDaemon(dir)
		} else if err != nil {
			s.log.Warn("cannot lock data_dir, so nothing keeps a second daemon out", "error", err)
		}
	}
	_ = s.fail(s.connect(false))
	if s.refusal != nil {
		s.Close()
		return nil, s.refusal
	}
	return s, nil
}

func PathIn(dir string) string { return filepath.Join(dir, "former.db") }

func (s *Store) Path() string { return PathIn(s.dir) }

func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	var err error
	for _, db := range []*sqlx.DB{s.db, s.inMemory} {
		if db != nil {
			err = errors.Join(err, db.Close())
		}
	}
	if s.claim != nil {
		s.claim.Close()
	}
	return err
}
