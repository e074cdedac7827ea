package store

import (
	"context"
	"database/sql"
	"fmt"
	"strings"

	"former/board"
	"former/internal/calendar"
	"former/solve"
)

// A Puzzle is a board and the best solution known. The zero Puzzle is none.
type Puzzle struct {
	Date      calendar.Date // zero for a player's own position
	Seed      string
	Confirmed bool // NRK served Seed on Date; otherwise it is predicted

	Board      board.Board
	Moves      []board.Cell
	LowerBound int            // no solution has fewer moves
	Openings   solve.Openings // zero if they were not counted
}

// Optimal reports whether the solution is proven shortest.
func (p Puzzle) Optimal() bool { return len(p.Moves) == p.LowerBound }

// Puzzle returns what is stored for a date, or the zero Puzzle.
func (s *Store) Puzzle(ctx context.Context, date calendar.Date) (Puzzle, error) {
	return s.puzzles.get(ctx, s, date)
}

// SavePuzzle adds what p knows to what is stored for its date, and returns the
// sum. It refuses moves that do not clear the board.
func (s *Store) SavePuzzle(ctx context.Context, p Puzzle) (Puzzle, error) {
	if !p.Board.ClearedBy(p.Moves) {
		return Puzzle{}, fmt.Errorf("the moves %v do not clear the board of %s", p.Moves, p.Date)
	}
	return s.puzzles.put(ctx, s, p.Date, p)
}

// better never loses knowledge, so solves may finish in any order.
func better(old, fresh Puzzle) Puzzle {
	if old.Seed != fresh.Seed || old.Board != fresh.Board {
		if old.Confirmed && !fresh.Confirmed {
			return old
		}
		return fresh
	}
	// On a tie the old moves stay, since players may be following them.
	if len(fresh.Moves) < len(old.Moves) {
		old.Moves = fresh.Moves
	}
	old.LowerBound = max(old.LowerBound, fresh.LowerBound)
	old.Confirmed = old.Confirmed || fresh.Confirmed
	if fresh.Openings.All > 0 {
		old.Openings = fresh.Openings
	}
	return old
}

func readPuzzle(ctx context.Context, db querier, date calendar.Date) (Puzzle, error) {
	p := Puzzle{Date: date}
	var grid, moves string
	err := db.QueryRowContext(ctx,
		`SELECT seed, confirmed, board, moves, lower_bound, best_openings, all_openings FROM puzzles WHERE date = ?`, date.String(),
	).Scan(&p.Seed, &p.Confirmed, &grid, &moves, &p.LowerBound, &p.Openings.Best, &p.Openings.All)
	if err != nil {
		return Puzzle{}, err
	}
	if p.Board, err = board.Parse(grid); err == nil {
		p.Moves, err = board.ParseMoves(moves)
	}
	if err != nil || !p.Board.ClearedBy(p.Moves) {
		return Puzzle{}, fmt.Errorf("%w (the moves for %s do not clear its board)", ErrCorrupt, date)
	}
	return p, nil
}

func writePuzzle(ctx context.Context, tx *sql.Tx, date calendar.Date, p Puzzle) error {
	_, err := tx.ExecContext(ctx, `REPLACE INTO puzzles VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		date.String(), p.Seed, p.Confirmed, p.Board.String(), strings.Trim(fmt.Sprint(p.Moves), "[]"),
		p.LowerBound, p.Openings.Best, p.Openings.All)
	return err
}
