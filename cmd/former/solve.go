package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"former/config"
	"former/internal/picture"
	"former/internal/terminal"
	"former/solve"
)

type solveCommand struct {
	Boards []string `arg:"" optional:"" name:"board" help:"today (the default), tomorrow, yesterday, a date, a range of dates, an NRK seed, a grid, a text file, a screenshot, or - for standard input."`
	JSON   bool     `help:"Print one JSON object for each board."`
	Image  string   `placeholder:"FILE" help:"Draw the solution: FILE.png as one sheet, FILE.gif move by move."`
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

func (c *solveCommand) Run(a *app) error {
	solver, err := c.over(a.config.Solver)
	if err != nil {
		return err
	}
	inputs, err := a.readInputs(c.Boards)
	if err != nil {
		return err
	}
	if err := c.checkImage(inputs); err != nil {
		return err
	}

	progress := terminal.NewProgress(a.stderr)
	defer progress.Stop()
	for i, in := range inputs {
		if i > 0 && a.ctx.Err() != nil {
			return fmt.Errorf("%w after %d of %d boards", errInterrupted, i, len(inputs))
		}
		label := "Solving"
		if len(inputs) > 1 {
			label = fmt.Sprintf("Board %d of %d", i+1, len(inputs))
		}
		r, err := solveShowing(a.ctx, in, solver, progress, label)
		if err != nil {
			return err
		}
		if i > 0 && !c.JSON && (!in.inRange || !inputs[i-1].inRange) {
			fmt.Fprintln(a.stdout)
		}
		if c.JSON {
			err = json.NewEncoder(a.stdout).Encode(r.json())
		} else {
			_, err = fmt.Fprint(a.stdout, r.text(terminal.StyleOf(a.stdout)))
		}
		if err == nil && c.Image != "" {
			err = c.draw(r)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func solveShowing(ctx context.Context, in input, solver config.Solver, progress *terminal.Progress, label string) (result, error) {
	ctx, cancel := context.WithTimeout(ctx, solver.Timeout)
	defer cancel()
	progress.Set(label)
	defer progress.Clear()
	options := solver.Options()
	options.Progress = func(s solve.Solution) {
		progress.Set(fmt.Sprintf("%s: found %s, need at least %d", label, countMoves(len(s.Moves)), s.LowerBound))
	}
	solution, err := solve.Solve(ctx, in.board, options)
	if err != nil {
		return result{}, err
	}
	steps, err := in.board.Replay(solution.Moves)
	return result{in, solution, steps}, err
}

func (c *solveCommand) imageFormat() string { return strings.ToLower(filepath.Ext(c.Image)) }

func (c *solveCommand) checkImage(inputs []input) error {
	switch {
	case c.Image == "":
		return nil
	case c.imageFormat() != ".png" && c.imageFormat() != ".gif":
		return usagef("--image %s: the name must end in .png or .gif", c.Image)
	case len(inputs) > 1:
		return usagef("--image draws one board, not %d; solve them one at a time", len(inputs))
	case inputs[0].board.Cleared():
		return usagef("--image: the board is already cleared, so there is no move to draw")
	}
	if target, err := os.Stat(c.Image); err == nil && len(c.Boards) == 1 {
		if source, err := os.Stat(c.Boards[0]); err == nil && os.SameFile(source, target) {
			return usagef("--image %s would overwrite the screenshot; choose another name", c.Image)
		}
	}
	return nil
}

func (c *solveCommand) draw(r result) error {
	draw := picture.Solution
	if c.imageFormat() == ".gif" {
		draw = picture.Animation
	}
	data, err := draw(r.steps)
	if err == nil {
		err = os.WriteFile(c.Image, data, 0o666)
	}
	if err != nil {
		return fmt.Errorf("cannot save the picture: %w", err)
	}
	return nil
}
