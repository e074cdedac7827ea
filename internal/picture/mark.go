package picture

import (
	"image"
	"image/color"
	"slices"

	"former/board"
)

// marks draws a card's marked tiles, its wrong click and its click.
func (p *painter) marks(c card, middle layout) {
	line := white
	if c.marked != 0 {
		p.outline(c.board, c.marked.Cells(), middle, white)
		line = mint
	}
	if c.wrong != nil {
		p.light(c.board, c.board.Group(*c.wrong), middle, darkRed)
		p.cross(middle(*c.wrong), 0.3)
	}
	if c.click == nil {
		return
	}
	if p.outline(c.board, c.board.Group(*c.click), middle, line); c.marked != 0 {
		p.tick(middle(*c.click), 0.3)
	} else {
		p.dot(c.board.At(*c.click), middle(*c.click))
	}
}

// outline draws tiles of one colour in full colour, inside a line.
func (p *painter) outline(b board.Board, group []board.Cell, middle layout, line color.RGBA) {
	p.cover(group, middle, 0.57, line)
	p.light(b, group, middle, mix(night, inks[b.At(group[0])], 0.28))
}

// light draws tiles of one colour in full colour, on a ground of their own.
func (p *painter) light(b board.Board, group []board.Cell, middle layout, ground color.RGBA) {
	colour := b.At(group[0])
	p.cover(group, middle, 0.49, ground)
	for _, cell := range group {
		p.stamp(p.tiles[colour], middle(cell), inks[colour])
	}
}

// cover fills one rounded shape that extends reach cells from the middle of each cell of a group.
func (p *painter) cover(group []board.Cell, middle layout, reach float64, ink color.RGBA) {
	fill := func(from, to board.Cell) {
		p.fillRounded(image.Rectangle{middle(from), middle(to)}.Canon().Inset(-p.of(reach)), p.disc(max(reach-0.39, 0.1)), ink)
	}
	for _, cell := range group {
		right, below := board.Cell{X: cell.X + 1, Y: cell.Y}, board.Cell{X: cell.X, Y: cell.Y + 1}
		diagonal := board.Cell{X: right.X, Y: below.Y}
		hasRight, hasBelow := slices.Contains(group, right), slices.Contains(group, below)
		fill(cell, cell)
		if hasRight {
			fill(cell, right)
		}
		if hasBelow {
			fill(cell, below)
		}
		// The bars between neighbours leave a hole where four tiles meet.
		if hasRight && hasBelow && slices.Contains(group, diagonal) {
			fill(cell, diagonal)
		}
	}
}

func (p *painter) dot(on board.Colour, at image.Point) {
	if on == board.Green {
		at.X -= p.of(0.1) // clear of the chevron's notch
	}
	p.stamp(p.disc(0.2), at, night)
	p.stamp(p.disc(0.13), at, white)
}

func (p *painter) cross(at image.Point, radius float64) {
	p.sign(at, radius, red, white, corner{-.32, -.46, 0}, corner{0, -.14, 0}, corner{.32, -.46, 0}, corner{.46, -.32, 0},
		corner{.14, 0, 0}, corner{.46, .32, 0}, corner{.32, .46, 0}, corner{0, .14, 0},
		corner{-.32, .46, 0}, corner{-.46, .32, 0}, corner{-.14, 0, 0}, corner{-.46, -.32, 0})
}

func (p *painter) tick(at image.Point, radius float64) {
	p.sign(at, radius, mint, night, corner{-.58, .05, 0}, corner{-.42, -.11, 0}, corner{-.16, .15, 0},
		corner{.42, -.43, 0}, corner{.58, -.27, 0}, corner{-.16, .47, 0})
}

// sign draws a shape on a disc.
func (p *painter) sign(at image.Point, radius float64, ground, ink color.RGBA, shape ...corner) {
	p.stamp(p.disc(radius+0.05), at, night)
	p.stamp(p.disc(radius), at, ground)
	p.stamp(polygon(p.of(1.2*radius), shape...), at, ink)
}
