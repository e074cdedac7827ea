package screenshot

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math"
	"math/rand/v2"
	"strings"
	"sync"

	"golang.org/x/image/draw"

	"former/board"
	"former/internal/picture"
)

var (
	night  = color.RGBA{0x18, 0x05, 0x2e, 0xff}
	purple = color.RGBA{0x36, 0x0d, 0x62, 0xff}
	violet = color.RGBA{0x63, 0x20, 0xb3, 0xff}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// sprites holds each colour's tile on a clear square of 1.25 tile heights. They
// are cut from package picture's drawing, which shares no code with the reader.
var sprites = sync.OnceValue(func() (sprites [board.Blue + 1]*image.NRGBA) {
	b := must(board.Parse("OPGB..." + strings.Repeat("BBBB...", 8)))
	drawing := must(png.Decode(bytes.NewReader(must(picture.Board(b)))))
	const side, margin = 80, 72
	for colour := board.Orange; colour <= board.Blue; colour++ {
		left := margin + side*int(colour-board.Orange)
		ink := drawing.At(left+side/2, margin+side/2).(color.RGBA)
		sprites[colour] = image.NewNRGBA(image.Rect(0, 0, side, side))
		for i := range side * side {
			green := drawing.At(left+i%side, margin+i/side).(color.RGBA).G
			alpha := 255 * int(green-night.G) / int(ink.G-night.G)
			sprites[colour].SetNRGBA(i%side, i/side, color.NRGBA{ink.R, ink.G, ink.B, uint8(alpha)})
		}
	}
	return sprites
})

// A shot is a picture of the game whose geometry is known.
type shot struct {
	*image.RGBA
	board  board.Board
	x, y   float64 // the middle of the top left cell
	dx, dy float64 // from one cell to the next
}

// cells returns a rectangle given in cells from the board's top left corner.
func (s shot) cells(left, top, right, bottom float64) image.Rectangle {
	at := func(x, y float64) image.Point {
		return image.Pt(int(math.Round(s.x+(x-0.5)*s.dx)), int(math.Round(s.y+(y-0.5)*s.dy)))
	}
	return image.Rectangle{at(left, top), at(right, bottom)}
}

func (s shot) cell(c board.Cell) image.Rectangle {
	return s.cells(float64(c.X), float64(c.Y), float64(c.X+1), float64(c.Y+1))
}

func (s shot) fill(r image.Rectangle, ink color.Color) {
	draw.Draw(s.RGBA, r, image.NewUniform(ink), image.Point{}, draw.Over)
}

func (s shot) crop(r image.Rectangle) shot {
	s.RGBA = s.SubImage(r).(*image.RGBA)
	return s
}

// pad surrounds the shot with a colour.
func (s shot) pad(r image.Rectangle, ink color.Color) shot {
	inner := s.RGBA
	s.RGBA = image.NewRGBA(r.Union(inner.Rect))
	s.fill(s.Rect, ink)
	draw.Draw(s.RGBA, inner.Rect, inner, inner.Rect.Min, draw.Src)
	return s
}

// resize scales the shot so that its columns are pitch pixels apart.
func (s shot) resize(pitch float64) shot {
	from := s.Rect
	to := image.NewRGBA(image.Rect(0, 0, int(float64(from.Dx())*pitch/s.dx), int(float64(from.Dy())*pitch/s.dx)))
	draw.BiLinear.Scale(to, to.Rect, s.RGBA, from, draw.Src, nil)
	kx, ky := float64(to.Rect.Dx())/float64(from.Dx()), float64(to.Rect.Dy())/float64(from.Dy())
	return shot{to, s.board, (s.x - float64(from.Min.X)) * kx, (s.y - float64(from.Min.Y)) * ky, s.dx * kx, s.dy * ky}
}

func sprite(colour board.Colour, height float64) *image.RGBA {
	side := int(math.Round(1.25 * height))
	scaled := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.BiLinear.Scale(scaled, scaled.Rect, sprites()[colour], sprites()[colour].Rect, draw.Src, nil)
	return scaled
}

func (s shot) stamp(sprite *image.RGBA, in image.Rectangle) {
	at := in.Min.Add(in.Max).Sub(sprite.Rect.Max).Div(2)
	draw.Draw(s.RGBA, sprite.Rect.Add(at), sprite, image.Point{}, draw.Over)
}

// render draws the game's panel as NRK lays it out, with the header on top.
func render(b board.Board, pitch float64) shot {
	s := shot{board: b, x: 1.2 * pitch, y: 3.1 * pitch, dx: pitch, dy: 0.985 * pitch}
	s.RGBA = image.NewRGBA(s.cells(-0.7, -2.6, 7.7, 9.6))
	s.fill(s.Rect, night)
	s.fill(s.cells(-1, -3, 8, -0.9), purple)
	for _, left := range []float64{0.3, 1.85, 3.65} {
		s.fill(s.cells(left, -1.77, left+1.05, -1.13), violet)
	}
	s.fill(s.cells(5.75, -1.77, 6.39, -1.13), color.RGBA{0xd6, 0x9a, 0xe8, 0xff})
	for colour := board.Orange; colour <= board.Blue; colour++ {
		tile := sprite(colour, pitch/1.186)
		for _, c := range allCells() {
			if b.At(c) == colour {
				s.stamp(tile, s.cell(c))
			}
		}
	}
	return s
}

func allCells() (cells []board.Cell) {
	for i := range board.Rows * board.Columns {
		cells = append(cells, board.Cell{X: i % board.Columns, Y: i / board.Columns})
	}
	return cells
}

// A die makes a test's seeded choices.
type die struct{ *rand.Rand }

func (d die) between(low, high float64) float64 { return low + d.Float64()*(high-low) }

// pitch favours small pictures, which are the harder and the quicker.
func (d die) pitch(low, high float64) float64 {
	return low * math.Pow(high/low, d.Float64()*d.Float64())
}

func (d die) colour() board.Colour { return board.Orange + board.Colour(d.IntN(4)) }

// board returns a random stage of a random game.
func (d die) board() board.Board {
	var grid board.Grid
	for _, c := range allCells() {
		grid[c.Y][c.X] = d.colour()
	}
	stages := []board.Board{must(board.New(grid))}
	for b := stages[0]; !b.Cleared(); {
		stages = append(stages, b)
		b = b.Click(b.Clicks()[d.IntN(len(b.Clicks()))])
	}
	return stages[d.IntN(len(stages))]
}

// erase paints over the tops of columns, and over some whole ones.
func (d die) erase(s shot) shot {
	s = s.pad(s.Rect, night) // a copy
	ground := s.At(s.cells(-0.2, 4, 0, 5).Min.X, int(s.y))
	var grid board.Grid
	kept, depth := d.IntN(board.Columns), d.between(0, 20)
	for x := range board.Columns {
		top := int(d.between(0, depth))
		if x == kept {
			top = min(top, board.Rows-1)
		}
		for y := range board.Rows {
			if c := (board.Cell{X: x, Y: y}); y < top {
				s.fill(s.cell(c), ground)
			} else {
				grid[y][x] = s.board.At(c)
			}
		}
	}
	s.board = must(board.New(grid))
	return s
}

// screen puts the shot on a page with coloured icons and a row of the game's shapes.
func (d die) screen(s shot) shot {
	pages := []color.RGBA{{0xff, 0xff, 0xff, 0xff}, {0x31, 0x33, 0x38, 0xff}, {0, 0, 0, 0xff}, {0x35, 0xb1, 0xe7, 0xff},
		purple, {0xff, 0x9c, 0x54, 0xff}, {0x90, uint8(d.IntN(256)), uint8(d.IntN(256)), 0xff}}
	game := s
	s = s.pad(s.cells(-d.between(0, 9), -d.between(3, 6), 7+d.between(0, 9), d.between(12.5, 14)), pages[d.IntN(len(pages))])
	size, left := d.between(0.3, 1.1), d.between(0, 3)
	for i := range 4 {
		x := left + float64(i)*size
		s.stamp(sprite(board.Orange+board.Colour(i), size*s.dx/1.186), s.cells(x, 11.4, x+size, 12.4))
	}
	for range 12 {
		at := s.Rect.Min.Add(image.Pt(d.IntN(s.Rect.Dx()), d.IntN(s.Rect.Dy())))
		if icon := sprite(d.colour(), d.between(0.2, 1)*s.dx); !at.In(game.Rect.Inset(-icon.Rect.Dx())) {
			s.stamp(icon, image.Rectangle{at, at})
		}
	}
	return s
}

// point draws a mouse pointer somewhere on the board.
func (d die) point(s shot) {
	tip := s.cells(d.between(0, 6.8), d.between(0, 8.5), 7, 9).Min
	body, rim := color.Color(color.White), color.Color(color.Black)
	if d.IntN(2) == 0 {
		body, rim = rim, body
	}
	height := int(d.between(0.3, 0.6) * s.dy)
	for y := range height {
		line := image.Rect(0, y, min(y, 3*(height-y))*3/4+2, y+1).Add(tip)
		s.fill(line, rim)
		s.fill(image.Rect(line.Min.X+1, line.Min.Y, line.Max.X-1, line.Max.Y), body)
	}
}

// shiftColours does what a wrong colour profile does: Display P3 taken for sRGB, or the reverse.
func (d die) shiftColours(s shot) {
	saturation, gain := d.between(0.75, 1.2), d.between(0.92, 1.06)
	for y := s.Rect.Min.Y; y < s.Rect.Max.Y; y++ {
		for row := s.Pix[s.PixOffset(s.Rect.Min.X, y):][:4*s.Rect.Dx()]; len(row) > 0; row = row[4:] {
			grey := 0.3*float64(row[0]) + 0.59*float64(row[1]) + 0.11*float64(row[2])
			for i := range 3 {
				row[i] = uint8(min(max(gain*(grey+saturation*(float64(row[i])-grey)), 0), 255))
			}
		}
	}
}

// save encodes the shot as a PNG, or as a JPEG of quality 50 to 95.
func (d die) save(s shot) []byte {
	if d.IntN(4) == 0 {
		return s.png()
	}
	return s.jpeg(50 + d.IntN(46))
}

func (s shot) png() []byte {
	var file bytes.Buffer
	must(0, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, s.RGBA))
	return file.Bytes()
}

func (s shot) jpeg(quality int) []byte {
	var file bytes.Buffer
	must(0, jpeg.Encode(&file, s.RGBA, &jpeg.Options{Quality: quality}))
	return file.Bytes()
}
