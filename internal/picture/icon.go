package picture

import (
	"image"

	"former/board"
)

// Icon returns a square PNG of the four tiles. They keep to the middle, since a phone may cut the icon to a circle.
func Icon(pixels int) ([]byte, error) {
	c, step := newCanvas(image.Pt(pixels, pixels), night), pixels*28/100
	for i, colour := range []board.Colour{board.Orange, board.Pink, board.Green, board.Blue} {
		at := image.Pt((pixels-step)/2+i%2*step, (pixels-step)/2+i/2*step)
		c.stamp(tileMask(colour, step*4/10*2), at, inks[colour])
	}
	return c.png()
}
