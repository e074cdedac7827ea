package store

import (
	"context"
	"database/sql"
	"time"

	"former/puzzle"
)

// read answers a question from one snapshot. A missing store reads as empty,
// so then ask is not called.
func (s *Store) read(ctx context.Context, ask func(*sql.Tx) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.connect(ctx, false); err != nil || s.db == nil {
		return s.explain(err)
	}
	return s.explain(transact(ctx, s.db, ask))
}

// write makes a change whole and syncs it, or fails and changes nothing.
func (s *Store) write(ctx context.Context, change func(*sql.Tx) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.connect(ctx, true); err != nil {
		return s.explain(err)
	}
	return s.explain(transact(ctx, s.db, change))
}

// eachRow runs a query, and calls scan for each of its rows.
func eachRow(ctx context.Context, tx *sql.Tx, scan func(*sql.Rows) error, query string, args ...any) error {
	rows, err := tx.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// dateColumn scans a date that is stored as 2025-01-27. NULL is no date.
type dateColumn struct{ date *puzzle.Date }

func (c dateColumn) Scan(value any) error {
	if value == nil {
		*c.date = 0
		return nil
	}
	text, _ := value.(string)
	t, err := time.Parse(time.DateOnly, text)
	if err == nil {
		*c.date = puzzle.NewDate(t.Date())
	}
	return err
}
