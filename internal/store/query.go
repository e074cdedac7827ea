package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"former/puzzle"
)

// read answers a question from one snapshot. A missing store reads as empty,
// so then ask is not called. Writers wait for a read, so each read must be short.
func (s *Store) read(ctx context.Context, ask func(*sql.Tx) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.connect(false); err != nil || s.db == nil && s.inMemory == nil {
		return s.fail(err)
	}
	return s.judge(ctx, transact(ctx, cmp.Or(s.db, s.inMemory), &sql.TxOptions{ReadOnly: true}, ask))
}

// write makes a change whole and syncs it, or fails and changes nothing.
func (s *Store) write(ctx context.Context, change func(*sql.Tx) error) error {
	if s.readOnly {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.connect(true); err != nil {
		return s.fail(err)
	}
	// A write that changes no row succeeds even on a full disk, so only a changed row ends a fault.
	// After a fault the connection is new, so its count of changes is this write's.
	var changedRow bool
	err := transact(ctx, s.db, nil, func(tx *sql.Tx) error {
		if err := change(tx); err != nil || s.Fault() == nil {
			return err
		}
		return tx.QueryRowContext(ctx, `SELECT total_changes() > 0`).Scan(&changedRow)
	})
	if err == nil && changedRow {
		s.fault.Store(nil)
	}
	return s.judge(ctx, err)
}

// judge tells the store's own failures from those of the caller, such as a
// cancelled context or a change that is refused.
func (s *Store) judge(ctx context.Context, err error) error {
	if resultCode(err) == sqlite3.SQLITE_INTERRUPT {
		return cmp.Or(ctx.Err(), err)
	}
	if resultCode(err) != 0 || errors.Is(err, ErrCorrupt) {
		return s.fail(err)
	}
	return err
}

func transact(ctx context.Context, db *sql.DB, options *sql.TxOptions, use func(*sql.Tx) error) error {
	tx, err := db.BeginTx(context.WithoutCancel(ctx), options) // or database/sql would drop the connection
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	if err := use(tx); err != nil {
		return err
	}
	return tx.Commit()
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
