package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// temporaryPrefix begins the name of each file that is not yet whole, or will not be kept.
const temporaryPrefix = ".former-temporary-"

// A Copy is a store under a temporary name. Discard each Copy, also after Keep.
type Copy struct {
	Path   string
	Origin string // what was copied, in words for the operator
}

func newCopy(folder, origin string) (*Copy, error) {
	return &Copy{Path: filepath.Join(folder, temporaryPrefix+rand.Text()), Origin: origin}, makeFolder(folder)
}

// CopyFile copies a store into a folder, as the store stood at one moment,
// whoever is writing to the store.
func CopyFile(ctx context.Context, path, folder string) (*Copy, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, err
	}
	db := openFile(path, "rw")
	defer db.Close()
	return copyDatabase(ctx, db, path, folder)
}

func copyDatabase(ctx context.Context, db *sqlx.DB, origin, folder string) (*Copy, error) {
	c, err := newCopy(folder, origin)
	if err != nil {
		return nil, err
	}
	// Writers wait for each step of the copy, so no step waits for the disk. Keep syncs the file.
	to := address(c.Path, "rwc", []string{"journal_mode(off)", "synchronous(off)"})
	if err := copyPages(ctx, db, func(from pageCopier) (*sqlite.Backup, error) { return from.NewBackup(to) }); err != nil {
		c.Discard()
		if err = withReason(err); errors.Is(err, ErrCorrupt) {
			return nil, fmt.Errorf("%s %w", origin, err)
		}
		return nil, fmt.Errorf("copying %s into %s: %w", origin, folder, err)
	}
	return c, nil
}

// CopyStream saves the bytes of a store in a folder.
func CopyStream(r io.Reader, origin, folder string) (*Copy, error) {
	c, err := newCopy(folder, origin)
	if err != nil {
		return nil, err
	}
	file, err := os.OpenFile(c.Path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return nil, err
	}
	_, err = io.Copy(file, r)
	if err := errors.Join(err, file.Close()); err != nil {
		c.Discard()
		return nil, err
	}
	return c, nil
}

// Check reads the whole copy, and returns its format. Check refuses a copy that
// is empty, damaged, or from a newer release.
func (c *Copy) Check(ctx context.Context) (format int, err error) {
	db := openFile(c.Path, "rw")
	defer db.Close()
	if format, err = inspect(ctx, db); err == nil && format == 0 {
		err = ErrEmpty
	}
	if err == nil {
		err = c.checkContent(ctx, db)
	}
	switch err = withReason(err); {
	case errors.Is(err, ErrCorrupt) || errors.Is(err, ErrEmpty) || errors.Is(err, ErrNewer):
		return 0, fmt.Errorf("%s %w", c.Origin, err)
	case err != nil:
		return 0, fmt.Errorf("checking %s: %w", c.Origin, err)
	}
	return format, nil
}

func (c *Copy) checkContent(ctx context.Context, db *sqlx.DB) error {
	file, err := os.Stat(c.Path)
	if err != nil {
		return err
	}
	return transact(ctx, db, &sql.TxOptions{ReadOnly: true}, func(tx *sqlx.Tx) error {
		var integrity string
		var size int64
		err := tx.QueryRowContext(ctx, `SELECT (SELECT * FROM pragma_integrity_check), page_count * page_size FROM pragma_page_count, pragma_page_size`).Scan(&integrity, &size)
		switch {
		case err != nil:
			return err
		case integrity != "ok":
			return fmt.Errorf("%w (%q)", ErrCorrupt, integrity)
		case file.Size() < size: // SQLite reads the missing end of a page as zeros
			return fmt.Errorf("%w (it is cut short)", ErrCorrupt)
		}
		_, err = readPuzzles(ctx, tx, `puzzles`)
		return err
	})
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
func (c *Copy) Discard() { _ = os.Remove(c.Path) }

// DiscardLeftovers deletes the temporary files that a killed process left in a folder.
func DiscardLeftovers(folder string) {
	entries, _ := os.ReadDir(folder) // a folder that cannot be read has nothing to delete
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), temporaryPrefix) {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

// copyPages runs SQLite's online backup in short steps, between which other
// connections may write. A write makes SQLite start again, so the step then
// doubles: even beside a busy writer, the copy ends after a few tries.
func copyPages(ctx context.Context, db *sqlx.DB, begin func(pageCopier) (*sqlite.Backup, error)) error {
	const (
		firstStep   = 256 // pages, which is 1 MiB
		pause       = 2 * time.Millisecond
		mostRefused = 5 // how many two-second waits for a writer's lock may time out
	)
	connection, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer connection.Close()
	return connection.Raw(func(driver any) error {
		pages, err := begin(driver.(pageCopier))
		if err != nil {
			return err
		}
		step, copied, refused := int32(firstStep), 0, 0
		for ; ctx.Err() == nil; time.Sleep(pause) {
			more, err := pages.Step(step)
			if resultCode(err) == sqlite3.SQLITE_BUSY && refused < mostRefused {
				refused++
				continue
			}
			if err != nil || !more {
				return cmp.Or(err, pages.Finish())
			}
			before := copied
			if copied = pages.PageCount() - pages.Remaining(); copied < before+int(step) && step < math.MaxInt32/2 {
				step *= 2
			}
		}
		return cmp.Or(ctx.Err(), pages.Finish())
	})
}

// A pageCopier is the driver's connection, whose type is not exported.
type pageCopier interface {
	NewBackup(to string) (*sqlite.Backup, error)
	NewRestore(from string) (*sqlite.Backup, error)
}
