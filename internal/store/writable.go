package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Writable returns the reason, if any, why a write would fail. It leaves
// nothing behind.
func (s *Store) Writable() error {
	if file, err := os.OpenFile(s.Path(), os.O_RDWR, 0); err == nil {
		file.Close()
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	dir := s.dir // or the nearest folder in which it would be made
	for _, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) && dir != filepath.Dir(dir); _, err = os.Stat(dir) {
		dir = filepath.Dir(dir)
	}
	probe, err := os.CreateTemp(dir, ".former-probe")
	if err != nil {
		return err
	}
	defer os.Remove(probe.Name())
	_, err = probe.Write(make([]byte, 64<<10))
	return errors.Join(err, probe.Close())
}
