package backup

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"former/puzzle"
)

// A Backup is one file in the folder.
type Backup struct {
	Path string
	Made time.Time

	number int // counts up, so that the order of the backups does not depend on the clock
	format int // of the store
}

const (
	nameForm = "former-%06d-%16s-v%d.db"
	timeForm = "20060102T150405Z"
)

func (b Backup) name() string {
	return fmt.Sprintf(nameForm, b.number, b.Made.UTC().Format(timeForm), b.format)
}

// parseName reports false for a file that is not an automatic backup.
func parseName(name string) (b Backup, ok bool) {
	var made string
	_, _ = fmt.Sscanf(name, "former-%d-%16s-v%d.db", &b.number, &made, &b.format) // the comparison below finds any failure
	b.Made, _ = time.Parse(timeForm, made)
	return b, b.name() == name
}

// list returns the backups, newest first.
func (f *Folder) list() ([]Backup, error) {
	entries, err := os.ReadDir(f.dir)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil, nil
	}
	var backups []Backup
	for _, entry := range entries {
		if b, ok := parseName(entry.Name()); ok {
			b.Path = filepath.Join(f.dir, entry.Name())
			backups = append(backups, b)
		}
	}
	slices.SortFunc(backups, func(a, b Backup) int { return b.number - a.number })
	return backups, err
}

func (f *Folder) Newest() (Backup, bool) {
	if backups, _ := f.list(); len(backups) > 0 {
		return backups[0], true
	}
	return Backup{}, false
}

// Exist reports whether there are backups. A folder that cannot be read counts as
// having backups, so that a lost store does not start blank beside them.
func (f *Folder) Exist() bool {
	backups, err := f.list()
	return len(backups) > 0 || err != nil
}

// surplus returns the backups to delete, from a list that has the newest first. It keeps the
// last backup of each of the latest keepDays days that have any. Within those days it also keeps
// the three newest backups, and the last in each store format, so that an upgrade can be undone.
func surplus(backups []Backup, keepDays int) (surplus []Backup) {
	const alwaysKept = 3
	days := 0
	for i, b := range backups {
		lastOfDay := i == 0 || puzzle.DateAt(b.Made) != puzzle.DateAt(backups[i-1].Made)
		if lastOfDay {
			days++
		}
		if days > keepDays || i >= alwaysKept && !lastOfDay && b.format == backups[i-1].format {
			surplus = append(surplus, b)
		}
	}
	return surplus
}
