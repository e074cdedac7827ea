package pages

import (
	"context"
	"slices"
	"strings"

	"former/board"
	"former/internal/dates"
	"former/internal/reading"
	"former/internal/web/link"
	"former/puzzle"
)

// maxMovesText is the limit on the parameter "moves", in bytes: several times the longest game in any notation.
const maxMovesText = 1024

// A game is what an address under /play holds: a board and the moves made on it.
type game struct {
	puzzle puzzle.Puzzle
	moves  []board.Cell
	steps  []board.Step
}

// readGame reads the visit's address, and starts no search. If only the moves are wrong,
// the game that is returned with the error holds the moves that could be played.
func (v *visit) readGame() (game, error) {
	p, err := v.readPuzzle(strings.TrimPrefix(v.Path, gamePages))
	if err != nil {
		return game{}, err
	}
	g := game{puzzle: p}
	text := v.query.Get("moves")
	if len(text) > maxMovesText {
		return g, errTooManyMoves
	}
	moves, err := board.ParseMoves(text)
	if err != nil {
		return g, err
	}
	for i, cell := range moves {
		at := g.position()
		if at.At(cell) == board.Empty {
			return g, &board.EmptyClickError{Move: i + 1, Cell: cell}
		}
		g.moves, g.steps = moves[:i+1], append(g.steps, board.Step{Before: at, After: at.Click(cell), Cell: cell})
	}
	return g, nil
}

func (v *visit) readPuzzle(name string) (puzzle.Puzzle, error) {
	if date := dates.ParseISO(name); date != 0 {
		if !v.offered(date) {
			return puzzle.Puzzle{}, errNoDate
		}
		return v.known(puzzle.Puzzle{Date: date}), nil
	}
	if len(name) != board.Rows*board.Columns {
		return puzzle.Puzzle{}, ErrNoPage
	}
	b, err := board.Parse(name)
	if err != nil {
		return puzzle.Puzzle{}, err
	} else if b.Cleared() {
		return puzzle.Puzzle{}, reading.ErrCleared
	}
	return v.known(puzzle.Puzzle{Board: b}), nil
}

// known returns all that is known of an offered date or a position, without a search.
func (v *visit) known(p puzzle.Puzzle) puzzle.Puzzle {
	if p.Date != 0 {
		p, _ = v.site.calendar.Known(v.ctx, p.Date) // Known never fails for an offered date
	} else if solved, ok := v.site.calendar.Coach.Recent(p.Board); ok {
		p = solved
	}
	return p
}

func (v *visit) solve(ctx context.Context, p puzzle.Puzzle) (puzzle.Puzzle, error) {
	if p.Date != 0 {
		return v.site.calendar.Solved(ctx, v.Asker, p.Date)
	}
	return v.Asker.Position(ctx, p.Board)
}

func (g game) position() board.Board {
	if len(g.steps) == 0 {
		return g.puzzle.Board
	}
	return g.steps[len(g.steps)-1].After
}

// page returns the game's address, in the form that [visit.link] takes.
func (g game) page() string { return g.pageAfter(len(g.moves)) }

func (g game) pageAfter(moves int) string { return link.Path(g.puzzle, g.moves[:moves]) }

func (g game) pageWith(click board.Cell) string {
	return link.Path(g.puzzle, append(slices.Clip(g.moves), click))
}
