package picture

import (
	"image"
	"image/color"

	"former/board"
)

var (
	purple   = color.RGBA{0x36, 0x0d, 0x62, 0xff}
	night    = color.RGBA{0x18, 0x05, 0x2e, 0xff}
	violet   = color.RGBA{0x63, 0x20, 0xb3, 0xff}
	lavender = color.RGBA{0xa8, 0x92, 0xcc, 0xff}
	white    = color.RGBA{0xff, 0xff, 0xff, 0xff}
	red      = color.RGBA{0xff, 0x3b, 0x30, 0xff}
	darkRed  = color.RGBA{0xa1, 0x1b, 0x1b, 0xff}
	mint     = color.RGBA{0x8f, 0xe6, 0xa7, 0xff}

	inks = [...]color.RGBA{
		board.Orange: {0xff, 0x9c, 0x54, 0xff},
		board.Pink:   {0xf9, 0x58, 0xab, 0xff},
		board.Green:  {0x5d, 0xc4, 0x79, 0xff},
		board.Blue:   {0x35, 0xb1, 0xe7, 0xff},
	}
)

// dimmed is how much of its colour a tile outside the marked group keeps.
const dimmed = 0.62

// A card is one board on its dark ground, with labelled axes.
type card struct {
	board  board.Board
	rows   int         // how many rows to show, from the bottom
	cut    [2]int      // how many columns to leave out on the left and on the right
	number string      // heads the card, unless it is empty
	click  *board.Cell // is named in the heading; its group has a white line, or a green line beside marked tiles
	wrong  *board.Cell // a click that lost ground, whose group has a red ground
	marked board.Tiles // tiles of one colour, which have a white line
	dim    bool        // fades the tiles outside the marked groups
	// lift is how many rows above its cell each falling tile is drawn.
	lift [board.Rows][board.Columns]float64
}

func (c card) columns() int { return board.Columns - c.cut[0] - c.cut[1] }

// A scale is the side of a cell in pixels, from which every other length follows.
type scale int

// of converts a length in cells to pixels.
func (s scale) of(cells float64) int { return int(cells*float64(s) + 0.5) }

// The parts of a card, in cells.
const (
	margin  = 0.9 // holds an axis
	heading = 1.9
)

func (s scale) size(c card) image.Point {
	top := s.of(margin)
	if c.number != "" {
		top = s.of(heading)
	}
	return image.Pt(c.columns()*int(s)+2*s.of(margin), top+c.rows*int(s)+s.of(margin))
}

// A painter draws cards of one scale on a canvas.
type painter struct {
	*canvas
	scale
	tiles        [len(inks)]*image.Alpha
	discs        map[int]*image.Alpha
	small, large lettering
}

func newPainter(s scale, size image.Point, backdrop color.RGBA) *painter {
	return newPainterOn(newCanvas(size, backdrop), s)
}

func newPainterOn(c *canvas, s scale) *painter {
	p := &painter{
		canvas: c,
		scale:  s,
		discs:  map[int]*image.Alpha{},
		small:  newLettering(s.of(0.54)),
		large:  newLettering(s.of(1.15)),
	}
	for colour := board.Orange; colour <= board.Blue; colour++ {
		p.tiles[colour] = tileMask(colour, 2*s.of(0.4))
	}
	return p
}

func (p *painter) disc(cells float64) *image.Alpha {
	radius := p.of(cells)
	if p.discs[radius] == nil {
		p.discs[radius] = disc(radius)
	}
	return p.discs[radius]
}

// draw draws a card with its top left corner at the given point.
func (p *painter) draw(c card, at image.Point) {
	frame := image.Rectangle{at, at.Add(p.size(c))}
	p.fillRounded(frame, p.disc(0.4), night)
	resting := p.layout(frame.Sub(image.Pt(c.cut[0]*int(p.scale), 0)))
	middle := func(cell board.Cell) image.Point { return resting(cell).Sub(image.Pt(0, p.of(c.lift[cell.Y][cell.X]))) }

	p.axes(c, resting)
	for y := range board.Rows {
		for x := range board.Columns {
			cell := board.Cell{X: x, Y: y}
			if colour := c.board.At(cell); colour != board.Empty {
				ink := inks[colour]
				if c.dim {
					ink = mix(night, ink, dimmed)
				}
				p.stamp(p.tiles[colour], middle(cell), ink)
			}
		}
	}
	p.marks(c, middle)
	if c.number != "" {
		p.head(c, frame)
	}
}

// A layout gives the pixel in the middle of a cell.
type layout func(board.Cell) image.Point

func (s scale) layout(frame image.Rectangle) layout {
	return func(cell board.Cell) image.Point {
		return image.Pt(frame.Min.X+s.of(margin)+s.of(float64(cell.X)+0.5),
			frame.Max.Y-s.of(margin)-s.of(float64(board.Rows-cell.Y)-0.5))
	}
}

func (p *painter) axes(c card, middle layout) {
	for y := board.Rows - c.rows; y < board.Rows; y++ {
		cell := board.Cell{X: c.cut[0], Y: y}
		p.label(cell.String()[1:], middle(cell).Sub(image.Pt(p.of(0.97), 0)), c.click != nil && c.click.Y == y)
	}
	for x := c.cut[0]; x < board.Columns-c.cut[1]; x++ {
		cell := board.Cell{X: x, Y: board.Rows - 1}
		p.label(cell.String()[:1], middle(cell).Add(image.Pt(0, p.of(0.97))), c.click != nil && c.click.X == x)
	}
}

func (p *painter) label(text string, at image.Point, lit bool) {
	ink := lavender
	if lit {
		ink = night
		p.stamp(p.disc(0.31), at, white)
	}
	p.stamp(p.small.mask(text), at, ink)
}

// head puts the card's number on the left, and the clicks' cells on the right.
func (p *painter) head(c card, frame image.Rectangle) {
	y := frame.Min.Y + p.of(0.95)
	number := p.large.mask(c.number)
	left := frame.Min.X + p.of(0.3)
	badge := image.Rect(left, y-p.of(0.65), left+number.Rect.Dx()+p.of(0.7), y+p.of(0.65))
	p.fillRounded(badge, p.disc(0.25), violet)
	p.stamp(number, badge.Min.Add(badge.Max).Div(2), white)
	if c.click == nil {
		return
	}
	right := frame.Max.X - p.of(margin)
	name := func(cell board.Cell, ink color.RGBA) (left int) {
		letters := p.large.mask(cell.String())
		p.stamp(letters, image.Pt(right-letters.Rect.Max.X, y), ink)
		return right - letters.Rect.Dx()
	}
	if c.wrong == nil {
		name(*c.click, inks[c.board.At(*c.click)])
		return
	}
	right = name(*c.click, mint) - p.of(0.52)
	p.tick(image.Pt(right, y), 0.42)
	right -= p.of(0.85)
	p.cross(image.Pt(name(*c.wrong, red)-p.of(0.52), y), 0.42)
}
