package cli

import (
	"errors"
	"fmt"
	"strings"

	"former/board"
	"former/internal/cli/terminal"
	"former/internal/coach"
	"former/internal/dates"
	"former/puzzle"
)

type correctCommand struct {
	Date  string   `arg:"" help:"The date whose board is wrong: today, yesterday or a date."`
	Board []string `arg:"" optional:"" help:"The real board, before any move, in any form that solve takes."`
	Undo  bool     `help:"Take the date's correction back."`
}

func (*correctCommand) Help() string {
	return `For the day when NRK changes its formula. The board counts as confirmed, whatever
seed NRK serves. Within a minute a running daemon edits the posts, and the date's
scores are judged by the new par.

Examples:

    former correct today screenshot.png
    former correct 2025-01-27 board.txt
    former correct today --undo`
}

func (c *correctCommand) Run(a *App) error {
	date, err := parseDate(c.Date)
	switch {
	case err != nil:
		return err
	case c.Undo && len(c.Board) > 0:
		return usagef("--undo takes no board")
	case c.Undo:
		return uncorrect(a, date)
	case len(c.Board) == 0:
		return usagef("give the real board of %s, as a screenshot or typed, or --undo", date)
	case date > puzzle.Today():
		return usagef("%s is after today in Norway, so NRK has not shown its board", date)
	}
	reader := a.boardReader(a.Config.Solver)
	reader.scope = dates.Scope{} // with no dates to compare, a board much like the formula's is not refused as misread
	inputs, err := reader.all(c.Board)
	switch {
	case err != nil:
		return err
	case len(inputs) != 1:
		return usagef("give one board, not %d", len(inputs))
	case !isWhole(inputs[0].board):
		return usagef("that board has empty cells; give the board of %s as it stands before the first move", date)
	}
	return correct(a, reader.asker, date, inputs[0])
}

func isWhole(b board.Board) bool { return !strings.Contains(b.String(), ".") }

func correct(a *App, asker coach.Asker, date puzzle.Date, in input) error {
	st, err := a.OpenToWrite()
	if err != nil {
		return err
	}
	defer st.Close()
	fmt.Fprint(a.Stdout, in.heading(terminal.StyleOf(a.Stdout).Board(in.board)))

	p, err := asker.Position(a.Context, in.board)
	if err != nil || a.Context.Err() != nil {
		return a.searchError(errors.Join(err, a.Context.Err()))
	}
	correction := dates.Correction(date, in.board)
	correction.Moves, correction.LowerBound = p.Moves, p.LowerBound
	if err := st.Correct(a.Context, correction); err != nil {
		return err
	}
	proof := "proven shortest"
	if !p.Optimal() {
		proof = "the best found, with no proof"
	}
	_, err = fmt.Fprintf(a.Stdout, "This is now the board of %s in %s. Par is %s, %s.\n"+
		"A running daemon edits the posts within a minute. To take it back: former correct %[1]s --undo\n", date, st.Path(), countMoves(len(p.Moves)), proof)
	return err
}

func uncorrect(a *App, date puzzle.Date) error {
	st, err := a.OpenToWrite()
	if err != nil {
		return err
	}
	defer st.Close()
	if err := st.Uncorrect(a.Context, date); err != nil {
		return fmt.Errorf("%s: %w", date, err)
	}
	_, err = fmt.Fprintf(a.Stdout, "The correction of %s is undone. A running daemon edits the posts within a minute.\n", date)
	return err
}
