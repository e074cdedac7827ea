package store

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/jmoiron/sqlx"
)

//go:embed migrations
var scripts embed.FS

// migrations[i] takes the store from format i to i+1. Never change a released migration.
// Add a new migration, and put a store in the new format in testdata.
var migrations = []string{script("1.sql"), script("2-*.sql"), script("3.sql"), script("4.sql"), script("5.sql"), script("6.sql"), script("7.sql")}

func script(pattern string) string {
	var all strings.Builder
	paths, _ := fs.Glob(scripts, "migrations/"+pattern) // the files are compiled in
	for _, path := range paths {
		text, _ := scripts.ReadFile(path)
		all.Write(text)
	}
	return all.String()
}

// applicationID is "FRMR", and tells our file from any other database.
const applicationID = 0x46524d52

// formatOf returns a store's format, or 0 for an empty database.
func formatOf(ctx context.Context, db sqlx.QueryerContext) (format int, err error) {
	var id, tables int
	err = db.QueryRowxContext(ctx, `SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version, pragma_application_id`).Scan(&format, &id, &tables)
	switch {
	case err != nil:
		return 0, err
	case format < 0 || id != applicationID && (format > 0 || tables > 0):
		return 0, fmt.Errorf("%w (it is another program's database)", ErrCorrupt)
	case format > len(migrations):
		return 0, fmt.Errorf("%w (its format is %d, and this release knows %d)", ErrNewer, format, len(migrations))
	}
	return format, nil
}

// HasOlderFormat reports whether the store has yet to be upgraded. Such a store is read as far as its tables allow.
func (s *Store) HasOlderFormat() bool {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.file != nil && s.file.isOlder()
}

// upgrade backs a store up and gives it the current format. Only the holder of the
// daemon's lock may do so, since an older daemon cannot use a newer format.
func (s *Store) upgrade(ctx context.Context, f *file) error {
	claimErr := s.withClaim(func() error {
		if s.makesBackups() {
			if err := s.backups.add(ctx, f.readers, *s.identity.Load()); err != nil {
				return fmt.Errorf("cannot be upgraded, since its backup failed: %s", err.Error()) // not wrapped, since the backup's fault is not the store's
			}
		}
		if err := migrate(ctx, f.writer, upgradedPrefix+newIdentity()); err != nil {
			return err
		}
		_, _ = f.writer.ExecContext(ctx, `VACUUM`) // only frees the room of the old tables
		return nil
	})
	// A daemon that has just started may have done the work instead.
	format, err := formatOf(ctx, f.writer)
	stamp, stampErr := readStamp(ctx, f.writer)
	if err := cmp.Or(err, stampErr); err != nil {
		return err
	}
	s.identity.Store(&stamp.Identity)
	switch f.format.Store(int64(format)); {
	case !f.isOlder():
		return nil
	case errors.Is(claimErr, ErrClaimed):
		return ErrOlderDaemon
	}
	return claimErr
}

// migrate also gives the store an identity, unless the store has one.
func migrate(ctx context.Context, db *sqlx.DB, identity string) error {
	return transact(ctx, db, nil, func(tx *sqlx.Tx) error {
		format, err := formatOf(ctx, tx)
		if err != nil {
			return err
		}
		for _, migration := range migrations[format:] {
			if _, err := tx.ExecContext(ctx, migration); err != nil {
				return err
			}
		}
		_, err = tx.ExecContext(ctx, fmt.Sprintf("INSERT OR IGNORE INTO notes VALUES (?, ?); PRAGMA application_id = %d; PRAGMA user_version = %d",
			applicationID, len(migrations)), identityNote, identity)
		return err
	})
}
