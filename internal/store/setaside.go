package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	setAsideSuffix  = ".replaced-"
	preciseTimeForm = "20060102T150405.000Z"
)

// setAside frees the store's name in dir. It returns the new name of the file that was there, or
// "" if that file was missing or empty.
func setAside(dir string) (path string, err error) {
	if old, err := os.Stat(PathIn(dir)); err == nil && old.Size() > 0 {
		path = PathIn(dir) + setAsideSuffix + time.Now().UTC().Format(preciseTimeForm)
		if err := os.Rename(PathIn(dir), path); err != nil {
			return "", err
		}
		for _, suffix := range logSuffixes {
			_ = os.Rename(PathIn(dir)+suffix, path+suffix) // there is seldom a log
		}
	}
	return path, removeStore(PathIn(dir))
}

// setAsideStores returns the paths of the stores that have been set aside in dir, each with the time when that happened.
func setAsideStores(dir string) map[string]time.Time {
	stores := map[string]time.Time{}
	entries, _ := os.ReadDir(dir) // a folder that cannot be read has no store either
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if i := slices.IndexFunc(logSuffixes, func(suffix string) bool { return strings.HasSuffix(path, suffix) }); i >= 0 {
			path = strings.TrimSuffix(path, logSuffixes[i])
		}
		if when, err := time.Parse(preciseTimeForm, strings.TrimPrefix(path, PathIn(dir)+setAsideSuffix)); err == nil {
			stores[path] = when
		}
	}
	return stores
}

// ExpireSetAside deletes the stores that were set aside longer ago than backups are kept, and at least a day ago.
func (s *Store) ExpireSetAside(now time.Time) (err error) {
	for path, when := range setAsideStores(s.dir) {
		if s.backups != nil && when.AddDate(0, 0, max(s.backups.keepDays, 1)).Before(now) {
			err = errors.Join(err, removeStore(path))
		}
	}
	return err
}
