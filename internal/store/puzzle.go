package store

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/jmoiron/sqlx"

	"former/board"
	"former/internal/dates"
	"former/internal/delivery"
	"former/puzzle"
)

// Puzzle returns what is stored for a date, or the zero Puzzle.
func (s *Store) Puzzle(ctx context.Context, date puzzle.Date) (p puzzle.Puzzle, err error) {
	err = s.read(ctx, func(tx *sqlx.Tx) error {
		p, err = readPuzzle(ctx, tx, "puzzles", date)
		return err
	})
	return p, err
}

// SavePuzzle adds what p knows to what is stored for its date, and returns the
// date's puzzle. SavePuzzle refuses moves that do not clear the board, and
// neither makes nor ends a correction.
func (s *Store) SavePuzzle(ctx context.Context, p puzzle.Puzzle) (puzzle.Puzzle, error) {
	if err := dates.CheckMoves(p); err != nil {
		return puzzle.Puzzle{}, err
	}
	ctx = context.WithoutCancel(ctx) // a search that was stopped still has a result to keep
	var old, saved puzzle.Puzzle
	err := s.write(ctx, noServer, func(tx *sqlx.Tx) (err error) {
		if old, err = readPuzzle(ctx, tx, "puzzles", p.Date); err == nil {
			saved, err = savePuzzle(ctx, tx, old, p)
		}
		return err
	})
	if err != nil || s.readOnly {
		return p, err
	}
	if old.Date != 0 && (!slices.Equal(old.Moves, saved.Moves) || old.LowerBound != saved.LowerBound) {
		s.noteChange(everyServer) // the date's par may have changed
	}
	return saved, nil
}

func savePuzzle(ctx context.Context, tx *sqlx.Tx, stored, p puzzle.Puzzle) (puzzle.Puzzle, error) {
	switch {
	case dates.IsCorrection(p) && p.Seed != stored.Seed: // the correction was undone during the search
		return p, nil
	case dates.IsCorrection(stored) && p.Seed != stored.Seed:
		_, err := mergePuzzle(ctx, tx, "uncorrected_puzzles", p)
		return stored, err
	}
	return mergePuzzle(ctx, tx, "puzzles", p)
}

func mergePuzzle(ctx context.Context, tx *sqlx.Tx, table string, p puzzle.Puzzle) (puzzle.Puzzle, error) {
	old, err := readPuzzle(ctx, tx, table, p.Date)
	if p = dates.Better(old, p); err != nil || reflect.DeepEqual(p, old) { // rewriting the row would trigger a backup
		return p, err
	}
	_, err = tx.ExecContext(ctx, `REPLACE INTO `+table+` VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		p.Date.String(), p.Seed, p.Confirmed, p.Board.String(), strings.Trim(fmt.Sprint(p.Moves), "[]"),
		p.LowerBound, p.Openings.Best, p.Openings.All)
	return p, err
}

func (s *Store) ForgetPuzzle(ctx context.Context, date puzzle.Date) error {
	return s.Apply(ctx, statement(everyServer, `DELETE FROM puzzles WHERE date = ?`, date.String()))
}

// ServedOn returns the earliest date on which NRK served a seed, or zero.
func (s *Store) ServedOn(ctx context.Context, seed string) (puzzle.Date, error) {
	return selectValue[puzzle.Date](ctx, s, `SELECT `+asDate("min(date)")+` FROM puzzles WHERE confirmed AND seed = ?`, seed)
}

// LastConfirmed returns the latest date, up to and including until, on which
// NRK served the stored seed, or zero.
func (s *Store) LastConfirmed(ctx context.Context, until puzzle.Date) (puzzle.Date, error) {
	return selectValue[puzzle.Date](ctx, s, `SELECT `+asDate("max(date)")+` FROM puzzles WHERE confirmed AND date <= ?`, until.String())
}

// A Day is a stored puzzle and the records of its post.
type Day struct {
	Puzzle puzzle.Puzzle
	Posts  []delivery.Record
}

// History returns every solved day, oldest first.
func (s *Store) History(ctx context.Context) (days []Day, err error) {
	puzzles, err := s.puzzles(ctx, `ORDER BY date`)
	for _, p := range slices.DeleteFunc(puzzles, func(p puzzle.Puzzle) bool { return !p.Solved() }) {
		posts, err := s.deliveries(ctx, `WHERE date = ? AND kind = 'post' ORDER BY destination`, p.Date.String())
		if err != nil {
			return nil, err
		}
		days = append(days, Day{p, posts})
	}
	return days, err
}

func (s *Store) puzzles(ctx context.Context, condition string, args ...any) (puzzles []puzzle.Puzzle, err error) {
	err = s.read(ctx, func(tx *sqlx.Tx) error {
		puzzles, err = readPuzzles(ctx, tx, `puzzles `+condition, args...)
		return err
	})
	return puzzles, err
}

func readPuzzle(ctx context.Context, tx *sqlx.Tx, table string, date puzzle.Date) (puzzle.Puzzle, error) {
	puzzles, err := readPuzzles(ctx, tx, table+` WHERE date = ?`, date.String())
	if len(puzzles) == 0 {
		return puzzle.Puzzle{}, err
	}
	return puzzles[0], nil
}

// readPuzzles reads the rows that from, the SQL after FROM, selects. A row whose moves do not
// clear its board is read as unsolved, with the board of its seed, so that the date is solved again.
func readPuzzles(ctx context.Context, tx *sqlx.Tx, from string, args ...any) (puzzles []puzzle.Puzzle, err error) {
	var rows []struct {
		puzzle.Puzzle
		Grid, Solution string
	}
	err = tx.SelectContext(ctx, &rows, `SELECT `+asDate("date")+`, seed, confirmed, board AS grid, moves AS solution,
		lower_bound AS lowerbound, best_openings AS "openings.best", all_openings AS "openings.all" FROM `+from, args...)
	for _, row := range rows {
		var err error
		if row.Board, err = board.Parse(row.Grid); err == nil {
			row.Moves, err = board.ParseMoves(row.Solution)
		}
		if err != nil || !row.Board.ClearedBy(row.Moves) {
			row.Puzzle = puzzle.Puzzle{Date: row.Date, Seed: row.Seed, Confirmed: row.Confirmed, Board: dates.BoardOf(row.Seed)}
		}
		puzzles = append(puzzles, row.Puzzle)
	}
	return puzzles, err
}
