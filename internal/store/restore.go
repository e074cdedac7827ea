package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/jmoiron/sqlx"

	"former/puzzle"
)

// reopen closes a file that may be lost or damaged, and opens the store again. A lost store is replaced by
// its newest sound backup. With no backup, a missing store is created or else gives errNoStore.
func (s *Store) reopen(doubted *file, create bool) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.file != doubted || s.refusal != nil {
		return s.refusal
	}
	ctx := context.Background()
	if doubted != nil {
		if s.isDaemon && s.makesBackups() && !doubted.isAt(s.Path()) {
			// A deleted file can be read until it is closed, and the backups may have been deleted with the file.
			_ = s.backups.add(ctx, doubted.writer, *s.identity.Load())
		}
		doubted.close(false)
		s.file = nil
	}
	err := s.open(ctx)
	if isLoss(err) && !s.readOnly && (create && isAbsence(err) || s.backups != nil && s.backups.hasAny(s.identity.Load())) {
		err = s.withClaim(func() error { return s.replace(ctx) })
		if errors.Is(err, ErrClaimed) && s.open(ctx) == nil { // the daemon has done the work instead
			err = nil
		}
	}
	switch {
	case err == nil:
		return nil
	case isAbsence(err) && !create:
		return errNoStore
	}
	fault := s.fail(err)
	if fault.refused {
		s.refusal = fault
	}
	return fault
}

// errAbsent means that the store's file is missing or empty.
var errAbsent = errors.New("is missing or empty")

func isAbsence(err error) bool { return errors.Is(err, errAbsent) }

func isLoss(err error) bool { return isAbsence(err) || errors.Is(err, ErrCorrupt) }

// open sets s.file, if the store is sound.
func (s *Store) open(ctx context.Context) error {
	// Only the daemon replaces a store while the daemon runs, so another file or identity is not the daemon's store.
	known, errOther := s.isDaemon && s.lastOpen != nil, fmt.Errorf("%w (another file has taken its place)", ErrCorrupt)
	if now, err := os.Stat(s.Path()); known && err == nil && now.Size() > 0 && !os.SameFile(now, s.lastOpen) {
		return errOther
	}
	var backups []Backup
	if s.makesBackups() {
		backups, _ = s.backups.list() // first, since another process may be changing the store and backing it up
	}
	f, err := openFile(s.Path(), s.patience())
	switch {
	case errors.Is(err, fs.ErrNotExist) || errors.Is(err, ErrEmpty):
		return errAbsent
	case err != nil:
		return err
	case known && f.Identity != *s.identity.Load():
		err = errOther
	default:
		s.identity.Store(&f.Identity)
		if s.lastOpen = f.stat; f.isBehind(backups) {
			err = errBehind
		} else if !s.readOnly {
			err = f.check(ctx)
		}
	}
	if err != nil {
		f.close(false)
		return err
	}
	if s.file = f; s.isDaemon {
		f.readers = connect(s.Path(), "rw", lockPatience, mostReaders)
	}
	return nil
}

// replace puts the newest sound backup in a lost store's place, or a new store if there is no
// backup. The caller holds the daemon's lock.
func (s *Store) replace(ctx context.Context) error {
	loss := s.open(ctx) // another process may have replaced the store before the lock was free
	if !isLoss(loss) {
		return loss
	}
	switch {
	case s.backups != nil && s.backups.hasAny(s.identity.Load()):
		c, err := s.backups.copyNewest(ctx, s.identity.Load())
		if err != nil {
			return fmt.Errorf("%s, and cannot be restored: %w", loss.Error(), err)
		}
		defer c.Discard()
		setAside, err := s.backups.install(ctx, c, c.Origin)
		if err != nil {
			return err
		}
		s.log.Warn("the store has been restored", "store", s.Path(), "cause", loss, "from", c.Origin, "set_aside", setAside)
	case !isAbsence(loss):
		return loss
	default:
		if err := s.create(ctx); err != nil {
			return err
		}
		if s.lastOpen == nil {
			return s.open(ctx)
		}
		s.log.Error("the store was lost and has no backup, so a new store begins", "store", s.Path())
	}
	s.lastOpen = nil
	s.restores.Add(1)
	s.noteChange(everyServer)
	return s.open(ctx)
}

func (s *Store) create(ctx context.Context) error {
	c, err := newCopy(s.dir, "a new store")
	if err != nil {
		return err
	}
	defer c.Discard()
	db := connect(c.Path, "rwc", lockPatience, 1)
	if err := errors.Join(migrate(ctx, db, newIdentity()), db.Close()); err != nil {
		return err
	}
	if _, err := setAside(s.dir); err != nil {
		return err
	}
	return c.Keep(s.Path())
}

// Restore puts a checked copy, which lies in the store's folder, in the store's place. It
// returns the new name of the store that was there, or "" if there was none.
func (b *Backups) Restore(ctx context.Context, c *Copy) (setAside string, err error) {
	err = (&Store{dir: b.dataDir}).withClaim(func() error {
		setAside, err = b.install(ctx, c, "")
		return err
	})
	if errors.Is(err, ErrClaimed) {
		return "", fmt.Errorf("a daemon is using %s: stop `former run` first", b.dataDir)
	}
	return setAside, err
}

// install puts c in the store's place, with from as its RestoredFromNote. The caller holds the daemon's lock.
func (b *Backups) install(ctx context.Context, c *Copy, from string) (string, error) {
	// The restored store takes over its backups, also those that are newer than c.
	backups, _ := b.list()
	if first := earliest(backups); (Backup{stamp: c.stamp}).isOf(first) {
		c.Identity = first
	}
	for _, backup := range backups {
		if backup.isOf(c.Identity) {
			c.Changes = max(c.Changes, backup.Changes)
		}
	}
	forgotten := forgottenIn(ctx, append(pathsOf(backups), PathIn(b.dataDir))...)
	err := editFile(ctx, c.Path, func(ctx context.Context, tx *sqlx.Tx, format int) error {
		_, err := tx.ExecContext(ctx, `REPLACE INTO notes VALUES (?, ?), (?, ?), (?, ?), (?, ?); DELETE FROM notes WHERE value = ''`,
			RestoredOnNote, puzzle.Today().String(), RestoredFromNote, from, identityNote, c.Identity, changesNote, c.Changes)
		if err == nil && format >= firstWithNames {
			err = doubtSentTexts(ctx, tx)
		}
		if err != nil {
			return err
		}
		return forgotten.applyTo(ctx, tx, format)
	})
	if err != nil {
		return "", err
	}
	path, err := setAside(b.dataDir)
	if err != nil {
		return "", err
	}
	return path, c.Keep(PathIn(b.dataDir))
}

// A fileEdit changes a store of any format.
type fileEdit func(ctx context.Context, tx *sqlx.Tx, format int) error

// editFile changes the store at a path in one transaction, and does not upgrade that store.
func editFile(ctx context.Context, path string, edit fileEdit) error {
	return withFile(path, func(f *file) error {
		if err := f.check(ctx); err != nil {
			return err
		}
		return transact(ctx, f.writer, nil, func(tx *sqlx.Tx) error { return edit(ctx, tx, int(f.format.Load())) })
	})
}
