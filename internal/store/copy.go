package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/jmoiron/sqlx"
	"modernc.org/sqlite"
)

// temporaryPrefix begins the name of each file that is not yet whole, or will not be kept.
const temporaryPrefix = ".former-temporary-"

// A Copy is a checked store under a temporary name. Discard each Copy, also after Keep.
type Copy struct {
	Path   string
	Origin string // what was copied, in words for the operator

	format int
	stamp
}

func newCopy(folder, origin string) (*Copy, error) {
	return &Copy{Path: filepath.Join(folder, temporaryPrefix+rand.Text()), Origin: origin}, makeFolder(folder)
}

// CopyFile copies a store into a folder, as the store stood at one moment, whoever is
// writing to the store. It refuses a store that is empty, damaged, or from a newer release.
func CopyFile(ctx context.Context, path, folder string) (*Copy, error) {
	f, err := openFile(path, lockPatience)
	if err != nil {
		return nil, describe(path, err)
	}
	defer f.close(false)
	return checkedCopy(ctx, f.writer, path, folder)
}

// checkedCopy copies page for page, so that the check of the copy also finds any damage in the original.
func checkedCopy(ctx context.Context, db *sqlx.DB, origin, folder string) (*Copy, error) {
	return makeCopy(ctx, origin, folder, func(path string) error {
		connection, err := db.Conn(ctx)
		if err != nil {
			return err
		}
		defer connection.Close()
		return connection.Raw(func(driver any) error {
			pages, err := driver.(pageCopier).NewBackup(address(path, "rwc", "journal_mode(off)", "synchronous(off)")) // Keep syncs the file
			if err != nil {
				return err
			}
			const allPages = -1
			_, err = pages.Step(allPages)
			return cmp.Or(err, pages.Finish())
		})
	})
}

// A pageCopier is the driver's connection, whose type is not exported.
type pageCopier interface {
	NewBackup(to string) (*sqlite.Backup, error)
}

// CopyStream is [CopyFile] for the bytes of a store.
func CopyStream(ctx context.Context, r io.Reader, origin, folder string) (*Copy, error) {
	return makeCopy(ctx, origin, folder, func(path string) error {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err != nil {
			return err
		}
		_, err = io.Copy(file, r)
		return errors.Join(err, file.Close())
	})
}

// makeCopy has write fill a new file in a folder, and checks that file.
func makeCopy(ctx context.Context, origin, folder string, write func(path string) error) (*Copy, error) {
	c, err := newCopy(folder, origin)
	if err == nil {
		err = write(c.Path)
	}
	if err == nil {
		err = unmarkLog(c.Path)
	}
	if err == nil {
		err = withFile(c.Path, func(f *file) error {
			c.format, c.stamp = int(f.format.Load()), f.stamp
			return f.check(ctx)
		})
	}
	if err != nil {
		c.Discard()
		return nil, describe(origin, err)
	}
	return c, nil
}

// unmarkLog takes the mark of a write-ahead log out of a copy's header. SQLite reads a marked file only
// if it can make a log beside the file, which it cannot on a full disk or in a read-only folder.
func unmarkLog(path string) error {
	const offset, marked, unmarked = 18, "\x02\x02", "\x01\x01"
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	mark := make([]byte, len(marked))
	if _, _ = file.ReadAt(mark, offset); string(mark) == marked { // a file too short for a header fails its check
		_, err = file.WriteAt([]byte(unmarked), offset)
	}
	return errors.Join(err, file.Close())
}

// describe names the origin of a copy in the copy's failure.
func describe(origin string, err error) error {
	if err = withReason(err); isDamage(err) || errors.Is(err, ErrNewer) {
		return fmt.Errorf("%s %w", origin, err)
	}
	return fmt.Errorf("copying %s: %w", origin, err)
}

// Keep gives the copy its lasting name, in the same folder, once the copy is on disk.
func (c *Copy) Keep(path string) error {
	inheritOwner(c.Path)
	if err := syncFile(c.Path, os.O_RDWR); err != nil {
		return err
	}
	if err := os.Rename(c.Path, path); err != nil {
		return err
	}
	_ = syncFile(filepath.Dir(path), os.O_RDONLY) // some systems cannot sync a folder
	return nil
}

func syncFile(path string, access int) error {
	file, err := os.OpenFile(path, access, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// Discard deletes the copy, unless the copy has been kept.
func (c *Copy) Discard() { _ = removeStore(c.Path) }

// discardLeftovers deletes the temporary files that a killed process left in a folder.
func discardLeftovers(folder string) {
	entries, _ := os.ReadDir(folder) // a folder that cannot be read has nothing to delete
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), temporaryPrefix) {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
