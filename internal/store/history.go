package store

import (
	"context"
	"database/sql"

	"former/internal/daily/delivery"
	"former/puzzle"
)

// A Day is a stored puzzle and the records of its post.
type Day struct {
	Puzzle puzzle.Puzzle
	Posts  []delivery.Record
}

// History returns every stored day, oldest first. Each date's posts are read by
// themselves, so that years of many channels keep no writer waiting.
func (s *Store) History(ctx context.Context) (days []Day, err error) {
	err = s.read(ctx, func(tx *sql.Tx) error {
		return eachRow(ctx, tx, func(row *sql.Rows) error {
			p, err := scanPuzzle(row)
			days = append(days, Day{Puzzle: p})
			return err
		}, selectPuzzles+`ORDER BY date`)
	})
	for i := 0; i < len(days) && err == nil; i++ {
		days[i].Posts, err = s.deliveries(ctx, `WHERE date = ? AND kind = 'post' ORDER BY destination`, days[i].Puzzle.Date.String())
	}
	if err != nil {
		return nil, err
	}
	return days, nil
}
