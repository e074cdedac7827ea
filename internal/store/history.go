package store

import (
	"context"
	"database/sql"

	"former/internal/delivery"
	"former/puzzle"
)

// A Day is a stored puzzle and the records of its post.
type Day struct {
	Puzzle puzzle.Puzzle
	Posts  []delivery.Record
}

// History returns every stored day, oldest first.
func (s *Store) History(ctx context.Context) (days []Day, err error) {
	records, err := s.deliveries(ctx, `WHERE kind = 'post' ORDER BY date, destination`)
	if err != nil {
		return nil, err
	}
	posts := map[puzzle.Date][]delivery.Record{}
	for _, record := range records {
		posts[record.Date] = append(posts[record.Date], record)
	}
	err = s.read(ctx, func(tx *sql.Tx) error {
		return eachRow(ctx, tx, func(row *sql.Rows) error {
			p, err := scanPuzzle(row)
			days = append(days, Day{p, posts[p.Date]})
			return err
		}, selectPuzzles+`ORDER BY date`)
	})
	if err != nil {
		return nil, err
	}
	return days, nil
}
