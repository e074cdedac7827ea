package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/jmoiron/sqlx"

	"former/internal/league"
	"former/puzzle"
)

// A Request is an interaction or a message that changes a server's league. The
// change is made once, however often the request is delivered.
type Request struct {
	ID     string
	Server string
	Player string // who sent it
	Name   string // the sender's name in the server, or ""
	Sent   time.Time
}

// An Entry is a try as it was reported. The store sets Helped.
type Entry struct {
	league.Try
	Source string    // the interaction or message that holds the number
	Sent   time.Time // when the number was written

	unhelped bool // the try gets no help mark, whatever the player was shown
}

// once makes a change, unless its request has been handled.
func (s *Store) once(ctx context.Context, r Request, change func(*sqlx.Tx) error) error {
	return s.writeSafely(ctx, r.Server, func(tx *sqlx.Tx) error {
		added, err := changedRows(ctx, tx, `INSERT OR IGNORE INTO handled (id, date) VALUES (?, ?)`, r.ID, puzzle.DateAt(r.Sent).String())
		if err != nil || added == 0 {
			return err
		}
		if err := change(tx); err != nil {
			return err
		}
		return PlayerSeen(r.Server, r.Player, r.Name).apply(ctx, tx)
	})
}

// AddTry adds to the player's tries.
func (s *Store) AddTry(ctx context.Context, r Request, e Entry) error {
	return s.once(ctx, r, func(tx *sqlx.Tx) error { return putTry(ctx, tx, r.Server, e) })
}

// ReplaceTries makes e the player's only try for its date.
func (s *Store) ReplaceTries(ctx context.Context, r Request, e Entry) error {
	return s.once(ctx, r, func(tx *sqlx.Tx) error {
		sent, err := didAsWellUnhelped(ctx, tx, r.Server, e)
		if err != nil {
			return err
		} else if sent.Valid { // with the earlier time, the try stays unmarked if it is moved to another date and back
			e.unhelped, e.Sent = true, time.UnixMilli(sent.Int64)
		}
		if _, err := deleteTries(ctx, tx, r.Server, e.Player, e.Date); err != nil {
			return err
		}
		return putTry(ctx, tx, r.Server, e)
	})
}

// ChangeTry puts e in the place of the try from the same source, if that try is still there.
func (s *Store) ChangeTry(ctx context.Context, server string, e Entry) (found bool, err error) {
	err = s.writeSafely(ctx, server, func(tx *sqlx.Tx) (err error) {
		if found, err = deleteSource(ctx, tx, server, e); err != nil || !found {
			return err
		}
		return putTry(ctx, tx, server, e)
	})
	return found, err
}

// didAsWellUnhelped returns when the player first sent a try for e's date that counts, had no help, and is no
// longer than e, or null if there is no such try. A correction to e then owes nothing to any help that came in between.
func didAsWellUnhelped(ctx context.Context, tx *sqlx.Tx, server string, e Entry) (sent sql.NullInt64, err error) {
	err = tx.GetContext(ctx, &sent, `SELECT min(sent) FROM tries WHERE server = ?1 AND date = ?2 AND player = ?3 AND NOT helped
		AND moves <= ?4 AND `+isPossible, server, e.Date.String(), e.Player, e.Moves)
	return sent, err
}

// putTry inserts a try, and replaces any try from the same source,
// and gives [league.ErrTooManyTries] for a try past the player's limit for the date.
func putTry(ctx context.Context, tx *sqlx.Tx, server string, e Entry) error {
	if _, err := deleteSource(ctx, tx, server, e); err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `INSERT OR IGNORE INTO players (server, player) VALUES (?, ?)`, server, e.Player); err != nil {
		return err
	}
	added, err := changedRows(ctx, tx, `INSERT INTO tries
		SELECT ?1, ?2, ?3, ?4, ?5, ?6, NOT ?8 AND EXISTS (SELECT 1 FROM shown WHERE player = ?3 AND date = ?2 AND first <= ?6)
		WHERE (SELECT count(*) FROM tries WHERE server = ?1 AND date = ?2 AND player = ?3) < ?7`,
		server, e.Date.String(), e.Player, e.Source, e.Moves, e.Sent.UnixMilli(), league.MostTries, e.unhelped)
	if err == nil && added == 0 {
		return league.ErrTooManyTries
	}
	return err
}

// deleteSource deletes the tries from e's source. A try's date can change by only one day,
// so only three dates are searched.
func deleteSource(ctx context.Context, tx *sqlx.Tx, server string, e Entry) (found bool, err error) {
	deleted, err := changedRows(ctx, tx, `DELETE FROM tries WHERE server = ? AND date IN (?, ?, ?) AND player = ? AND source = ?`,
		server, (e.Date - 1).String(), e.Date.String(), (e.Date + 1).String(), e.Player, e.Source)
	return deleted > 0, err
}

// RemoveTries deletes a player's tries for a date, and reports whether there were any.
func (s *Store) RemoveTries(ctx context.Context, r Request, player string, date puzzle.Date) (found bool, err error) {
	err = s.once(ctx, r, func(tx *sqlx.Tx) (err error) {
		found, err = deleteTries(ctx, tx, r.Server, player, date)
		return err
	})
	return found, err
}

func deleteTries(ctx context.Context, tx *sqlx.Tx, server, player string, date puzzle.Date) (found bool, err error) {
	deleted, err := changedRows(ctx, tx, `DELETE FROM tries WHERE server = ? AND date = ? AND player = ?`, server, date.String(), player)
	return deleted > 0, err
}

// Entry returns the try from a source, among the tries since a date, or the zero Entry.
func (s *Store) Entry(ctx context.Context, server, source string, since puzzle.Date) (Entry, error) {
	rows, err := selectAll[struct {
		Entry
		SentAt int64
	}](ctx, s, `SELECT source, player, `+asDate("date")+`, moves, helped, sent AS sentat FROM tries
		WHERE `+inServer+` AND date >= ?2 AND source = ?3`, server, since.String(), source)
	if len(rows) == 0 {
		return Entry{}, err
	}
	last := rows[len(rows)-1]
	last.Sent = time.UnixMilli(last.SentAt)
	return last.Entry, nil
}

// SaveShown records the first time that a player was shown a move of a date.
func (s *Store) SaveShown(ctx context.Context, player string, date puzzle.Date, when time.Time) error {
	return s.Apply(ctx, statement(noServer, `INSERT OR IGNORE INTO shown VALUES (?, ?, ?)`, player, date.String(), when.UnixMilli()))
}

// MarkWouldCost reports whether a player has no help mark for a date, and such a mark would cost
// points in the given server or in a server where the player plays.
func (s *Store) MarkWouldCost(ctx context.Context, server, player string, date puzzle.Date) (bool, error) {
	return selectValue[bool](ctx, s, `SELECT NOT EXISTS (SELECT 1 FROM shown WHERE player = ?2 AND date = ?3) AND EXISTS (
		SELECT 1 FROM rules WHERE NOT helped AND (server = ?1 OR server IN (SELECT server FROM players WHERE player = ?2)))`, server, player, date.String())
}
