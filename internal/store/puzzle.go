package store

import (
	"context"
	"database/sql"
	"fmt"
	"reflect"
	"strings"

	"former/board"
	"former/puzzle"
)

// Puzzle returns what is stored for a date, or the zero Puzzle.
func (s *Store) Puzzle(ctx context.Context, date puzzle.Date) (p puzzle.Puzzle, err error) {
	err = s.read(ctx, func(tx *sql.Tx) error {
		p, err = readPuzzle(ctx, tx, "puzzles", date)
		return err
	})
	return p, err
}

// SavePuzzle adds what p knows to what is stored for its date, and returns the
// date's puzzle. SavePuzzle refuses moves that do not clear the board, and
// neither makes nor ends a correction.
func (s *Store) SavePuzzle(ctx context.Context, p puzzle.Puzzle) (puzzle.Puzzle, error) {
	if err := CheckMoves(p); err != nil {
		return puzzle.Puzzle{}, err
	}
	ctx = context.WithoutCancel(ctx) // a search that was stopped still has a result to keep
	err := s.write(ctx, func(tx *sql.Tx) error {
		stored, err := readPuzzle(ctx, tx, "puzzles", p.Date)
		switch {
		case err != nil:
			return err
		case IsCorrection(p) && p.Seed != stored.Seed: // the correction was undone during the search
			return nil
		case IsCorrection(stored) && p.Seed != stored.Seed:
			_, err = mergePuzzle(ctx, tx, "uncorrected_puzzles", p)
			p = stored
			return err
		}
		p, err = mergePuzzle(ctx, tx, "puzzles", p)
		return err
	})
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	return p, nil
}

// CheckMoves refuses a puzzle whose moves do not clear its board.
func CheckMoves(p puzzle.Puzzle) error {
	if !p.Board.ClearedBy(p.Moves) {
		return fmt.Errorf("the moves %v do not clear the board of %s", p.Moves, p.Date)
	}
	return nil
}

func mergePuzzle(ctx context.Context, tx *sql.Tx, table string, p puzzle.Puzzle) (puzzle.Puzzle, error) {
	old, err := readPuzzle(ctx, tx, table, p.Date)
	if p = Better(old, p); err != nil || reflect.DeepEqual(p, old) { // rewriting the row would call for a backup
		return p, err
	}
	_, err = tx.ExecContext(ctx, `REPLACE INTO `+table+` VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		p.Date.String(), p.Seed, p.Confirmed, p.Board.String(), strings.Trim(fmt.Sprint(p.Moves), "[]"),
		p.LowerBound, p.Openings.Best, p.Openings.All)
	return p, err
}

// Better joins two accounts of one date. It never loses knowledge, so solves
// may finish in any order. Either may be unsolved.
func Better(old, fresh puzzle.Puzzle) puzzle.Puzzle {
	if old.Seed != fresh.Seed || old.Board != fresh.Board {
		if old.Confirmed && !fresh.Confirmed {
			return old
		}
		return fresh
	}
	// On a tie the old moves stay, since players may be following them.
	if !old.Solved() || fresh.Solved() && len(fresh.Moves) < len(old.Moves) {
		old.Moves = fresh.Moves
	}
	old.LowerBound = max(old.LowerBound, fresh.LowerBound)
	old.Confirmed = old.Confirmed || fresh.Confirmed
	if fresh.Openings.All > 0 {
		old.Openings = fresh.Openings
	}
	return old
}

// ForgetPuzzle deletes what is stored for a date.
func (s *Store) ForgetPuzzle(ctx context.Context, date puzzle.Date) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `DELETE FROM puzzles WHERE date = ?`, date.String())
		return err
	})
}

// ServedOn returns the earliest date on which NRK served a seed, or zero.
func (s *Store) ServedOn(ctx context.Context, seed string) (date puzzle.Date, err error) {
	err = s.read(ctx, func(tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `SELECT min(date) FROM puzzles WHERE confirmed AND seed = ?`, seed).Scan(dateColumn{&date})
	})
	return date, err
}

// LastConfirmed returns the latest date, up to and including until, on which
// NRK served the stored seed, or zero.
func (s *Store) LastConfirmed(ctx context.Context, until puzzle.Date) (date puzzle.Date, err error) {
	err = s.read(ctx, func(tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `SELECT max(date) FROM puzzles WHERE confirmed AND date <= ?`, until.String()).Scan(dateColumn{&date})
	})
	return date, err
}

const (
	puzzleColumns = `date, seed, confirmed, board, moves, lower_bound, best_openings, all_openings`
	selectPuzzles = `SELECT ` + puzzleColumns + ` FROM puzzles `
)

func readPuzzle(ctx context.Context, tx *sql.Tx, table string, date puzzle.Date) (p puzzle.Puzzle, err error) {
	err = eachRow(ctx, tx, func(row *sql.Rows) error {
		p, err = scanPuzzle(row)
		return err
	}, `SELECT `+puzzleColumns+` FROM `+table+` WHERE date = ?`, date.String())
	return p, err
}

func scanPuzzle(row *sql.Rows) (p puzzle.Puzzle, err error) {
	var grid, moves string
	err = row.Scan(dateColumn{&p.Date}, &p.Seed, &p.Confirmed, &grid, &moves, &p.LowerBound, &p.Openings.Best, &p.Openings.All)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	if p.Board, err = board.Parse(grid); err == nil {
		p.Moves, err = board.ParseMoves(moves)
	}
	if err != nil || !p.Board.ClearedBy(p.Moves) {
		return puzzle.Puzzle{}, fmt.Errorf("%w (the moves for %s do not clear its board)", ErrCorrupt, p.Date)
	}
	return p, nil
}
