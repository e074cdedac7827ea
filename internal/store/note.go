package store

import (
	"context"
	"database/sql"
)

// Note returns a small fact that must outlive a restart, or "".
func (s *Store) Note(ctx context.Context, name string) (string, error) {
	return s.notes.get(ctx, s, name)
}

// SaveNote replaces a note.
func (s *Store) SaveNote(ctx context.Context, name, value string) error {
	_, err := s.notes.put(ctx, s, name, value)
	return err
}

func readNote(ctx context.Context, db querier, name string) (value string, err error) {
	err = db.QueryRowContext(ctx, `SELECT value FROM notes WHERE name = ?`, name).Scan(&value)
	return value, err
}

func writeNote(ctx context.Context, tx *sql.Tx, name, value string) error {
	_, err := tx.ExecContext(ctx, `REPLACE INTO notes VALUES (?, ?)`, name, value)
	return err
}
