package store

import (
	"context"
	"database/sql"
)

// Notes returns the small facts that must outlive a restart, by name.
func (s *Store) Notes(ctx context.Context) (map[string]string, error) {
	notes := map[string]string{}
	err := s.read(ctx, func(tx *sql.Tx) error {
		return eachRow(ctx, tx, func(row *sql.Rows) error {
			var name, value string
			err := row.Scan(&name, &value)
			notes[name] = value
			return err
		}, `SELECT name, value FROM notes`)
	})
	return notes, err
}

// SaveNotes replaces the given notes, and deletes those given as "".
func (s *Store) SaveNotes(ctx context.Context, notes map[string]string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		for name, value := range notes {
			if _, err := tx.ExecContext(ctx, `REPLACE INTO notes VALUES (?, ?)`, name, value); err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, `DELETE FROM notes WHERE value = ''`)
		return err
	})
}
