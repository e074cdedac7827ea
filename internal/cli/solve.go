package cli

import (
	"fmt"

	"former/board"
	"former/internal/cli/terminal"
	"former/solve"
)

type solveCommand struct {
	Boards []string  `arg:"" optional:"" name:"board" help:"today (the default), tomorrow, yesterday, a date, a range of dates, an NRK seed, a typed board, a text file, a screenshot, or - for standard input."`
	JSON   bool      `help:"Print one JSON object for each board."`
	Image  imageFile `placeholder:"FILE" help:"Draw the solution: FILE.png as one sheet, FILE.gif move by move."`
	solverFlags
}

func (*solveCommand) Help() string {
	return `A cell is a column, A to G from the left, and a row, 1 to 9 from the bottom. At a limit or Ctrl-C you get the best solution so far.

Examples:

	former solve
	former solve 28.11.2024 --image solution.png
	former solve 2025-01-01..2025-01-31 --json
	former solve screenshot.png
	former solve board.txt --timeout 50ms
	former solve tomorrow --search log --weight 4`
}

func (c *solveCommand) Run(a *App) error {
	solver, err := c.over(a.Config.Solver)
	if err != nil {
		return err
	}
	inputs, err := a.boardReader(solver).all(c.Boards)
	if err != nil {
		return err
	}
	if err := c.Image.check(inputs, ".png", ".gif"); err != nil {
		return err
	}

	boards := startBatch(a.Context, inputs, solver)
	defer boards.stop()
	results, err := printEach(a, inputs, c.JSON, "Solving", func(in input, show func(string)) (solved, error) {
		return solveNext(boards, in, show)
	})
	switch {
	case err != nil:
		return err
	case c.Image != "":
		return c.Image.saveSteps(results[0].steps)
	case c.JSON:
		return nil
	}
	return printSummary(a, results)
}

func solveNext(boards *batch, in input, show func(string)) (solved, error) {
	solution, err := boards.next(in, func(s solve.Solution) {
		show(fmt.Sprintf("found %s, need at least %d", countMoves(len(s.Moves)), s.LowerBound))
	})
	if err != nil {
		return solved{}, err
	}
	steps, err := in.board.Replay(solution.Moves)
	return solved{in, solution, steps}, err
}

// solved is the result of former solve.
type solved struct {
	input
	solution solve.Solution
	steps    []board.Step
}

func (r solved) text(style terminal.Style) string {
	heading := r.heading(style.Board(r.board))
	verdict := countMoves(len(r.steps)) + ", proven shortest"
	switch {
	case len(r.steps) == 0:
		return heading + alreadyCleared
	case !r.solution.Optimal():
		verdict = countMoves(len(r.steps)) + ", the best found, with no proof"
		if bound := r.solution.LowerBound; bound > 0 {
			verdict += fmt.Sprintf(" (at least %d are needed)", bound)
		}
	}
	if r.inRange {
		return fmt.Sprintf("%s  %s: %s\n", r.title, verdict, style.Moves(r.steps...))
	}
	return fmt.Sprintf("%s%s:\n%s\n", heading, verdict, style.Moves(r.steps...))
}

const alreadyCleared = "0 moves: the board is already cleared\n"

func (r solved) rangeDate() rangeDate {
	return rangeDate{date: r.date, moves: len(r.steps), proven: r.solution.Optimal()}
}

type solvedJSON struct {
	Date       string     `json:"date,omitempty"`
	Source     string     `json:"source,omitempty"`
	Board      []string   `json:"board"`
	Length     int        `json:"length"`
	Optimal    bool       `json:"optimal"`
	LowerBound int        `json:"lower_bound"`
	Moves      []stepJSON `json:"moves"`
}

func (r solved) json() any { return newSolvedJSON(r) }

func newSolvedJSON(r solved) solvedJSON {
	return solvedJSON{
		Date: dateJSON(r.date), Source: r.source, Board: r.board.Lines(), Length: len(r.steps),
		Optimal: r.solution.Optimal(), LowerBound: r.solution.LowerBound, Moves: stepsJSON(r.steps),
	}
}
