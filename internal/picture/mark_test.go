package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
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

func TestAMistakeMarksBothGroupsAndTheReasonsTiles(t *testing.T) {
	before, made, better := realGame()[1].Before, board.Cell{X: 0, Y: 4}, board.Cell{X: 4, Y: 4}
	tiles := before.Taken(made)
	for _, cell := range before.Clicks() {
		if before.At(cell) == before.At(made) && cell.X == 6 {
			tiles |= before.Taken(cell)
		}
	}
	img := decode(Mistake(lesson.Mistake{Step: board.Step{Before: before, Cell: made}, Number: 4, Better: better, Tiles: tiles}))
	middle := largeScale.layout(img.Bounds())
	for _, cell := range board.Tiles(1<<63 - 1).Cells() {
		crossed, ticked := count(img, red, middle(cell), 20) > 500, count(img, mint, middle(cell), 20) > 800
		bright := count(img, inks[before.At(cell)], middle(cell), 35) > 0
		if marked := (tiles|before.Taken(better))&board.TilesAt(cell) != 0; crossed != (cell == made) || ticked != (cell == better) || bright != marked {
			t.Errorf("%s is crossed: %t, ticked: %t, bright: %t", cell, crossed, ticked, bright)
		}
	}
	if lined := count(img, mint, middle(better), 48) - count(img, mint, middle(better), 30); lined < 500 {
		t.Errorf("the better group has %d pixels of line", lined)
	}
}

func TestASmallEndgameFillsItsMistakesPicture(t *testing.T) {
	b := must(board.Parse(strings.Repeat(".", 42) + "...O.....PP.....OOB.."))
	made := board.Cell{X: 3, Y: 6}
	img := decode(Mistake(lesson.Mistake{Step: board.Step{Before: b, Cell: made}, Number: 9, Better: board.Cell{X: 2, Y: 7}, Tiles: b.Taken(made)}))
	size := img.Bounds().Size()
	if pink := count(img, inks[board.Pink], size.Div(2), size.Y); pink < size.X*size.Y/60 {
		t.Errorf("two tiles have %d pixels of %v", pink, size)
	}
}

func TestAWayKeepsItsTilesMarkedAsTheyFall(t *testing.T) {
	b := must(board.Parse(strings.Repeat(".", 42) + "O......P......O.....B"))
	ends := board.TilesAt(board.Cell{Y: 6}, board.Cell{Y: 8})
	film := must(gif.DecodeAll(bytes.NewReader(must(Way(must(b.Replay([]board.Cell{{Y: 7}})), ends)))))
	shown := image.NewRGBA(film.Image[0].Rect)
	for _, frame := range film.Image {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	middle := filmScale.layout(shown.Rect)
	for y, want := range map[int]bool{6: false, 7: true, 8: true} {
		if lined := count(shown, white, middle(board.Cell{Y: y}).Add(image.Pt(filmScale.of(0.53), 0)), 3) > 0; lined != want {
			t.Errorf("at the end, row %d has a line: %t", board.Rows-y, lined)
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
