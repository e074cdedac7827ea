package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"

	"github.com/jmoiron/sqlx"
	sqlite3 "modernc.org/sqlite/lib"
)

// read calls ask in one read transaction. A missing store reads as empty, so then ask is
// not called. Writers wait for a read, so each read must be short.
func (s *Store) read(ctx context.Context, ask func(*sqlx.Tx) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.connect(false); err != nil || s.db == nil && s.inMemory == nil {
		return s.fail(err)
	}
	return s.noteFault(ctx, transact(ctx, cmp.Or(s.db, s.inMemory), &sql.TxOptions{ReadOnly: true}, ask))
}

// write makes a change in one transaction and syncs the file, or fails and changes nothing.
func (s *Store) write(ctx context.Context, change func(*sqlx.Tx) error) error {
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
	err := transact(ctx, s.db, nil, func(tx *sqlx.Tx) error {
		if err := change(tx); err != nil || s.Fault() == nil {
			return err
		}
		return tx.QueryRowContext(ctx, `SELECT total_changes() > 0`).Scan(&changedRow)
	})
	if err == nil && changedRow {
		s.fault.Store(nil)
	}
	if err == nil {
		s.signalWrite()
	}
	return s.noteFault(ctx, err)
}

// noteFault records an error as the store's fault, unless the error is the caller's own,
// such as a cancelled context or a change that is refused.
func (s *Store) noteFault(ctx context.Context, err error) error {
	if resultCode(err) == sqlite3.SQLITE_INTERRUPT {
		return cmp.Or(ctx.Err(), err)
	}
	if resultCode(err) != 0 || errors.Is(err, ErrCorrupt) {
		return s.fail(err)
	}
	return err
}

func transact(ctx context.Context, db *sqlx.DB, options *sql.TxOptions, use func(*sqlx.Tx) error) error {
	tx, err := db.BeginTxx(context.WithoutCancel(ctx), options) // on a cancel, database/sql drops the connection
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	if err := use(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// selectAll returns a query's rows. The columns are named as T's fields, in lower case.
func selectAll[T any](ctx context.Context, s *Store, query string, args ...any) (rows []T, err error) {
	err = s.read(ctx, func(tx *sqlx.Tx) error { return tx.SelectContext(ctx, &rows, query, args...) })
	return rows, err
}

// selectValue returns the one row of a query, or the zero T from a missing store.
func selectValue[T any](ctx context.Context, s *Store, query string, args ...any) (value T, err error) {
	err = s.read(ctx, func(tx *sqlx.Tx) error { return tx.GetContext(ctx, &value, query, args...) })
	return value, err
}

// asDate is SQL that turns a date's text, such as 2025-01-27, into a [puzzle.Date]. NULL gives zero.
func asDate(column string) string { return `ifnull(unixepoch(` + column + `) / 86400, 0) AS date` }

func executeEach(ctx context.Context, tx *sqlx.Tx, argument string, statements ...string) error {
	for _, text := range statements {
		if _, err := tx.ExecContext(ctx, text, argument); err != nil {
			return err
		}
	}
	return nil
}

func changedRows(ctx context.Context, tx *sqlx.Tx, statement string, args ...any) (int64, error) {
	result, err := tx.ExecContext(ctx, statement, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}
