package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"former/puzzle"
)

const (
	// RestoredOnNote names the note with the date of the restore. A message of that date may lack its record.
	RestoredOnNote = "restored on"
	// RestoredFromNote names the note with a restored store's origin, kept until the admin has been told.
	RestoredFromNote = "restored from"
)

const replacedSuffix = ".replaced-"

// Restore puts a checked copy, which lies in dir, in the store's place. It returns
// the new name of the store that was there, or "" if there was none.
func Restore(ctx context.Context, dir string, c *Copy) (replaced string, err error) {
	s := &Store{dir: dir}
	err = s.withClaim(func() error {
		replaced, err = s.install(ctx, c, "")
		return err
	})
	if errors.Is(err, ErrClaimed) {
		return "", fmt.Errorf("a daemon is using %s: stop `former run` first", dir)
	}
	return replaced, err
}

// Replaced returns the paths of the stores that restoring has put aside in dir.
func Replaced(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir) // a folder that cannot be read has no store either
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if strings.HasPrefix(path, PathIn(dir)+replacedSuffix) && !strings.HasSuffix(path, journalSuffix) {
			paths = append(paths, path)
		}
	}
	return paths
}

// journalSuffix names SQLite's record of an unfinished write. A journal must stay
// with its own file, because SQLite would apply the journal to any other.
const journalSuffix = "-journal"

// install puts c in the store's place, with from as its RestoredFromNote. The caller holds the daemon's lock.
func (s *Store) install(ctx context.Context, c *Copy, from string) (replaced string, err error) {
	db := openFile(c.Path, "rw")
	_, err = db.ExecContext(ctx, `REPLACE INTO notes VALUES (?, ?), (?, ?); DELETE FROM notes WHERE value = ''`,
		RestoredOnNote, puzzle.Today().String(), RestoredFromNote, from)
	if err := errors.Join(err, db.Close()); err != nil {
		return "", err
	}
	if old, err := os.Stat(s.Path()); err == nil && old.Size() > 0 {
		replaced = s.Path() + replacedSuffix + time.Now().UTC().Format("20060102T150405.000Z")
		if err := os.Rename(s.Path(), replaced); err != nil {
			return "", err
		}
		_ = os.Rename(s.Path()+journalSuffix, replaced+journalSuffix) // there is seldom a journal
	}
	if err := os.Remove(s.Path() + journalSuffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return replaced, err
	}
	return replaced, c.Keep(s.Path())
}

func (s *Store) hasBackups() bool { return s.backups != nil && s.backups.Exist() }

func (s *Store) restoreNewest(ctx context.Context) error {
	c, err := s.backups.CopyNewest(ctx)
	if err != nil {
		return err
	}
	defer c.Discard()
	return s.replaceLost(ctx, c)
}

func (s *Store) replaceLost(ctx context.Context, c *Copy) error {
	if _, err := s.install(ctx, c, c.Origin); err != nil {
		return err
	}
	s.log.Warn("the store was missing or empty, and has been restored", "from", c.Origin, "store", s.Path())
	return nil
}

// noticeLoss lets go of a file that has been deleted, emptied or replaced while it
// was open. A deleted file is first saved, since it is newer than any backup.
func (s *Store) noticeLoss() error {
	if s.db == nil {
		return nil
	}
	switch file, err := os.Stat(s.Path()); {
	case errors.Is(err, fs.ErrNotExist) && !s.readOnly:
		if err := s.withClaim(s.restoreOpenFile); err != nil && !errors.Is(err, ErrCorrupt) && !errors.Is(err, ErrEmpty) {
			return err
		}
		s.disconnect()
	case err == nil && (file.Size() == 0 || !os.SameFile(file, s.file)):
		s.disconnect()
	}
	return nil
}

func (s *Store) restoreOpenFile() error {
	ctx := context.Background()
	c, err := s.copyDeletedFile(ctx)
	if err != nil {
		return err
	}
	defer c.Discard()
	if _, err := c.Check(ctx); err != nil {
		return err
	}
	return s.replaceLost(ctx, c)
}

// copyDeletedFile lends the store's name to an empty file meanwhile. SQLite opens any leftover
// journal before it reads, and fails at that if no file has the store's name.
func (s *Store) copyDeletedFile(ctx context.Context) (*Copy, error) {
	if empty, err := os.OpenFile(s.Path(), os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		empty.Close()
		defer os.Remove(s.Path())
	}
	return copyDatabase(ctx, s.db, "the deleted file, which was still open", s.dir)
}
