package pages

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"former/board"
	"former/internal/coach"
	"former/internal/dates"
	"former/internal/link"
	"former/internal/reading"
	"former/puzzle"
)

// maxMovesText is the limit on a list of moves in an address, in bytes: several times the longest game in any notation.
const maxMovesText = 1024

// cutMove is the end of a list of moves that has been cut off after a column's letter.
var cutMove = regexp.MustCompile(`(?i)(^|,)[a-g]$`)

// A game is what an address under /play holds: a board and the moves made on it.
type game struct {
	puzzle puzzle.Puzzle
	moves  []board.Cell
	steps  []board.Step
	cut    bool // the address ends in the middle of a further move

	origin   origin
	drill    coach.Drill  // zero unless the board is a drill
	training bool         // the board is the position before one of the player's own mistakes
	reviewed []board.Cell // an earlier game on the board, from whose review the player has come
}

// readGame reads the visit's address, and starts no search. If only the moves are wrong,
// the game that is returned with the error holds the moves that could be played.
func (v *visit) readGame() (g game, err error) {
	if g.puzzle, err = v.readPuzzle(strings.TrimPrefix(v.Path, gamePages)); err != nil {
		return game{}, err
	}
	if !dates.IsWhole(g.puzzle.Board) {
		g.drill = parseDrill(v.query.Get("drill"))
	}
	g.training = g.puzzle.Date == 0 && !g.drill.Valid() && v.query.Has("train")
	if g, err = v.withOrigin(g, dates.ParseISO(v.query.Get("from"))); err != nil {
		return game{}, err
	}
	if reviewed, _, err := playMoves(g.puzzle.Board, v.query.Get("review")); err == nil {
		g.reviewed = reviewed
	}
	text := v.query.Get("moves")
	g.cut = cutMove.MatchString(text)
	g.moves, g.steps, err = playMoves(g.puzzle.Board, cutMove.ReplaceAllString(text, ""))
	return g, err
}

// playMoves returns the moves of a text that come before any error.
func playMoves(b board.Board, text string) (moves []board.Cell, steps []board.Step, err error) {
	if len(text) > maxMovesText {
		return nil, nil, errTooManyMoves
	}
	moves, err = board.ParseMoves(text)
	if unread, ok := errors.AsType[*board.MoveError](err); ok {
		names := strings.Split(text, ",")
		moves, _ = board.ParseMoves(strings.Join(names[:min(unread.Move-1, len(names))], ","))
	}
	for i, cell := range moves {
		if b.At(cell) == board.Empty {
			return moves[:i], steps, &board.EmptyClickError{Move: i + 1, Cell: cell}
		}
		steps = append(steps, board.Step{Before: b, After: b.Click(cell), Cell: cell})
		b = steps[i].After
	}
	return moves, steps, err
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
		return v.site.calendar.Solved(ctx, v.asker(p), p.Date)
	}
	return v.asker(p).Position(ctx, p.Board)
}

func (g game) position() board.Board {
	if len(g.steps) == 0 {
		return g.puzzle.Board
	}
	return g.steps[len(g.steps)-1].After
}

// date returns the date whose game this is, or zero.
func (g game) date() puzzle.Date { return max(g.puzzle.Date, g.origin.date) }

// isExercise reports whether the game is a drill or training, in which each move is judged at once.
func (g game) isExercise() bool { return g.drill.Valid() || g.training }

// hasPar reports whether the game's pages may speak of par. A player would mistake
// the fewest moves from a position for the par of the whole day.
func (g game) hasPar() bool { return g.date() != 0 || g.drill.Valid() }

// made counts the moves so far, with the fewest that lead from a date's board to the game's.
func (g game) made() int { return g.origin.made + len(g.moves) }

// page returns the game's address, in the form that [visit.link] takes.
func (g game) page() string { return g.pageOf(g.moves) }

func (g game) pageAfter(moves int) string { return g.pageOf(g.moves[:moves]) }

func (g game) pageWith(clicks ...board.Cell) string { return g.pageOf(slices.Concat(g.moves, clicks)) }

func (g game) pageOf(moves []board.Cell) string {
	page := link.Path(g.puzzle, moves)
	if g.origin.date != 0 {
		page = link.With(page, "from", g.origin.date.String())
	}
	if g.drill.Valid() {
		page = link.With(page, "drill", drillName(g.drill))
	}
	if g.training {
		page = link.With(page, "train", "1")
	}
	return link.With(page, "review", link.Moves(g.reviewed))
}

// alone returns the game without its link to an earlier game's review.
func (g game) alone() game {
	g.reviewed = nil
	return g
}
