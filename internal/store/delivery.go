package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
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

// Deliveries returns the records of a date, and the records of the weekly tables dated monday.
func (s *Store) Deliveries(ctx context.Context, date, monday puzzle.Date) ([]delivery.Record, error) {
	return s.deliveries(ctx, `WHERE date = ? OR date = ? AND kind = 'table'`, date.String(), monday.String())
}

// SaveDelivery replaces the record that has the same key.
func SaveDelivery(r delivery.Record) Change {
	return statement(fmt.Sprint("delivery ", r.Key), `REPLACE INTO deliveries
		(date, destination, kind, server, seed, content, style, begun, sent, message_id, copy, earlier_ids, stray_seed, league, edited, corrected)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		r.Date.String(), r.Destination, r.Kind, r.Server, r.Seed, r.Content, r.Style,
		max(0, r.Begun.UnixMilli()), sql.NullInt64{Int64: r.Sent.UnixMilli(), Valid: r.Delivered()}, r.MessageID,
		r.Copy, strings.Join(r.EarlierIDs, " "), r.StraySeed, r.League, max(0, r.Edited.UnixMilli()), r.Corrected)
}

// LastPosted returns the latest date, before a given date, whose post reached a destination, or zero.
func (s *Store) LastPosted(ctx context.Context, destination string, before puzzle.Date) (puzzle.Date, error) {
	return selectValue[puzzle.Date](ctx, s, `SELECT `+asDate("max(date)")+` FROM deliveries INDEXED BY posts_by_destination
		WHERE kind = 'post' AND sent IS NOT NULL AND destination = ? AND date < ?`, destination, before.String())
}

// OutdatedPosts returns the posts before a date that a correction has made wrong.
func (s *Store) OutdatedPosts(ctx context.Context, before puzzle.Date) ([]delivery.Record, error) {
	return s.deliveries(ctx, `INDEXED BY outdated_posts WHERE content = '`+delivery.Outdated+`' AND date < ?`, before.String())
}

func (s *Store) deliveries(ctx context.Context, condition string, args ...any) (records []delivery.Record, err error) {
	rows, err := selectAll[struct {
		delivery.Record
		BegunAt, SentAt, EditedAt *int64
		Earlier                   string
	}](ctx, s, `SELECT `+asDate("date")+`, destination, kind, server, seed, content, style, nullif(begun, 0) AS begunat, sent AS sentat,
		message_id AS messageid, copy, earlier_ids AS earlier, stray_seed AS strayseed,
		league, nullif(edited, 0) AS editedat, corrected FROM deliveries `+condition, args...)
	for _, row := range rows {
		if row.BegunAt != nil {
			row.Begun = time.UnixMilli(*row.BegunAt)
		}
		if row.SentAt != nil {
			row.Sent = time.UnixMilli(*row.SentAt)
		}
		if row.EditedAt != nil {
			row.Edited = time.UnixMilli(*row.EditedAt)
		}
		row.EarlierIDs = slices.Collect(strings.FieldsSeq(row.Earlier))
		records = append(records, row.Record)
	}
	return records, err
}
