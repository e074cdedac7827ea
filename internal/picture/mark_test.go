package picture

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"former/board"
	"former/internal/coach/lesson"
)

// count returns how many pixels of a colour lie within a square round a point.
func count(img image.Image, ink color.RGBA, middle image.Point, reach int) (n int) {
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			if color.RGBAModel.Convert(img.At(middle.X+x, middle.Y+y)) == ink {
				n++
			}
		}
	}
	return n
}

func TestAMarkedGroupHasNoSpeckWhereFourTilesMeet(t *testing.T) {
	c := card{board: must(board.Parse(strings.Repeat(".", 49) + "PP..... PP.....")), rows: 2, click: &board.Cell{X: 0, Y: 8}}
	for s := scale(leastScale); s <= largeScale; s++ {
		p := newPainter(s, s.size(c), night)
		p.draw(c, image.Point{})
		middle := s.layout(p.Rect)
		meeting := middle(board.Cell{X: 0, Y: 8}).Add(middle(board.Cell{X: 1, Y: 7})).Div(2)
		if n := count(p, mix(night, inks[board.Pink], 0.28), meeting, 2); n != 25 {
			t.Errorf("at %d pixels a cell, %d pixels between the tiles have another colour", s, 25-n)
		}
	}
}

func TestAMistakeMarksBothClicksAndTheOtherTiles(t *testing.T) {
	before, made, better := realGame()[3].Before, board.Cell{X: 0, Y: 4}, board.Cell{X: 4, Y: 4}
	others := before.Group(board.Cell{X: 6, Y: 8})
	img := decode(Mistake(lesson.Mistake{Step: board.Step{Before: before, Cell: made}, Number: 4, Game: []board.Cell{better}, Others: others}))
	middle := largeScale.layout(img.Bounds())
	for y := range board.Rows {
		for x := range board.Columns {
			cell := board.Cell{X: x, Y: y}
			crossed, ticked := count(img, red, middle(cell), 20) > 500, count(img, white, middle(cell), 20) > 800
			bright := count(img, inks[before.At(cell)], middle(cell), 35) > 0
			marked := slices.Contains(before.Group(made), cell) || slices.Contains(others, cell)
			if crossed != (cell == made) || ticked != (cell == better) || bright != marked {
				t.Errorf("%s is crossed: %t, ticked: %t, bright: %t", cell, crossed, ticked, bright)
			}
		}
	}
}

func TestEachGroupHasOneTotalAndTheBestStandOut(t *testing.T) {
	b := realGame()[0].Before
	totals := map[board.Cell]int{}
	for i, click := range b.Clicks() {
		totals[click] = 13 + i%4
	}
	img := decode(Totals(b, totals))
	middle := largeScale.layout(img.Bounds())
	for click, total := range totals {
		var numbers, lit int
		for _, cell := range b.Group(click) {
			if n := count(img, white, middle(cell), 19); n > 700 {
				numbers, lit = numbers+1, lit+1
			} else if n > 0 {
				numbers++
			}
		}
		if numbers != 1 || (lit == 1) != (total == 13) {
			t.Errorf("%s, worth %d, has %d numbers, of which %d stand out", click, total, numbers, lit)
		}
	}
	if colours := len(img.(*image.Paletted).Palette); colours >= 255 {
		t.Error("the palette is full, so some edges have the wrong colour")
	}
}

func TestAPageIsTwoLargeBoardsAcross(t *testing.T) {
	for _, steps := range [][]board.Step{realGame()[:4], realGame()[4:7], realGame()[12:]} {
		page := decode(Page(steps, 5))
		corners, s := cardCorners(page)
		// On a phone the picture is some 300 points wide.
		if points := 300 * int(s) / page.Bounds().Dx(); len(corners) != len(steps) || points < 16 {
			t.Fatalf("%d cards for %d steps, with cells of %d points", len(corners), len(steps), points)
		}
		for i, step := range steps {
			checkCard(t, page, s, corners[i], step.Before, inGroup(step))
		}
	}
}
