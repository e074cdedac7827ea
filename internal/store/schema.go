package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"github.com/jmoiron/sqlx"
)

//go:embed migrations
var scripts embed.FS

// migrations[i] takes the store from format i to i+1. Never change a released migration.
// Add a new migration, and put a store in the new format in testdata.
var migrations = []string{script("1.sql"), script("2-*.sql"), script("3.sql"), script("4.sql"), script("5.sql")}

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

// largestChecked is the size, in bytes, up to which a store is checked for damage when it
// is opened. The check keeps writers out, and a longer check would make them time out.
// Damage in a larger store shows when the damaged part is read.
const largestChecked = 32 << 20

// A querier is a database or a transaction.
type querier interface {
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// inspect returns the format's version, 0 for an empty file, without writing.
func inspect(ctx context.Context, db querier) (version int, err error) {
	var id, tables int
	var integrity string
	err = db.QueryRowContext(ctx, `SELECT
		(SELECT * FROM pragma_user_version), (SELECT * FROM pragma_application_id),
		(SELECT count(*) FROM sqlite_schema),
		CASE WHEN (SELECT page_count * page_size FROM pragma_page_count, pragma_page_size) > ? THEN 'ok' ELSE (SELECT * FROM pragma_quick_check) END`,
		largestChecked,
	).Scan(&version, &id, &tables, &integrity)
	switch {
	case err != nil:
		return 0, err
	case version > len(migrations):
		return 0, fmt.Errorf("%w (its format is %d, and this release knows %d)", ErrNewer, version, len(migrations))
	case integrity != "ok":
		return 0, fmt.Errorf("%w (%q)", ErrCorrupt, integrity)
	case version < 0 || id != applicationID && (version > 0 || tables > 0):
		return 0, fmt.Errorf("%w (it is another program's database)", ErrCorrupt)
	}
	return version, nil
}

func migrate(ctx context.Context, db *sqlx.DB) error {
	return transact(ctx, db, nil, func(tx *sqlx.Tx) error {
		version, err := inspect(ctx, tx) // another process may have migrated the file first
		if err != nil || version == len(migrations) {
			return err
		}
		for _, migration := range migrations[version:] {
			if _, err := tx.ExecContext(ctx, migration); err != nil {
				return err
			}
		}
		_, err = tx.ExecContext(ctx, fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(migrations)))
		return err
	})
}
