package pages

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"former/board"
	"former/internal/coach/lesson"
)

// side is a cell's side in the units of the SVG. Cell (0, 0) has its middle at the origin.
const side = 100

// A drawing is a board as the templates draw it.
type drawing struct {
	Name   string
	Groups []group
	Marked *group // tiles that may lie in several groups, drawn under those groups
	Dimmed bool   // fade all but the marked groups
}

type group struct {
	Cell   board.Cell // the cell that names a click on the group
	Colour board.Colour
	Name   string // for a screen reader
	Link   string // "" if the group cannot be clicked
	Mark   mark
	Cost   string

	cells []board.Cell
}

// A mark is a class in the style sheet.
type mark string

const (
	chosen   mark = "chosen"
	wrong    mark = "wrong"
	costless mark = "costless"
)

type point struct{ X, Y int }

func middle(c board.Cell) point { return point{c.X * side, c.Y * side} }

func (v *visit) draw(b board.Board) *drawing {
	d := &drawing{Name: v.words.Game.Board}
	// Tab and a screen reader go through the groups in this order: A1, A2 and so on.
	inOrder := func(a, b board.Cell) int { return cmp.Or(a.X-b.X, b.Y-a.Y) }
	for _, cell := range slices.SortedFunc(slices.Values(b.Clicks()), inOrder) {
		d.Groups = append(d.Groups, group{Cell: cell, Colour: b.At(cell), Name: v.groupName(b, cell), cells: b.Group(cell)})
	}
	return d
}

func (d *drawing) groupAt(tile board.Cell) *group {
	return &d.Groups[slices.IndexFunc(d.Groups, func(g group) bool { return slices.Contains(g.cells, tile) })]
}

// mark makes a tile's group stand out, and returns the group.
func (d *drawing) mark(tile board.Cell, m mark) *group {
	g := d.groupAt(tile)
	g.Mark, d.Dimmed = m, true
	return g
}

// markTiles draws a line round tiles of one colour.
func (d *drawing) markTiles(b board.Board, tiles board.Tiles) {
	if tiles != 0 {
		d.Marked, d.Dimmed = &group{Colour: b.At(tiles.First()), cells: tiles.Cells()}, true
	}
}

// markMistake marks the tiles that a mistake's reason is about, the group that the mistake took, and a better group.
func (d *drawing) markMistake(m lesson.Mistake) {
	d.markTiles(m.Before, m.Tiles)
	d.mark(m.Cell, wrong)
	d.mark(m.Better, chosen)
}

// Bounds returns an SVG view box that the tiles fill. The box is never narrower for its height than a whole board.
func (d *drawing) Bounds() string {
	left, right, top := board.Columns*side, 0, board.Rows*side
	for _, g := range d.Groups {
		for _, tile := range g.Tiles() {
			left, right, top = min(left, tile.X), max(right, tile.X), min(top, tile.Y)
		}
	}
	const margin = 3 * side / 4
	height := (board.Rows-1)*side - top + 2*margin
	width := max(right-left+2*margin, height*15/19)
	return fmt.Sprint((left+right-width)/2, top-margin, width, height)
}

// Tiles returns the middle of each tile.
func (g group) Tiles() []point {
	tiles := make([]point, len(g.cells))
	for i, cell := range g.cells {
		tiles[i] = middle(cell)
	}
	return tiles
}

// Centre returns the place of the group's label.
func (g group) Centre() point { return middle(board.TilesAt(g.cells...).Centre()) }

// Area returns an SVG path of overlapping rectangles that covers the group, short of its
// edge. A stroke with round joins then turns the rectangles into one rounded shape.
func (g group) Area() string {
	const reach = 38
	var path strings.Builder
	has := func(c board.Cell, right, down int) bool {
		return slices.Contains(g.cells, board.Cell{X: c.X + right, Y: c.Y + down})
	}
	cover := func(c board.Cell, right, down int) {
		width, height := 2*reach+right*side, 2*reach+down*side
		fmt.Fprintf(&path, "M%d %dh%dv%dh-%dz", middle(c).X-reach, middle(c).Y-reach, width, height, width)
	}
	for _, c := range g.cells {
		right, down := has(c, 1, 0), has(c, 0, 1)
		if right && down && has(c, 1, 1) {
			cover(c, 1, 1)
			continue
		}
		if right {
			cover(c, 1, 0)
		}
		if down {
			cover(c, 0, 1)
		}
		if !right && !down && !has(c, -1, 0) && !has(c, 0, -1) {
			cover(c, 0, 0)
		}
	}
	return path.String()
}
