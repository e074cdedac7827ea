package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jmoiron/sqlx"
)

const (
	// lockPatience is how long a query waits for another connection's lock.
	lockPatience = 2 * time.Second
	mostReaders  = 6
)

// A file is an open store. The daemon gives the file a write-ahead log, and has connections for reading
// that hold up no writer. In any other process, readers is the writer's one connection.
type file struct {
	writer, readers *sqlx.DB
	stat            fs.FileInfo
	stamp           // as it was at the opening
	format          atomic.Int64
	dataVersion     atomic.Int64 // SQLite's mark of other connections' writes, as the writer last saw it
}

// openFile fails with [fs.ErrNotExist] or [ErrEmpty] unless the path holds a database.
func openFile(path string, patience time.Duration) (*file, error) {
	stat, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case stat.IsDir():
		return nil, errFolder
	case stat.Size() == 0:
		return nil, ErrEmpty
	case stat.Size()%smallestPage != 0: // SQLite would take a file of one byte for empty
		return nil, errCutShort
	}
	// No caller's context is used, since a caller's timeout must not count as a fault of the file.
	ctx := context.Background()
	db := connect(path, "rw", patience, 1)
	f := &file{writer: db, readers: db, stat: stat}
	format, err := formatOf(ctx, f.writer)
	if f.format.Store(int64(format)); err == nil && format == 0 {
		err = ErrEmpty
	}
	if err == nil {
		f.stamp, err = readStamp(ctx, f.writer)
	}
	if err == nil {
		_, err = f.othersHaveWritten(ctx)
	}
	if err != nil {
		f.close(false)
		return nil, withReason(err)
	}
	return f, nil
}

const smallestPage = 512

// errCutShort is damage that SQLite can miss, since it reads the missing end of a page as zeros.
var errCutShort = fmt.Errorf("%w (it ends in the middle of a page)", ErrCorrupt)

// withFile opens the store at a path for one use.
func withFile(path string, use func(*file) error) error {
	f, err := openFile(path, lockPatience)
	if err != nil {
		return err
	}
	return errors.Join(withReason(use(f)), f.close(false))
}

// check reads the whole file, and gives [ErrCorrupt] if the file is damaged.
func (f *file) check(ctx context.Context) error {
	var finding string
	var pageSize int64
	if err := f.readers.QueryRowContext(ctx, `SELECT * FROM pragma_integrity_check, pragma_page_size`).Scan(&finding, &pageSize); err != nil {
		return withReason(err)
	}
	if f.stat.Size()%pageSize != 0 {
		return errCutShort
	}
	if finding != "ok" {
		return fmt.Errorf("%w (%.100q)", ErrCorrupt, finding)
	}
	return nil
}

// isAt reports false once the file has been deleted, emptied or replaced.
func (f *file) isAt(path string) bool {
	now, err := os.Stat(path)
	return err == nil && os.SameFile(now, f.stat) && now.Size() > 0
}

func (f *file) isOlder() bool { return f.format.Load() < int64(len(migrations)) }

// othersHaveWritten reports whether another process has changed the file since the last call.
func (f *file) othersHaveWritten(ctx context.Context) (bool, error) {
	var version int64
	if err := f.writer.GetContext(ctx, &version, `PRAGMA data_version`); err != nil {
		return false, err
	}
	return f.dataVersion.Swap(version) != version, nil
}

// close may also end the write-ahead log. A store without the log is one file, which
// can be read on a full disk and in a read-only folder.
func (f *file) close(endLog bool) error {
	var err error
	if f.readers != f.writer {
		err = f.readers.Close()
	}
	if endLog {
		_, _ = f.writer.ExecContext(context.Background(), `PRAGMA busy_timeout = 0; PRAGMA journal_mode = delete`) // fails beside another process
	}
	return errors.Join(err, f.writer.Close())
}

// connect takes SQLite's mode "rw", for a file that must exist, or "rwc", to create the file.
func connect(path, mode string, patience time.Duration, connections int) *sqlx.DB {
	db, _ := sqlx.Open("sqlite", address(path, mode, // fails only for an unknown driver; the file is opened at the first query
		fmt.Sprintf("busy_timeout(%d)", patience.Milliseconds()),
		"synchronous(extra)",
		"wal_autocheckpoint(1)", // each change moves on to the file itself, so a lost log loses nothing
		"temp_store(memory)",    // a container may have no temporary folder
		"secure_delete(on)",     // a player's deleted data leaves no trace in the file
	))
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}

func address(path, mode string, pragmas ...string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	query := url.Values{"mode": {mode}, "_txlock": {"immediate"}, "_pragma": pragmas}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: query.Encode()}
	return address.String()
}

// logSuffixes name the files in which SQLite keeps unfinished writes. Those files
// must stay with their own store, because SQLite would apply them to any other.
var logSuffixes = []string{"-wal", "-shm", "-journal"}

// HasLog reports whether the store at a path has a log, without which the store's bytes may be incomplete.
func HasLog(path string) bool {
	return slices.ContainsFunc(logSuffixes, func(suffix string) bool { _, err := os.Stat(path + suffix); return err == nil })
}

// removeStore deletes a store's file and its logs. A file that is not there is no error.
func removeStore(path string) (failures error) {
	for _, suffix := range append([]string{""}, logSuffixes...) {
		if err := os.Remove(path + suffix); !errors.Is(err, fs.ErrNotExist) {
			failures = errors.Join(failures, err)
		}
	}
	return failures
}
