// Package picture draws boards and solutions. Pictures hold numbers and cell
// names but no words, so one picture serves every language.
package picture

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"

	"former/board"
	"former/internal/coach/lesson"
)

const (
	largeScale scale = 80
	// sheetCells is the side of a cell times the number of cards across, which
	// keeps a sheet about as many pixels wide as a phone's screen.
	sheetCells = 144
	leastScale = 24
)

// Solution returns a PNG with a small numbered board for each step. With no
// steps it shows a cleared board.
func Solution(steps []board.Step) ([]byte, error) {
	if len(steps) == 0 {
		return Board(board.Board{})
	}
	across := int(math.Round(math.Sqrt(float64(len(steps)))))
	return sheet(steps, 1, across)
}

// Page returns a PNG of a few steps, numbered from first. They stand two across, which is
// as many as a phone shows large.
func Page(steps []board.Step, first int) ([]byte, error) {
	if len(steps) == 0 {
		return Board(board.Board{})
	}
	return sheet(steps, first, min(len(steps), 2))
}

func sheet(steps []board.Step, first, across int) ([]byte, error) {
	cards := make([]card, len(steps))
	for i, step := range steps {
		cards[i] = card{board: step.Before, number: strconv.Itoa(first + i), click: &step.Cell, dim: true}
	}
	s := min(max(scale(sheetCells/across), leastScale), largeScale)
	gap := s.of(0.3)

	// A line of cards is only as tall as its first board, since boards only shrink.
	places := make([]image.Point, 0, len(cards))
	end := image.Pt(0, gap)
	for line := range slices.Chunk(cards, across) {
		for i := range line {
			line[i].rows = height(line[0].board)
		}
		size := s.size(line[0]).Add(image.Pt(gap, gap))
		for i := range line {
			places = append(places, image.Pt(gap+i*size.X, end.Y))
		}
		end = image.Pt(gap+across*size.X, end.Y+size.Y)
	}

	p := newPainter(s, end, purple)
	for i, c := range cards {
		p.draw(c, places[i])
	}
	return p.png()
}

// Step returns a PNG of steps[i] alone, on one large board, with a line round any marked tiles.
func Step(steps []board.Step, i int, marked board.Tiles) ([]byte, error) {
	if i < 0 || i >= len(steps) {
		return nil, fmt.Errorf("a solution of %d moves has no move %d", len(steps), i+1)
	}
	c := stepCard(steps, i)
	c.dim, c.marked = true, marked
	return large(c)
}

// Mistake returns a PNG of the board before a move that lost ground. The tiles that its reason is about have a white line, the move's
// group has a red ground and a cross, and a better group has a green line and a tick. Empty rows and outer columns are left out.
func Mistake(m lesson.Mistake) ([]byte, error) {
	c := card{board: m.Before, rows: height(m.Before), cut: emptySides(m.Before), click: &m.Better, wrong: &m.Cell, marked: m.Tiles, dim: true}
	whole := largeScale.size(card{rows: board.Rows})
	s := 2 * largeScale
	for size := s.size(c); size.X > whole.X || size.Y > whole.Y; size = s.size(c) {
		s--
	}
	top := largeScale.of(heading - margin)
	p := newPainter(s, image.Pt(whole.X, top+s.size(c).Y), night)
	p.draw(c, image.Pt((whole.X-s.size(c).X)/2, top))
	c.number = strconv.Itoa(m.Number)
	newPainterOn(p.canvas, largeScale).head(c, p.Rect)
	return p.png()
}

// Plan returns a PNG of a plan's position, with a line round the plan's tiles.
func Plan(plan lesson.Plan) ([]byte, error) {
	return large(card{board: plan.Position, rows: board.Rows, marked: plan.Tiles, dim: true})
}

// Board returns a PNG of b with nothing marked.
func Board(b board.Board) ([]byte, error) {
	return large(card{board: b, rows: board.Rows})
}

func stepCard(steps []board.Step, i int) card {
	return card{board: steps[i].Before, rows: board.Rows, number: fmt.Sprintf("%d / %d", i+1, len(steps)), click: &steps[i].Cell}
}

func large(c card) ([]byte, error) {
	p := newPainter(largeScale, largeScale.size(c), night)
	p.draw(c, image.Point{})
	return p.png()
}

// height returns the number of tiles in b's tallest column.
func height(b board.Board) int {
	for y := range board.Rows {
		for x := range board.Columns {
			if b.At(board.Cell{X: x, Y: y}) != board.Empty {
				return board.Rows - y
			}
		}
	}
	return 0
}

// emptySides returns the number of empty columns on the left and on the right of a board that has tiles.
func emptySides(b board.Board) (empty [2]int) {
	for b.At(board.Cell{X: empty[0], Y: board.Rows - 1}) == board.Empty {
		empty[0]++
	}
	for b.At(board.Cell{X: board.Columns - 1 - empty[1], Y: board.Rows - 1}) == board.Empty {
		empty[1]++
	}
	return empty
}
