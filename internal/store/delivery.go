package store

import (
	"context"
	"database/sql"
	"slices"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"

	"former/internal/delivery"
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

// Deliveries returns the records of a date, and the records of the weekly tables dated monday.
func (s *Store) Deliveries(ctx context.Context, date, monday puzzle.Date) ([]delivery.Record, error) {
	return s.deliveries(ctx, `WHERE date = ? OR date = ? AND kind = 'table'`, date.String(), monday.String())
}

// SaveDelivery replaces the record that has the same key.
func SaveDelivery(r delivery.Record) Change {
	return statement(noServer, `REPLACE INTO deliveries
		(date, destination, kind, server, seed, content, style, begun, sent, message_id, copy, earlier_ids, stray_seed, league, corrected)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		r.Date.String(), r.Destination, r.Kind, r.Server, r.Seed, r.Content, r.Style,
		max(0, r.Begun.UnixMilli()), sql.NullInt64{Int64: r.Sent.UnixMilli(), Valid: r.Delivered()}, r.MessageID,
		r.Copy, strings.Join(r.EarlierIDs, " "), r.StraySeed, r.Text, r.Corrected)
}

// doubtSentTexts is for a restored store, whose recent messages may have been edited since the backup was made.
func doubtSentTexts(ctx context.Context, tx *sqlx.Tx) error {
	const recentDays = 31 // more than any message is kept up to date for
	return statement(noServer, `UPDATE deliveries SET league = '' WHERE date >= ? AND league != ?`, (puzzle.Today()-recentDays).String(), delivery.Deleted).apply(ctx, tx)
}

// LastPosted returns the latest date, before a given date, whose post reached a destination, or zero.
func (s *Store) LastPosted(ctx context.Context, destination string, before puzzle.Date) (puzzle.Date, error) {
	return selectValue[puzzle.Date](ctx, s, `SELECT `+asDate("max(date)")+` FROM deliveries INDEXED BY posts_by_destination
		WHERE kind = 'post' AND sent IS NOT NULL AND destination = ? AND date < ?`, destination, before.String())
}

// SentSince returns the posts and the tables that a destination has received since two dates, and its
// older posts that are marked [delivery.Outdated]. The latest comes first, and a date's post before its table.
func (s *Store) SentSince(ctx context.Context, destination string, posts, tables puzzle.Date) ([]delivery.Record, error) {
	// The list of dates lets the primary key skip the other destinations' rows.
	const isOutdated = `content = '` + delivery.Outdated + `'`
	return s.deliveries(ctx, `WHERE deliveries.date IN (
			WITH RECURSIVE days (day) AS (VALUES (min(?2, ?3)) UNION ALL
				SELECT (SELECT min(date) FROM deliveries WHERE date > day) FROM days WHERE day IS NOT NULL)
			SELECT day FROM days UNION SELECT date FROM deliveries INDEXED BY outdated_posts WHERE `+isOutdated+`)
		AND destination = ?1 AND sent IS NOT NULL
		AND (kind = 'post' AND (deliveries.date >= ?2 OR `+isOutdated+`) OR kind = 'table' AND deliveries.date >= ?3)
		ORDER BY date DESC, kind`, destination, posts.String(), tables.String())
}

func (s *Store) deliveries(ctx context.Context, condition string, args ...any) (records []delivery.Record, err error) {
	rows, err := selectAll[struct {
		delivery.Record
		BegunAt, SentAt *int64
		Earlier         string
	}](ctx, s, `SELECT `+asDate("date")+`, destination, kind, server, seed, content, style, nullif(begun, 0) AS begunat, sent AS sentat,
		message_id AS messageid, copy, earlier_ids AS earlier, stray_seed AS strayseed,
		league AS text, corrected FROM deliveries `+condition, args...)
	for _, row := range rows {
		if row.BegunAt != nil {
			row.Begun = time.UnixMilli(*row.BegunAt)
		}
		if row.SentAt != nil {
			row.Sent = time.UnixMilli(*row.SentAt)
		}
		row.EarlierIDs = slices.Collect(strings.FieldsSeq(row.Earlier))
		records = append(records, row.Record)
	}
	return records, err
}
