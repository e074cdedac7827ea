package store

import (
	"context"
	"errors"

	"github.com/jmoiron/sqlx"

	"former/internal/dates"
	"former/internal/delivery"
	"former/puzzle"
)

// ErrNotCorrected means that a date has no correction to undo.
var ErrNotCorrected = errors.New("the date has not been corrected")

// Corrections returns the puzzles of the dates that are corrected.
func (s *Store) Corrections(ctx context.Context) ([]puzzle.Puzzle, error) {
	return s.puzzles(ctx, `WHERE seed = ? || board`, dates.CorrectionPrefix)
}

// Correct makes a solved [dates.Correction] its date's puzzle, whatever NRK serves, until Uncorrect.
func (s *Store) Correct(ctx context.Context, p puzzle.Puzzle) error {
	if err := dates.CheckMoves(p); err != nil {
		return err
	}
	return s.write(ctx, everyServer, func(tx *sqlx.Tx) error {
		old, err := readPuzzle(ctx, tx, "puzzles", p.Date)
		if err == nil && old.Date != 0 && !dates.IsCorrection(old) {
			_, err = mergePuzzle(ctx, tx, "uncorrected_puzzles", old)
		}
		if err == nil {
			_, err = mergePuzzle(ctx, tx, "puzzles", p)
		}
		if err != nil || old.Seed == p.Seed {
			return err
		}
		return outdatePosts(ctx, tx, p.Date)
	})
}

// Uncorrect gives a date back the puzzle that it would have had with no correction.
func (s *Store) Uncorrect(ctx context.Context, date puzzle.Date) error {
	return s.write(ctx, everyServer, func(tx *sqlx.Tx) error {
		switch stored, err := readPuzzle(ctx, tx, "puzzles", date); {
		case err != nil:
			return err
		case !dates.IsCorrection(stored):
			return ErrNotCorrected
		}
		err := executeEach(ctx, tx, date.String(),
			`DELETE FROM puzzles WHERE date = ?`,
			`INSERT INTO puzzles SELECT * FROM uncorrected_puzzles WHERE date = ?`,
			`DELETE FROM uncorrected_puzzles WHERE date = ?`)
		if err != nil {
			return err
		}
		return outdatePosts(ctx, tx, date)
	})
}

// outdatePosts marks a date's posts for editing. It also marks each destination's
// next post, which may give that date's results or solution.
func outdatePosts(ctx context.Context, tx *sqlx.Tx, date puzzle.Date) error {
	const markPosts = `UPDATE deliveries SET content = '` + delivery.Outdated + `' WHERE kind = 'post' AND sent IS NOT NULL AND `
	return executeEach(ctx, tx, date.String(),
		markPosts+`date = ?`,
		markPosts+`(date, destination) IN (SELECT min(date), destination FROM deliveries
			WHERE kind = 'post' AND sent IS NOT NULL AND date > ?1 AND date <= date(?1, '+31 days') GROUP BY destination)`)
}
