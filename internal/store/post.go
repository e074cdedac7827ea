package store

import (
	"context"
	"database/sql"
	"time"

	"former/puzzle"
)

// A Post records one date's message to one destination. It is saved before the
// message is sent, as an intent, and again afterwards. The zero Post is none.
type Post struct {
	Date        puzzle.Date
	Destination string
	Copy        int    // how many messages came before this one, on purpose
	Seed        string // of the board that the message shows
	Content     string // a digest of what it shows

	Begun     time.Time // just before the first try
	Sent      time.Time // zero while it is only an intent
	MessageID string
}

// Delivered reports whether the message is known to have arrived.
func (p Post) Delivered() bool { return !p.Sent.IsZero() }

type postKey struct {
	date        puzzle.Date
	destination string
}

// Post returns the record for a date and a destination, or the zero Post.
func (s *Store) Post(ctx context.Context, date puzzle.Date, destination string) (Post, error) {
	return s.posts.get(ctx, s, postKey{date, destination})
}

// SavePost replaces the record for p's date and destination.
func (s *Store) SavePost(ctx context.Context, p Post) error {
	_, err := s.posts.put(ctx, s, postKey{p.Date, p.Destination}, p)
	return err
}

func readPost(ctx context.Context, db querier, key postKey) (Post, error) {
	p := Post{Date: key.date, Destination: key.destination}
	var begun int64
	var sent sql.NullInt64
	err := db.QueryRowContext(ctx,
		`SELECT copy, seed, content, begun, sent, message_id FROM deliveries WHERE kind = 'post' AND date = ? AND destination = ?`, key.date.String(), key.destination,
	).Scan(&p.Copy, &p.Seed, &p.Content, &begun, &sent, &p.MessageID)
	p.Begun = time.UnixMilli(begun)
	if sent.Valid {
		p.Sent = time.UnixMilli(sent.Int64)
	}
	return p, err
}

func writePost(ctx context.Context, tx *sql.Tx, key postKey, p Post) error {
	_, err := tx.ExecContext(ctx, `REPLACE INTO deliveries (kind, date, destination, copy, seed, content, begun, sent, message_id) VALUES ('post', ?, ?, ?, ?, ?, ?, ?, ?)`,
		key.date.String(), key.destination, p.Copy, p.Seed, p.Content,
		p.Begun.UnixMilli(), sql.NullInt64{Int64: p.Sent.UnixMilli(), Valid: p.Delivered()}, p.MessageID)
	return err
}
