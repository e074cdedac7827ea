package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"slices"

	"former/board"
)

const filmScale scale = 50

// How long each kind of frame stays, in hundredths of a second.
const (
	markedDelay  = 130
	burstDelay   = 15
	fallingDelay = 5
	restingDelay = 35
	endDelay     = 200
)

// Animation returns a looping GIF that marks each group, removes it and lets
// the tiles above fall.
//
// It stays under 1 MiB because a frame holds only the pixels that changed, and
// because no game has more than 63 moves or 252 falls of one tile.
func Animation(steps []board.Step) ([]byte, error) { return Way(steps, 0) }

// Way is [Animation] with a line round some tiles, which no step takes, all the way.
func Way(steps []board.Step, marked board.Tiles) ([]byte, error) {
	var f film
	if len(steps) == 0 {
		f.add(card{rows: board.Rows}, endDelay)
	}
	for i, step := range steps {
		c := stepCard(steps, i)
		c.marked, c.dim = marked, marked != 0
		f.add(c, markedDelay)
		marked = marked.After(step.Taken())
		c.board, c.click, c.marked = step.After, nil, marked
		f.add(c.lifted(step, 1), burstDelay)
		for _, left := range []float64{15. / 16, 12. / 16, 7. / 16} { // the fall speeds up, as under gravity
			f.add(c.lifted(step, left), fallingDelay)
		}
		if i < len(steps)-1 {
			f.add(c, restingDelay)
		} else {
			f.add(c, endDelay)
		}
	}
	return f.encode()
}

// lifted returns c, which shows the board after a step, with each fallen tile raised by a part of its fall.
func (c card) lifted(step board.Step, part float64) card {
	group := step.Group()
	for x := range board.Columns {
		holes := 0
		for y := board.Rows - 1; y >= 0; y-- {
			if slices.Contains(group, board.Cell{X: x, Y: y}) {
				holes++
			} else {
				c.lift[y+holes][x] = part * float64(holes)
			}
		}
	}
	return c
}

// A film collects frames that share one palette.
type film struct {
	gif.GIF
	painter *painter
	shown   []uint8 // the pixels after the frames so far
}

// unchanged is the palette index that lets the frame before show through.
const unchanged = 255

func (f *film) add(c card, delay int) {
	if f.painter == nil {
		f.painter = newPainter(filmScale, filmScale.size(c), night)
		f.shown = bytes.Repeat([]byte{unchanged}, len(f.painter.Pix))
	}
	p := f.painter
	p.draw(c, image.Point{})

	changed := f.changed()
	if changed.Empty() {
		f.Delay[len(f.Delay)-1] += delay
		return
	}
	frame := image.NewPaletted(changed, nil)
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		row, start := frame.Pix[frame.PixOffset(changed.Min.X, y):][:changed.Dx()], p.PixOffset(changed.Min.X, y)
		for x, index := range p.Pix[start:][:len(row)] {
			if index == f.shown[start+x] {
				index = unchanged
			}
			row[x] = index
		}
	}
	copy(f.shown, p.Pix)
	f.Image, f.Delay, f.Disposal = append(f.Image, frame), append(f.Delay, delay), append(f.Disposal, gif.DisposalNone)
}

// changed returns the bounds of the painter's pixels that differ from f.shown.
func (f *film) changed() image.Rectangle {
	var changed image.Rectangle
	width := f.painter.Stride
	for y := range f.painter.Rect.Dy() {
		now, before := f.painter.Pix[y*width:][:width], f.shown[y*width:][:width]
		if bytes.Equal(now, before) {
			continue
		}
		left, right := 0, width
		for now[left] == before[left] {
			left++
		}
		for now[right-1] == before[right-1] {
			right--
		}
		changed = changed.Union(image.Rect(left, y, right, y+1))
	}
	return changed
}

func (f *film) encode() ([]byte, error) {
	palette := slices.Repeat(color.Palette{night}, 256)
	copy(palette, f.painter.Palette)
	palette[unchanged] = color.Transparent
	for _, frame := range f.Image {
		frame.Palette = palette
	}
	f.Config = image.Config{ColorModel: palette, Width: f.painter.Rect.Dx(), Height: f.painter.Rect.Dy()}
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &f.GIF)
	return file.Bytes(), err
}
