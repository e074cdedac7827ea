// Package backup keeps checked copies of the store in a folder. The folder is the
// only record of the backups: each file's name tells its order, time and format.
package backup

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"former/config"
	"former/internal/store"
)

const (
	// interval is how often the daemon looks for a change. Even if one try fails, a
	// change is backed up within an hour.
	interval = 25 * time.Minute
	// stopLimit is how long the last backup may delay a stop. Docker waits ten seconds.
	stopLimit = 5 * time.Second
	// coarsestFileTime is the coarsest resolution that a file system has for modification times.
	coarsestFileTime = 2 * time.Second
)

// A Folder holds the backups of one store. It is safe for several goroutines and processes.
type Folder struct {
	dir, dataDir string
	keepDays     int
	log          *slog.Logger

	outcome atomic.Pointer[Outcome]
}

// An Outcome is how this process's latest try at a backup ended.
type Outcome struct {
	Tried bool
	Err   error

	storeFile fs.FileInfo // the store's file as it was before the try, if the try succeeded
}

// In returns the configured folder, which need not exist yet.
func In(cfg config.Config, log *slog.Logger) *Folder {
	f := &Folder{dir: cfg.Backup.Dir, dataDir: cfg.DataDir, keepDays: cfg.Backup.Keep, log: log}
	if f.dir == "" {
		f.dir = filepath.Join(cfg.DataDir, "backups")
	}
	f.outcome.Store(&Outcome{})
	return f
}

func (f *Folder) Dir() string { return f.dir }

func (f *Folder) Outcome() Outcome { return *f.outcome.Load() }

// Run makes a backup now and at intervals until ctx ends, and calls tried after each try.
func (f *Folder) Run(ctx context.Context, tried func()) {
	store.DiscardLeftovers(f.dataDir)
	store.DiscardLeftovers(f.dir)
	for ctx.Err() == nil {
		f.Make(ctx)
		tried()
		select {
		case <-time.After(interval):
		case <-ctx.Done():
		}
	}
}

// MakeLast makes a last backup when the daemon stops, and gives up after stopLimit.
func (f *Folder) MakeLast() {
	ctx, cancel := context.WithTimeout(context.Background(), stopLimit)
	defer cancel()
	f.Make(ctx)
}

// Make backs the store up, unless the newest backup has the same content. It logs a failure.
func (f *Folder) Make(ctx context.Context) {
	if f.keepDays == 0 {
		return
	}
	storeFile, err := os.Stat(store.PathIn(f.dataDir))
	if errors.Is(err, fs.ErrNotExist) || err == nil && f.hasBackupOf(storeFile) {
		return
	}
	if err == nil && time.Since(storeFile.ModTime()) < coarsestFileTime {
		storeFile = nil // another write may follow without changing the file's time
	}
	if err = f.backUp(ctx); errors.Is(ctx.Err(), context.Canceled) {
		return
	} else if err != nil {
		f.log.Error("the backup failed", "folder", f.dir, "error", err)
		storeFile = nil
	}
	f.outcome.Store(&Outcome{Tried: true, Err: err, storeFile: storeFile})
}

// hasBackupOf reports whether the store's file is untouched since the last backup, and so needs no copying.
func (f *Folder) hasBackupOf(now fs.FileInfo) bool {
	before := f.Outcome().storeFile
	_, exists := f.Newest()
	return exists && before != nil && os.SameFile(before, now) && before.ModTime().Equal(now.ModTime())
}

func (f *Folder) backUp(ctx context.Context) error {
	release, err := f.lock(ctx)
	defer release()
	if err != nil {
		return err
	}
	backups, err := f.list()
	if err != nil {
		return err
	}
	// Writers wait for each step of this copy, so the copy is made on the store's own disk.
	snapshot, err := store.CopyFile(ctx, store.PathIn(f.dataDir), f.dataDir)
	if err != nil {
		return err
	}
	defer snapshot.Discard()
	next := Backup{number: 1, Made: time.Now()}
	if len(backups) > 0 {
		if sameContent(snapshot.Path, backups[0].Path) {
			return nil
		}
		next.number = backups[0].number + 1
	}
	if next, err = f.add(ctx, snapshot, next); err != nil {
		return err
	}
	f.log.Info("made a backup", "file", next.Path)
	for _, b := range surplus(append([]Backup{next}, backups...), f.keepDays) {
		err = errors.Join(err, os.Remove(b.Path))
	}
	return err
}

// add writes a snapshot into the folder, and checks the written file before giving it a backup's name.
func (f *Folder) add(ctx context.Context, snapshot *store.Copy, b Backup) (Backup, error) {
	file, err := os.Open(snapshot.Path)
	if err != nil {
		return b, err
	}
	defer file.Close()
	written, err := store.CopyStream(file, snapshot.Origin, f.dir)
	if err != nil {
		return b, err
	}
	defer written.Discard()
	if b.format, err = written.Check(ctx); err != nil {
		return b, err
	}
	b.Path = filepath.Join(f.dir, b.name())
	return b, written.Keep(b.Path)
}

// lock makes backing up and deleting from backups take turns, so that a new backup cannot keep a deleted player.
func (f *Folder) lock(ctx context.Context) (release func(), err error) {
	return store.Lock(ctx, f.dataDir, "backups")
}

// sameContent compares two stores past SQLite's header, whose counters differ between copies.
func sameContent(a, b string) bool {
	const headerSize = 100
	digest := func(path string) []byte {
		file, err := os.Open(path)
		if err != nil {
			return nil
		}
		defer file.Close()
		sum := sha256.New()
		if _, err := io.Copy(sum, io.NewSectionReader(file, headerSize, 1<<62)); err != nil {
			return nil
		}
		return sum.Sum(nil)
	}
	first := digest(a)
	return first != nil && bytes.Equal(first, digest(b))
}

// CopyNewest copies the newest backup that is not damaged into the store's folder.
func (f *Folder) CopyNewest(ctx context.Context) (*store.Copy, error) {
	backups, err := f.list()
	if err != nil {
		return nil, err
	}
	for _, b := range backups {
		c, err := CheckedCopy(ctx, b.Path, f.dataDir)
		if err == nil {
			c.Origin = fmt.Sprintf("the backup of %s (%s)", b.Made.Format(time.RFC3339), b.Path)
			return c, nil
		}
		if !isDamage(err) { // an older backup would lose scores that this backup still has
			return nil, err
		}
		f.log.Warn("passing over a damaged backup", "error", err)
	}
	return nil, fmt.Errorf("%w in %s", store.ErrNoSoundBackup, f.dir)
}

// CheckedCopy copies the store at a path into a folder, and checks the copy.
func CheckedCopy(ctx context.Context, path, folder string) (*store.Copy, error) {
	c, err := store.CopyFile(ctx, path, folder)
	if err != nil {
		return nil, err
	}
	if _, err := c.Check(ctx); err != nil {
		c.Discard()
		return nil, err
	}
	return c, nil
}

func isDamage(err error) bool {
	return errors.Is(err, store.ErrCorrupt) || errors.Is(err, store.ErrEmpty)
}

// ForgetPlayer deletes a player from every backup, and from each store that restoring has replaced.
func (f *Folder) ForgetPlayer(ctx context.Context, player string) error {
	return f.deleteFromEach(ctx, func(path string) error { return store.ForgetPlayerIn(ctx, path, player) })
}

// ForgetNames deletes the name of a server's player, or all the server's names if player is "", from the same files.
func (f *Folder) ForgetNames(ctx context.Context, server, player string) error {
	return f.deleteFromEach(ctx, func(path string) error { return store.ForgetNamesIn(ctx, path, server, player) })
}

func (f *Folder) deleteFromEach(ctx context.Context, deleteFrom func(path string) error) error {
	paths := store.Replaced(f.dataDir)
	if _, err := os.Stat(f.dataDir); errors.Is(err, fs.ErrNotExist) && !f.Exist() {
		return nil // nothing is stored, and taking the lock would create the data folder
	}
	release, err := f.lock(ctx)
	defer release()
	if err != nil {
		return err
	}
	backups, failures := f.list()
	for _, b := range backups {
		paths = append(paths, b.Path)
	}
	for _, path := range paths {
		switch err := deleteFrom(path); {
		case isDamage(err):
			f.log.Warn("cannot delete a player from a damaged file; delete the file", "file", path)
		case err != nil:
			failures = errors.Join(failures, fmt.Errorf("%s: %w", path, err))
		}
	}
	return failures
}
