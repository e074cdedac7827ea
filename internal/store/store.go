// Package store keeps solutions, deliveries, channels and scores in one SQLite
// file, with a method for each question. Two rules keep the scores safe:
//
//   - A backup follows every change, and a player's change waits for its backup (backup.go).
//   - A store that is missing, empty or damaged, at the start or later, is set aside
//     and replaced by the newest sound backup (restore.go).
//
// A write is on disk when its method returns, or the write fails. No write is kept for later.
package store

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/gofrs/flock"
)

// A Store is safe for several goroutines, and its file for several processes.
type Store struct {
	dir      string
	isDaemon bool
	readOnly bool
	backups  *Backups // nil if the store neither makes backups nor is restored
	log      *slog.Logger

	fault     atomic.Pointer[error]  // not under mu, so that a health check never waits for the file
	identity  atomic.Pointer[string] // nil until a store has been opened
	restores  atomic.Int64           // how often a lost store has been replaced
	changes   changeLog
	backingUp backupLoop

	mu       sync.RWMutex // read-locked while the file is in use, and locked to close or replace the file
	file     *file        // nil while the store is missing or cannot be opened
	lastOpen fs.FileInfo  // the file that has the identity
	refusal  error        // why the store can be neither used nor replaced

	writing chan struct{} // holds a value during a write; taken after mu
	claim   *flock.Flock
}

type Option func(*Store)

// AsDaemon makes this process the folder's one daemon, until Close or the process's death.
func AsDaemon(s *Store) { s.isDaemon = true }

// ReadOnly makes every write do nothing. The file is not checked, created, restored or upgraded.
func ReadOnly(s *Store) { s.readOnly = true }

// WithBackups has each change backed up, and a lost store restored.
func WithBackups(backups *Backups) Option {
	return func(s *Store) { s.backups, s.log = backups, backups.log }
}

// Open checks the store in dir, and restores or upgrades the store if need be. A
// missing store with no backup reads as empty, and the first write creates the file.
//
// Open fails only for a file that is refused, and for a second daemon. Other
// faults may pass, so each read and write reports its own.
func Open(ctx context.Context, dir string, options ...Option) (*Store, error) {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	s := &Store{dir: dir, log: slog.New(slog.DiscardHandler), changes: newChangeLog(), writing: make(chan struct{}, 1)}
	for _, apply := range options {
		apply(s)
	}
	if s.isDaemon {
		if err := s.withClaim(func() error { return nil }); errors.Is(err, ErrClaimed) {
			return nil, secondDaemon(dir)
		} else if err != nil {
			s.log.Warn("cannot lock data_dir, so nothing keeps a second daemon out", "error", err)
		}
		discardLeftovers(dir)
	}
	if err := s.reopen(nil, false); s.refusal != nil {
		s.Close()
		return nil, err
	}
	if s.isDaemon || s.HasOlderFormat() {
		_ = s.Probe(context.WithoutCancel(ctx)) // a failure is the store's Fault
	}
	if s.makesBackups() {
		s.startBackups()
	}
	return s, nil
}

func PathIn(dir string) string { return filepath.Join(dir, "former.db") }

func (s *Store) Path() string { return PathIn(s.dir) }

// Close backs up what has changed since the last backup, and closes the file.
func (s *Store) Close() error {
	if !s.backingUp.stop() {
		return errors.New("the last backup did not end in time")
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	var err error
	if s.file != nil {
		err = s.file.close(s.isDaemon && s.file.isAt(s.Path()))
	}
	if s.claim != nil {
		s.claim.Close()
	}
	s.file, s.refusal = nil, errClosed
	return err
}
