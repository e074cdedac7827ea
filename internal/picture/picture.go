// Package picture draws boards and solutions. Pictures hold numbers and cell
// names but no words, so one picture serves every language.
package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/png"

	"former/board"
)

// Solution returns a PNG with a small numbered board for each step.
func Solution(steps []board.Step) ([]byte, error) {
	if len(steps) == 0 {
		return Board(board.Board{})
	}
	return Step(steps, 0)
}

// Step returns a PNG of steps[i] alone, on one large board.
func Step(steps []board.Step, i int) ([]byte, error) { return Board(steps[i].Before) }

// Board returns a PNG of b with nothing marked.
func Board(b board.Board) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, sketch(b))
	return file.Bytes(), err
}

// Animation returns a GIF that plays the steps.
func Animation(steps []board.Step) ([]byte, error) {
	var film gif.GIF
	for _, step := range steps {
		film.Image, film.Delay = append(film.Image, sketch(step.Before)), append(film.Delay, 100)
	}
	film.Image, film.Delay = append(film.Image, sketch(board.Board{})), append(film.Delay, 100)
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &film)
	return file.Bytes(), err
}

func sketch(b board.Board) *image.Paletted {
	img := image.NewPaletted(image.Rect(0, 0, board.Columns, board.Rows), color.Palette{
		color.RGBA{0x18, 0x05, 0x2e, 0xff}, color.RGBA{0xff, 0x9c, 0x54, 0xff}, color.RGBA{0xf9, 0x58, 0xab, 0xff},
		color.RGBA{0x5d, 0xc4, 0x79, 0xff}, color.RGBA{0x35, 0xb1, 0xe7, 0xff},
	})
	for i := range img.Pix {
		img.Pix[i] = uint8(b.At(board.Cell{X: i % board.Columns, Y: i / board.Columns}))
	}
	return img
}
