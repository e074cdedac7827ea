package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/jmoiron/sqlx"
	sqlite3 "modernc.org/sqlite/lib"

	"former/config"
	"former/puzzle"
)

// Backups are the folder of a store's backups. They are safe for several goroutines and processes.
type Backups struct {
	dir, dataDir string
	keepDays     int
	log          *slog.Logger

	identities sync.Map // by path, since reading an identity means opening the backup
}

// BackupsOf returns the configured folder, which need not exist yet.
func BackupsOf(cfg config.Config, log *slog.Logger) *Backups {
	return &Backups{dir: cmp.Or(cfg.Backup.Dir, filepath.Join(cfg.DataDir, "backups")), dataDir: cfg.DataDir, keepDays: cfg.Backup.Keep, log: log}
}

func (b *Backups) Dir() string { return b.dir }

// A Backup is one file in the folder.
type Backup struct {
	Path string
	Made time.Time

	number   int // counts up, so that the order of the backups does not depend on the clock
	format   int
	identity string // of the store that was copied
	unread   error  // why the identity is not known
}

const timeForm = "20060102T150405Z"

func (b Backup) name() string {
	return fmt.Sprintf("former-%06d-%s-v%d.db", b.number, b.Made.UTC().Format(timeForm), b.format)
}

// parseName reports false for a file that is not an automatic backup.
func parseName(name string) (b Backup, ok bool) {
	var made string
	_, _ = fmt.Sscanf(name, "former-%d-%16s-v%d.db", &b.number, &made, &b.format) // the comparison below finds any failure
	b.Made, _ = time.Parse(timeForm, made)
	return b, b.name() == name
}

// list returns the backups of every store, newest first.
func (b *Backups) list() (backups []Backup, err error) {
	entries, err := os.ReadDir(b.dir)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil, nil
	}
	for _, entry := range entries {
		if backup, ok := parseName(entry.Name()); ok {
			backup.Path = filepath.Join(b.dir, entry.Name())
			if backup.identity, backup.unread = b.identityOf(backup.Path); !errors.Is(backup.unread, fs.ErrNotExist) {
				backups = append(backups, backup)
			}
		}
	}
	slices.SortFunc(backups, func(a, b Backup) int { return b.number - a.number })
	return backups, err
}

func (b *Backups) identityOf(path string) (identity string, err error) {
	if known, ok := b.identities.Load(path); ok {
		return known.(string), nil
	}
	err = withFile(path, func(f *file) error {
		identity = f.identity
		b.identities.Store(path, identity)
		return nil
	})
	return identity, err
}

// add backs up the store in db, and deletes that store's old backups. On a full disk it
// makes room by deleting the store's oldest backups, but never the newest.
func (b *Backups) add(ctx context.Context, db *sqlx.DB, identity string) error {
	release, err := b.lock(ctx)
	defer release()
	all, listErr := b.list()
	if err := cmp.Or(err, listErr); err != nil {
		return err
	}
	discardLeftovers(b.dir)
	next := Backup{number: 1, Made: time.Now()}
	if len(all) > 0 {
		next.number = all[0].number + 1
	}
	own := slices.DeleteFunc(all, func(b Backup) bool { return !isDamage(b.unread) && (b.unread != nil || b.identity != identity) })

	c, err := checkedCopy(ctx, db, PathIn(b.dataDir), b.dir)
	for ; isDiskFull(err) && len(own) > 1; own = own[:len(own)-1] {
		oldest := own[len(own)-1]
		b.log.Warn("deleting the oldest backup, since its disk is full", "file", oldest.Path)
		if err = b.remove(oldest); err == nil {
			c, err = checkedCopy(ctx, db, PathIn(b.dataDir), b.dir)
		}
	}
	if err != nil {
		return err
	}
	defer c.Discard()
	if c.identity != identity {
		return fmt.Errorf("%s %w (another store has taken its place)", c.Origin, ErrCorrupt)
	}
	next.format = c.format
	if err := c.Keep(filepath.Join(b.dir, next.name())); err != nil {
		return err
	}
	for _, old := range surplus(append([]Backup{next}, own...), b.keepDays) {
		err = errors.Join(err, b.remove(old))
	}
	return err
}

func isDiskFull(err error) bool {
	return resultCode(err) == sqlite3.SQLITE_FULL || errors.Is(err, syscall.ENOSPC)
}

func (b *Backups) remove(backup Backup) error {
	b.identities.Delete(backup.Path)
	return removeStore(backup.Path)
}

// lock makes backing up and deleting from backups take turns, so that a new backup cannot keep a deleted player.
func (b *Backups) lock(ctx context.Context) (release func(), err error) {
	return Lock(ctx, b.dataDir, "backups")
}

// surplus returns the backups to delete, from a list that has the newest first. It keeps the last backup of each of the latest
// keepDays days that have any. Within those days it also keeps the last in each store format, so that an upgrade can be undone.
func surplus(backups []Backup, keepDays int) (surplus []Backup) {
	days := 0
	for i, b := range backups {
		lastOfDay := i == 0 || puzzle.DateAt(b.Made) != puzzle.DateAt(backups[i-1].Made)
		if lastOfDay {
			days++
		}
		if days > keepDays || !lastOfDay && b.format == backups[i-1].format {
			surplus = append(surplus, b)
		}
	}
	return surplus
}
