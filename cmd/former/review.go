package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"former/board"
	"former/internal/terminal"
	"former/puzzle"
	"former/solve"
)

type reviewCommand struct {
	Board string   `arg:"" help:"The board before the first move, in any form that solve takes."`
	Moves []string `arg:"" name:"move" help:"Cell names such as B2, or (x: 1, y: 7) pairs counted from 0 at the top left."`
	JSON  bool     `help:"Print the review as one JSON object."`
	limitFlags
}

func (*reviewCommand) Help() string {
	return `The game may be whole or partial. The review gives the best total still possible after each move, and the best way to finish.

Examples:

	former review today B2 G5 F4
	former review 28.11.2024 b2,g5,a1 --json
	former review board.txt "(x: 1, y:7) (x: 6, y:4)"`
}

func (c *reviewCommand) Run(a *app) error {
	solver, err := solverFlags{limitFlags: c.limitFlags}.over(a.config.Solver)
	if err != nil {
		return err
	}
	c.joinDate()
	inputs, err := a.readBoards(c.Board)
	if err != nil {
		return err
	}
	if len(inputs) > 1 {
		return usagef("a review is of one board, not a range")
	}
	in := inputs[0]
	moves, err := board.ParseMoves(strings.Join(c.Moves, " "))
	if err == nil {
		_, err = in.board.Replay(moves)
	}
	if err != nil {
		return usageError{err}
	}

	ctx, cancel := context.WithTimeout(a.ctx, solver.Timeout)
	defer cancel()
	progress := terminal.NewProgress(a.stderr)
	progress.Set("Reviewing " + countMoves(len(moves)))
	review, err := solve.ReviewGame(ctx, in.board, moves, solver.Options())
	progress.Stop()
	switch {
	case err != nil && a.ctx.Err() != nil:
		return errInterrupted
	case errors.Is(err, solve.ErrUnfinished):
		return fmt.Errorf("%w; raise --timeout", err)
	case err != nil:
		return err
	}
	game, err := in.board.Replay(slices.Concat(moves, review.Finish))
	if err != nil {
		return err
	}

	if c.JSON {
		return json.NewEncoder(a.stdout).Encode(newReviewJSON(review, game))
	}
	style := terminal.StyleOf(a.stdout)
	_, err = fmt.Fprint(a.stdout, in.heading(style), reviewText(style, review, game))
	return err
}

// joinDate takes back from the moves the rest of a date that the shell split
// into words, such as "i går" or "27. januar 2025".
func (c *reviewCommand) joinDate() {
	for n := min(2, len(c.Moves)); n > 0; n-- {
		date := c.Board + " " + strings.Join(c.Moves[:n], " ")
		if _, err := puzzle.ParseDate(date, puzzle.Today()); !errors.Is(err, puzzle.ErrNotDate) {
			c.Board, c.Moves = date, c.Moves[n:]
			return
		}
	}
}

// reviewText is given the steps of the player's moves, then of the best finish.
func reviewText(style terminal.Style, review solve.Review, game []board.Step) string {
	var text strings.Builder
	fmt.Fprintf(&text, "The shortest game is %s.\n\nMove  Click  Best total\n", countMoves(review.Optimum))
	for i, move := range review.Moves {
		fmt.Fprintf(&text, "%4d  %s     %d", i+1, style.Moves(game[i]), move.BestTotal)
		if move.Lost > 0 {
			better := board.Step{Before: game[i].Before, Cell: move.Better}
			fmt.Fprintf(&text, "  lost %d: %s would have kept %d", move.Lost, style.Moves(better), move.BestTotal-move.Lost)
		}
		text.WriteString("\n")
	}

	verdict := "the fewest possible"
	if lost := review.BestTotal() - review.Optimum; lost > 0 {
		verdict = fmt.Sprintf("%d more than the fewest possible", lost)
	}
	if finish := game[len(review.Moves):]; len(finish) > 0 {
		fmt.Fprintf(&text, "\nThe best finish takes %s, for a total of %d, %s:\n%s\n", countMoves(len(finish)), len(game), verdict, style.Moves(finish...))
	} else {
		fmt.Fprintf(&text, "\nCleared in %s, %s.\n", countMoves(len(game)), verdict)
	}
	return text.String()
}

type reviewJSON struct {
	Optimum   int                `json:"optimum"`
	BestTotal int                `json:"best_total"`
	Cleared   bool               `json:"cleared"`
	Moves     []reviewedMoveJSON `json:"moves"`
	Finish    []stepJSON         `json:"finish"`
}

type reviewedMoveJSON struct {
	Cell      string `json:"cell"`
	BestTotal int    `json:"best_total"`
	Lost      int    `json:"lost,omitempty"`
	Better    string `json:"better,omitempty"`
}

func newReviewJSON(review solve.Review, game []board.Step) reviewJSON {
	out := reviewJSON{
		Optimum: review.Optimum, BestTotal: review.BestTotal(), Cleared: len(review.Finish) == 0,
		Moves: make([]reviewedMoveJSON, len(review.Moves)), Finish: stepsJSON(game[len(review.Moves):]),
	}
	for i, move := range review.Moves {
		out.Moves[i] = reviewedMoveJSON{Cell: move.Cell.String(), BestTotal: move.BestTotal, Lost: move.Lost}
		if move.Lost > 0 {
			out.Moves[i].Better = move.Better.String()
		}
	}
	return out
}
