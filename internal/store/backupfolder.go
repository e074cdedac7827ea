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
	"syscall"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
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

	stamps *lru.Cache[fileVersion, stamp] // since reading a stamp means opening the backup
}

// BackupsOf returns the configured folder, which need not exist yet.
func BackupsOf(cfg config.Config, log *slog.Logger) *Backups {
	stamps, _ := lru.New[fileVersion, stamp](1024) // fails only for a size below 1
	return &Backups{stamps: stamps, dir: cmp.Or(cfg.Backup.Dir, filepath.Join(cfg.DataDir, "backups")), dataDir: cfg.DataDir, keepDays: cfg.Backup.Keep, log: log}
}

func (b *Backups) Dir() string { return b.dir }

// A Backup is one file in the folder.
type Backup struct {
	Path string
	Made time.Time

	number int // counts up, so that the order of the backups does not depend on the clock
	format int
	stamp
	unread error // why the stamp is not known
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
			if backup.stamp, backup.unread = b.stampOf(backup.Path); !errors.Is(backup.unread, fs.ErrNotExist) {
				backups = append(backups, backup)
			}
		}
	}
	slices.SortFunc(backups, func(a, b Backup) int { return b.number - a.number })
	return backups, err
}

type fileVersion struct {
	path           string
	size, modified int64
}

func (b *Backups) stampOf(path string) (stamp, error) {
	stat, err := os.Stat(path)
	if err != nil {
		return stamp{}, err
	}
	version := fileVersion{path, stat.Size(), stat.ModTime().UnixNano()}
	s, known := b.stamps.Get(version)
	if !known {
		if err = withFile(path, func(f *file) error { s = f.stamp; return nil }); err == nil {
			b.stamps.Add(version, s)
		}
	}
	return s, err
}

func pathsOf(backups []Backup) (paths []string) {
	for _, b := range backups {
		paths = append(paths, b.Path)
	}
	return paths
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
	own := slices.DeleteFunc(slices.Clone(all), func(b Backup) bool { return !b.isOf(identity) })

	c, err := checkedCopy(ctx, db, PathIn(b.dataDir), b.dir)
	for ; isDiskFull(err) && len(own) > 1; own = own[:len(own)-1] {
		oldest := own[len(own)-1]
		b.log.Warn("deleting the oldest backup, since its disk is full", "file", oldest.Path)
		if err = removeStore(oldest.Path); err == nil {
			c, err = checkedCopy(ctx, db, PathIn(b.dataDir), b.dir)
		}
	}
	if err != nil {
		return err
	}
	defer c.Discard()
	switch {
	case c.Identity != identity:
		return fmt.Errorf("%s %w (another store has taken its place)", c.Origin, ErrCorrupt)
	case c.isBehind(own):
		return errBehind
	}
	next.format, next.stamp = c.format, c.stamp
	next.Path = filepath.Join(b.dir, next.name())
	if err := c.Keep(next.Path); err != nil {
		return err
	}
	return b.tidy(ctx, next, all)
}

// tidy follows a new backup. It deletes the store's surplus backups, among which the damaged count. It
// also repeats each forget in the backups that have missed that forget, as on a disk that was away.
func (b *Backups) tidy(ctx context.Context, newest Backup, older []Backup) (err error) {
	own := slices.DeleteFunc(slices.Clone(older), func(b Backup) bool { return !b.isOf(newest.Identity) && !isDamage(b.unread) })
	for _, old := range surplus(append([]Backup{newest}, own...), b.keepDays) {
		err = errors.Join(err, removeStore(old.Path))
	}
	for _, old := range older {
		if old.unread == nil && old.LastForget < newest.LastForget {
			_ = editFile(ctx, old.Path, forgottenIn(ctx, newest.Path).applyTo) // the next backup tries again
		}
	}
	return err
}

func isDiskFull(err error) bool {
	return resultCode(err) == sqlite3.SQLITE_FULL || errors.Is(err, syscall.ENOSPC)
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
