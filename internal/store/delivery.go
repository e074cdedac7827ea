package store

import (
	"context"
	"database/sql"
	"strings"
	"time"

	"former/internal/daily/delivery"
	"former/puzzle"
)

// Delivery returns a delivery's record, and whether there is one.
func (s *Store) Delivery(ctx context.Context, key delivery.Key) (delivery.Record, bool, error) {
	records, err := s.deliveries(ctx, `WHERE date = ? AND destination = ? AND kind = ?`, key.Date.String(), key.Destination, key.Kind)
	if len(records) == 0 {
		return delivery.Record{Key: key}, false, err
	}
	return records[0], true, err
}

// Deliveries returns a date's records.
func (s *Store) Deliveries(ctx context.Context, date puzzle.Date) ([]delivery.Record, error) {
	return s.deliveries(ctx, `WHERE date = ?`, date.String())
}

// SaveDeliveries replaces the records that have the same keys.
func (s *Store) SaveDeliveries(ctx context.Context, records []delivery.Record) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		replace, err := tx.PrepareContext(ctx, `REPLACE INTO deliveries (`+deliveryColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`)
		if err != nil {
			return err
		}
		defer replace.Close()
		for _, r := range records {
			_, err := replace.ExecContext(ctx,
				r.Date.String(), r.Destination, r.Kind, r.Server, r.Seed, r.Content, r.Style,
				milliseconds(r.Begun), sql.NullInt64{Int64: milliseconds(r.Sent), Valid: r.Delivered()}, r.MessageID,
				r.Copy, strings.Join(r.EarlierIDs, " "), r.StraySeed)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// LastPosted returns the latest date before a given one whose post reached a
// destination, or zero.
func (s *Store) LastPosted(ctx context.Context, destination string, before puzzle.Date) (date puzzle.Date, err error) {
	err = s.read(ctx, func(tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `SELECT max(date) FROM deliveries INDEXED BY posts_by_destination
			WHERE kind = 'post' AND sent IS NOT NULL AND destination = ? AND date < ?`, destination, before.String(),
		).Scan(dateColumn{&date})
	})
	return date, err
}

// OutdatedPosts returns the posts before a date that a correction has made wrong.
func (s *Store) OutdatedPosts(ctx context.Context, before puzzle.Date) ([]delivery.Record, error) {
	return s.deliveries(ctx, `INDEXED BY outdated_posts WHERE content = '`+delivery.Outdated+`' AND date < ?`, before.String())
}

const deliveryColumns = `date, destination, kind, server, seed, content, style, begun, sent, message_id, copy, earlier_ids, stray_seed`

func (s *Store) deliveries(ctx context.Context, condition string, args ...any) (records []delivery.Record, err error) {
	err = s.read(ctx, func(tx *sql.Tx) error {
		return eachRow(ctx, tx, func(row *sql.Rows) error {
			record, err := scanDelivery(row)
			records = append(records, record)
			return err
		}, `SELECT `+deliveryColumns+` FROM deliveries `+condition, args...)
	})
	if err != nil {
		return nil, err
	}
	return records, nil
}

func scanDelivery(row *sql.Rows) (r delivery.Record, err error) {
	var (
		begun, sent sql.NullInt64
		earlier     string
	)
	err = row.Scan(dateColumn{&r.Date}, &r.Destination, &r.Kind, &r.Server, &r.Seed, &r.Content, &r.Style,
		&begun, &sent, &r.MessageID, &r.Copy, &earlier, &r.StraySeed)
	if begun.Int64 != 0 {
		r.Begun = time.UnixMilli(begun.Int64)
	}
	if sent.Valid {
		r.Sent = time.UnixMilli(sent.Int64)
	}
	if earlier != "" {
		r.EarlierIDs = strings.Fields(earlier)
	}
	return r, err
}

func milliseconds(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}
