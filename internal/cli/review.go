package cli

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"former/board"
	"former/internal/cli/terminal"
	"former/puzzle"
)

type reviewCommand struct {
	Board string    `arg:"" optional:"" help:"The board before the first move, in any form that solve takes, or the position after the last."`
	Moves []string  `arg:"" optional:"" name:"move" help:"Cell names such as B2, or (x: 1, y: 7) pairs counted from 0 at the top left."`
	At    string    `placeholder:"POSITION" help:"Judge the game from a later position, in any form that solve takes. With no board, look for it among today's and the seven before."`
	JSON  bool      `help:"Print the review as one JSON object."`
	Image imageFile `placeholder:"FILE" help:"Draw the costliest move, as FILE.png. With no moves, draw the best finish."`
	limitFlags
}

func (*reviewCommand) Help() string {
	return `Given a whole or partial game, the review explains each move that lost ground, the costliest first, and shows the best way to finish. Given only a position, it tells whether par, the fewest moves possible, is still on.

Examples:

	former review today B2 G5 F4
	former review 28.11.2024 b2,g5,a1 --image mistake.png
	former review board.txt "(x: 1, y:7) (x: 6, y:4)" --json
	former review --at screenshot.png
	former review 28.11.2024 --at position.txt`
}

// A reviewer carries out one run of former review.
type reviewer struct {
	boardReader
	timeout time.Duration
	asJSON  bool
	image   imageFile
}

func (c *reviewCommand) Run(a *App) error {
	solver, err := solverFlags{limitFlags: c.limitFlags}.over(a.Config.Solver)
	if err != nil {
		return err
	}
	boardArg, moves := c.arguments()
	if c.At == "" && (boardArg == "" || moves == "") {
		return usagef("give a board and the moves made, as in: former review today B2 G5\n" +
			"or the position that they led to, as in: former review --at screenshot.png")
	}

	r := reviewer{boardReader: a.boardReader(solver), timeout: solver.Timeout, asJSON: c.JSON, image: c.Image}
	start, err := r.read(boardArg)
	if err != nil {
		return err
	}
	if start != nil {
		r.scope.Given = start.boardOf
	}
	at, err := r.read(c.At)
	switch {
	case err != nil:
		return err
	case moves == "":
		return r.judge(start, *at)
	}
	return r.review(start, at, moves)
}

// read returns the one board that arg names, or nil for an empty arg.
func (r reviewer) read(arg string) (*input, error) {
	if arg == "" {
		return nil, nil
	}
	inputs, err := r.argument(arg)
	if err != nil {
		return nil, err
	}
	if len(inputs) > 1 {
		return nil, usagef("a review is of one board, not a range")
	}
	return &inputs[0], r.image.checkNotSource(inputs[0])
}

// arguments returns the board and the moves, either of which may be empty.
func (c *reviewCommand) arguments() (boardArg, moves string) {
	words := slices.Concat([]string{c.Board}, c.Moves)
	join := func(words []string) string { return strings.TrimSpace(strings.Join(words, " ")) }
	// Without quotes, the shell splits a date such as "i går" or "27. januar 2025".
	for n := min(3, len(words)); n > 0; n-- {
		if _, err := puzzle.ParseDate(join(words[:n]), puzzle.Today()); !errors.Is(err, puzzle.ErrNotDate) {
			return join(words[:n]), join(words[n:])
		}
	}
	if _, err := board.ParseMoves(join(words)); err == nil && c.At != "" && !isFile(c.Board) {
		return "", join(words)
	}
	return c.Board, join(c.Moves)
}

// search runs a question within --timeout, and shows label on a terminal meanwhile.
func search[Answer any](r reviewer, label string, question func(context.Context) (Answer, error)) (Answer, error) {
	ctx, cancel := context.WithTimeout(r.Context, r.timeout)
	defer cancel()
	progress := terminal.NewProgress(r.stderr)
	defer progress.Stop()
	progress.Set(label)
	answer, err := question(ctx)
	return answer, r.searchError(err)
}
