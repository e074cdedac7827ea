package main

import (
	"fmt"

	"former/board"
	"former/internal/terminal"
	"former/solve"
)

// A result is a solved board, as former solve prints it.
type result struct {
	input
	solution solve.Solution
	steps    []board.Step
}

func (r result) text(style terminal.Style) string {
	verdict := countMoves(len(r.steps)) + ", proven shortest"
	switch {
	case len(r.steps) == 0:
		return r.heading(style) + "0 moves: the board is already cleared\n"
	case !r.solution.Optimal():
		verdict = countMoves(len(r.steps)) + ", the best found, with no proof"
		if bound := r.solution.LowerBound; bound > 0 {
			verdict += fmt.Sprintf(" (at least %d are needed)", bound)
		}
	}
	if r.inRange {
		return fmt.Sprintf("%s  %s: %s\n", r.title, verdict, style.Moves(r.steps...))
	}
	return fmt.Sprintf("%s%s:\n%s\n", r.heading(style), verdict, style.Moves(r.steps...))
}

// heading returns the title and the board, each followed by an empty line.
func (in input) heading(style terminal.Style) string {
	if in.title == "" {
		return style.Board(in.board) + "\n"
	}
	return in.title + "\n\n" + style.Board(in.board) + "\n"
}

func countMoves(n int) string {
	if n == 1 {
		return "1 move"
	}
	return fmt.Sprint(n, " moves")
}

type resultJSON struct {
	Date       string     `json:"date,omitempty"`
	Source     string     `json:"source,omitempty"`
	Board      []string   `json:"board"`
	Length     int        `json:"length"`
	Optimal    bool       `json:"optimal"`
	LowerBound int        `json:"lower_bound"`
	Moves      []stepJSON `json:"moves"`
}

type stepJSON struct {
	Cell   string `json:"cell"`
	X      int    `json:"x"`
	Y      int    `json:"y"`
	Colour string `json:"colour"`
	Tiles  int    `json:"tiles"`
}

func (r result) json() resultJSON {
	out := resultJSON{
		Source: r.source, Board: r.board.Lines(), Length: len(r.steps),
		Optimal: r.solution.Optimal(), LowerBound: r.solution.LowerBound, Moves: stepsJSON(r.steps),
	}
	if r.date != 0 {
		out.Date = r.date.String()
	}
	return out
}

func stepsJSON(steps []board.Step) []stepJSON {
	out := make([]stepJSON, len(steps))
	for i, s := range steps {
		out[i] = stepJSON{s.Cell.String(), s.Cell.X, s.Cell.Y, s.Colour().String(), len(s.Group())}
	}
	return out
}
