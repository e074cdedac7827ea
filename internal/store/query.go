package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/jmoiron/sqlx"
	sqlite3 "modernc.org/sqlite/lib"
)

// use calls act with the store's file, which it opens, restores or creates if need be. It does not call act
// if there is no store and create is false. If act meets a lost or damaged file, act gets one more try.
func (s *Store) use(create bool, act func(*file) error) (err error) {
	for tried := false; ; {
		s.mu.RLock()
		f := s.file
		usable := f != nil && f.isAt(s.Path())
		if usable {
			err = withReason(act(f))
		}
		s.mu.RUnlock()
		if usable && (tried || err == nil || !isDamage(err) && f.isAt(s.Path())) {
			return err
		}
		tried = tried || usable
		switch err := s.reopen(f, create); {
		case errors.Is(err, errNoStore):
			return nil
		case err != nil:
			return err
		}
	}
}

// read calls ask in one read transaction. A missing store reads as empty, so then ask is not called.
func (s *Store) read(ctx context.Context, ask func(*sqlx.Tx) error) error {
	return s.noteFault(ctx, s.use(false, func(f *file) error {
		err := transact(ctx, f.readers, &sql.TxOptions{ReadOnly: true}, func(tx *sqlx.Tx) error {
			if err := s.setPatience(ctx, tx); err != nil {
				return err
			}
			return ask(tx)
		})
		if resultCode(err) == sqlite3.SQLITE_ERROR && f.isOlder() {
			return fmt.Errorf("the store %s %w", s.Path(), ErrOlderFormat)
		}
		return err
	}))
}

// write makes a change in one transaction and syncs the file, or fails and changes nothing.
// server names whose messages the change may show in, and may be noServer or everyServer.
func (s *Store) write(ctx context.Context, server string, change func(*sqlx.Tx) error) error {
	if s.readOnly {
		return nil
	}
	return s.noteFault(ctx, s.use(true, func(f *file) error {
		s.writing <- struct{}{}
		defer func() { <-s.writing }()
		if err := s.prepareWriter(context.WithoutCancel(ctx), f); err != nil {
			return s.fail(err)
		}
		var before, after int
		err := transact(ctx, f.writer, nil, func(tx *sqlx.Tx) error {
			if err := tx.GetContext(ctx, &before, `SELECT total_changes()`); err != nil {
				return err
			}
			if err := change(tx); err != nil {
				return err
			}
			if err := tx.GetContext(ctx, &after, `SELECT total_changes()`); err != nil || after == before || server == noServer {
				return err
			}
			return countChange.apply(ctx, tx)
		})
		if err == nil && after > before { // a write that changes no row succeeds even on a full disk
			s.fault.Store(nil)
			s.noteChange(server)
		}
		return err
	}))
}

// writeSafely is write for a change that somebody will be told of.
func (s *Store) writeSafely(ctx context.Context, server string, change func(*sqlx.Tx) error) error {
	return s.Safely(func() error { return s.write(ctx, server, change) })
}

func (s *Store) prepareWriter(ctx context.Context, f *file) error {
	if resultCode(s.Fault()) == sqlite3.SQLITE_READONLY { // a connection stays read-only after the fault is mended
		f.writer.SetMaxIdleConns(0)
		f.writer.SetMaxIdleConns(1)
	}
	err := s.setPatience(ctx, f.writer)
	if err == nil && f.isOlder() {
		err = s.upgrade(ctx, f)
	}
	if err == nil && s.isDaemon {
		_, err = f.writer.ExecContext(ctx, `PRAGMA journal_mode = wal`)
	}
	return err
}

func (s *Store) setPatience(ctx context.Context, connection sqlx.ExecerContext) error {
	_, err := connection.ExecContext(ctx, fmt.Sprint("PRAGMA busy_timeout = ", s.patience().Milliseconds()))
	return err
}

// A Change is a write that [Store.Apply] can make together with others.
type Change struct {
	server    string // as for Store.write
	statement string
	args      []any
}

func statement(server, text string, args ...any) Change { return Change{server, text, args} }

func (c Change) apply(ctx context.Context, tx *sqlx.Tx) error {
	_, err := tx.ExecContext(ctx, c.statement, c.args...)
	return err
}

// Apply makes the changes in one transaction, or fails and makes none.
func (s *Store) Apply(ctx context.Context, changes ...Change) error {
	server := noServer
	for _, c := range changes {
		if server == noServer {
			server = c.server
		} else if c.server != noServer && c.server != server {
			server = everyServer
		}
	}
	return s.write(ctx, server, func(tx *sqlx.Tx) error {
		for _, c := range changes {
			if err := c.apply(ctx, tx); err != nil {
				return err
			}
		}
		return nil
	})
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
