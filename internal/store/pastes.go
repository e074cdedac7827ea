package store

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/jmoiron/sqlx"

	"former/puzzle"
)

// ErrPasteChanged means that a message's tries have changed since they were read, or that its author is forgotten.
var ErrPasteChanged = errors.New("the message's tries have changed meanwhile")

// A Paste is what the store knows of a member's message.
type Paste struct {
	Said     string  // what the message held when it was last read, or ""
	Handled  bool    // whether tries were entered from the message; they may have been withdrawn since
	Recorded bool    // whether they were entered with the message command
	Entries  []Entry // the message's tries on the open dates, in the message's order
}

// PasteSource returns the source of a message's try number i, from 0.
func PasteSource(message string, i int) string {
	if i == 0 {
		return message
	}
	return message + "#" + strconv.Itoa(i+1)
}

// fromMessage selects the tries in a server, since a date, that have a message's [PasteSource].
const fromMessage = ` FROM tries WHERE ` + inServer + ` AND date >= ?2 AND (source = ?3 OR source LIKE ?3 || '#%')`

// Paste returns what is known of a message, with the message's tries since a date.
func (s *Store) Paste(ctx context.Context, server, message string, since puzzle.Date) (p Paste, err error) {
	var rows []struct {
		Entry
		SentAt int64
	}
	err = s.read(ctx, func(tx *sqlx.Tx) error {
		if err := tx.GetContext(ctx, &p, `SELECT ifnull((SELECT said FROM pastes WHERE message = ?1), '') AS said,
			count(*) AS handled, ifnull(max(recorded), FALSE) AS recorded FROM handled WHERE id = ?1`, message); err != nil {
			return err
		}
		return tx.SelectContext(ctx, &rows, `SELECT source, player, `+asDate("date")+`, moves, helped, sent AS sentat`+fromMessage+
			` ORDER BY length(source), source`, server, since.String(), message)
	})
	for _, row := range rows {
		row.Sent = time.UnixMilli(row.SentAt)
		p.Entries = append(p.Entries, row.Entry)
	}
	return p, err
}

// A Reading is what a message holds now, and the tries that follow from that.
type Reading struct {
	Request // has the message's id, author and time
	Channel string
	Said    string
	Entries []Entry     // replace the message's tries
	Since   puzzle.Date // tries before this date are left as they are
	Late    bool        // the message comes from a channel's history, so any stored name is better than the request's
}

// SavePaste stores a reading of a message. It gives [ErrPasteChanged] unless the message's tries are still those
// of was, so that a try which has just been withdrawn does not come back, and if the author has been forgotten since.
func (s *Store) SavePaste(ctx context.Context, r Reading, was Paste) error {
	return s.write(ctx, r.Server, func(tx *sqlx.Tx) error {
		if forgotten, err := readForgotten(ctx, tx); err != nil || forgotten.Covers(r.Player, r.Sent) {
			return cmp.Or(err, ErrPasteChanged)
		}
		switch replaced, err := putReading(ctx, tx, r); {
		case err != nil:
			return err
		case replaced != len(was.Entries):
			return ErrPasteChanged
		case len(r.Entries) == 0: // a later edit may then enter a try
			return unmarkHandled(ctx, tx, r.ID)
		}
		if err := markHandled(ctx, tx, r.Request, false); err != nil {
			return err
		}
		if r.Late {
			_, err := tx.ExecContext(ctx, `UPDATE players SET name = ?3 WHERE server = ?1 AND player = ?2 AND name = '' AND ?3 != ''`, r.Server, r.Player, r.Name)
			return err
		}
		return PlayerSeen(r.Server, r.Player, r.Name).apply(ctx, tx)
	})
}

// RecordPaste stores a reading that the message's author asked for with the message command.
func (s *Store) RecordPaste(ctx context.Context, command Request, r Reading) error {
	return s.once(ctx, command, func(tx *sqlx.Tx) error {
		replaced, err := putReading(ctx, tx, r)
		if err == nil && replaced == 0 { // only a paste whose try still stands stays a paste
			err = unmarkHandled(ctx, tx, r.ID)
		}
		if err != nil {
			return err
		}
		return markHandled(ctx, tx, r.Request, true)
	})
}

func markHandled(ctx context.Context, tx *sqlx.Tx, message Request, recorded bool) error {
	_, err := tx.ExecContext(ctx, `INSERT OR IGNORE INTO handled (id, date, recorded) VALUES (?, ?, ?)`, message.ID, puzzle.DateAt(message.Sent).String(), recorded)
	return err
}

func unmarkHandled(ctx context.Context, tx *sqlx.Tx, message string) error {
	return executeEach(ctx, tx, message, `DELETE FROM handled WHERE id = ?`)
}

func putReading(ctx context.Context, tx *sqlx.Tx, r Reading) (replaced int, err error) {
	deleted, err := changedRows(ctx, tx, `DELETE`+fromMessage, r.Server, r.Since.String(), r.ID)
	if err != nil {
		return 0, err
	}
	for _, e := range r.Entries {
		if err := putTry(ctx, tx, r.Server, e); err != nil {
			return 0, err
		}
	}
	_, err = tx.ExecContext(ctx, `REPLACE INTO pastes VALUES (?, ?, ?, ?)`, r.ID, r.Channel, puzzle.DateAt(r.Sent).String(), r.Said)
	return int(deleted), err
}

// RemovePasted deletes a message's tries since a date.
func (s *Store) RemovePasted(ctx context.Context, server, message string, since puzzle.Date) error {
	return s.Apply(ctx, statement(server, `DELETE`+fromMessage, server, since.String(), message))
}

// A CountedPaste is a message from which a try stands.
type CountedPaste struct{ Message, Channel string }

// CountedPastes returns the messages behind a server's tries since a date.
func (s *Store) CountedPastes(ctx context.Context, server string, since puzzle.Date) ([]CountedPaste, error) {
	return selectAll[CountedPaste](ctx, s, `SELECT DISTINCT message, channel FROM tries JOIN pastes ON message = substr(source, 1, instr(source || '#', '#') - 1)
		WHERE `+inServer+` AND tries.date >= ?2 ORDER BY message`, server, since.String())
}
