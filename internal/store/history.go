package store

import (
	"context"
	"database/sql"
	"errors"

	"former/puzzle"
)

// A Day is a stored puzzle and its posts.
type Day struct {
	Puzzle puzzle.Puzzle
	Posts  []Post
}

// History returns every day in the file, oldest first.
func (s *Store) History(ctx context.Context) ([]Day, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.connect(ctx, false); err != nil || s.db == nil {
		return nil, s.explain(err)
	}
	keys, err := s.keys(ctx)
	if err != nil {
		return nil, s.explain(err)
	}
	var days []Day
	for _, key := range keys {
		if len(days) == 0 || days[len(days)-1].Puzzle.Date != key.date {
			p, err := readPuzzle(ctx, s.db, key.date)
			if err != nil {
				return nil, s.explain(err)
			}
			days = append(days, Day{Puzzle: p})
		}
		if key.destination != "" {
			post, err := readPost(ctx, s.db, key)
			if err != nil {
				return nil, s.explain(err)
			}
			day := &days[len(days)-1]
			day.Posts = append(day.Posts, post)
		}
	}
	return days, nil
}

// keys lists the posts, with an empty destination for a date that has none.
func (s *Store) keys(ctx context.Context) ([]postKey, error) {
	rows, err := s.db.QueryContext(ctx, `SELECT date, ifnull(destination, '') FROM puzzles LEFT JOIN (SELECT * FROM deliveries WHERE kind = 'post') USING (date) ORDER BY 1, 2`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var keys []postKey
	for rows.Next() {
		var key postKey
		if err := rows.Scan(dateColumn{&key.date}, &key.destination); err != nil {
			return nil, err
		}
		keys = append(keys, key)
	}
	return keys, rows.Err()
}

// LastConfirmed returns the latest puzzle up to and including date whose seed
// NRK has served, or the zero Puzzle.
func (s *Store) LastConfirmed(ctx context.Context, date puzzle.Date) (puzzle.Puzzle, error) {
	last, err := s.lastConfirmed(ctx, date)
	if last == 0 {
		return puzzle.Puzzle{}, err
	}
	return s.Puzzle(ctx, last)
}

func (s *Store) lastConfirmed(ctx context.Context, date puzzle.Date) (last puzzle.Date, err error) {
	ctx = context.WithoutCancel(ctx)
	s.mu.Lock()
	defer s.mu.Unlock()
	if err = s.connect(ctx, false); err == nil && s.db != nil {
		err = s.db.QueryRowContext(ctx,
			`SELECT date FROM puzzles WHERE confirmed AND date <= ? ORDER BY date DESC LIMIT 1`, date.String(),
		).Scan(dateColumn{&last})
	}
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	for _, p := range s.puzzles.recent {
		if p.Confirmed && p.Date <= date {
			last = max(last, p.Date)
		}
	}
	return last, s.explain(err)
}
