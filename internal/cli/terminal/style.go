// Package terminal shows boards, moves and progress as text: in colour on a
// terminal, and plainly anywhere else.
package terminal

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"

	"golang.org/x/term"

	"former/board"
	"former/puzzle"
)

// A Style is a way to write boards and moves. The zero Style is plain text,
// which [board.Parse] and [board.ParseMoves] read back.
type Style struct{ colour bool }

// StyleOf returns a coloured style if w is a terminal and NO_COLOR is unset, and otherwise the plain style.
func StyleOf(w io.Writer) Style {
	// Of Windows' consoles, only Windows Terminal obeys escape codes unasked.
	obeys := runtime.GOOS != "windows" || os.Getenv("WT_SESSION") != ""
	return Style{colour: Width(w) > 0 && obeys && os.Getenv("NO_COLOR") == ""}
}

// Width returns the number of columns of the terminal w, or 0 if w is not a terminal.
func Width(w io.Writer) int {
	file, ok := w.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) || os.Getenv("TERM") == "dumb" {
		return 0
	}
	if columns, _, _ := term.GetSize(int(file.Fd())); columns > 0 {
		return columns
	}
	return 80
}

// tiles holds the game's shapes, and the nearest of the 256 standard colours.
var tiles = [...]struct {
	shape string
	code  int
}{
	board.Empty:  {"·", 240},
	board.Orange: {"▰", 215},
	board.Pink:   {"●", 205},
	board.Green:  {"◀", 77},
	board.Blue:   {"■", 39},
}

func (s Style) paint(colour board.Colour, text string) string {
	if !s.colour {
		return text
	}
	return fmt.Sprintf("\x1b[38;5;%dm%s\x1b[0m", tiles[colour].code, text)
}

// Board returns the lines of b, with both axes labelled.
func (s Style) Board(b board.Board) string { return s.grid(b, 0, 1, nil) }

// Marked draws b with some tiles in square brackets, and others in round brackets.
func (s Style) Marked(b board.Board, square, round []board.Cell) string {
	labels := map[board.Cell]label{}
	for _, cell := range square {
		labels[cell] = label{"[", "]"}
	}
	for _, cell := range round {
		labels[cell] = label{"(", ")"}
	}
	return s.grid(b, len("["), len("O]"), labels)
}

// Totals draws b with each tile labelled by its group's total. A star marks the groups that keep the optimum.
func (s Style) Totals(b board.Board, totals puzzle.Totals) string {
	labels := map[board.Cell]label{}
	for _, click := range totals.Clicks {
		total := fmt.Sprint(click.Total)
		if click.Total == totals.Optimum {
			total += "*"
		}
		for _, cell := range b.Group(click.Cell) {
			labels[cell] = label{after: total}
		}
	}
	return s.grid(b, 0, len("O13* "), labels)
}

// A label is the text on each side of a tile.
type label struct{ before, after string }

// grid draws each tile with its label. Each column has indent characters before its tile, and width characters from the tile on.
func (s Style) grid(b board.Board, indent, width int, labels map[board.Cell]label) string {
	var text strings.Builder
	pad := func(n int) string { return strings.Repeat(" ", n) }
	for y, letters := range b.Lines() {
		line := []string{fmt.Sprint(board.Rows-y, " ")}
		for x, letter := range letters {
			cell, tile := board.Cell{X: x, Y: y}, string(letter)
			if s.colour {
				tile = tiles[b.At(cell)].shape
			}
			l := labels[cell]
			line = append(line, pad(indent-len(l.before))+s.paint(b.At(cell), l.before+tile+l.after)+pad(width-1-len(l.after)))
		}
		text.WriteString(strings.TrimRight(strings.Join(line, " "), " ") + "\n")
	}
	return text.String() + pad(3+indent) + strings.Join(strings.Split("ABCDEFG", ""), pad(indent+width)) + "\n"
}

// Moves returns the cells' names on one line, each in the colour that it clears.
func (s Style) Moves(steps ...board.Step) string {
	names := make([]string, len(steps))
	for i, step := range steps {
		names[i] = s.paint(step.Colour(), step.Cell.String())
	}
	return strings.Join(names, " ")
}
