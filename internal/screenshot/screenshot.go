// Package screenshot reads a board from a picture of the game.
//
// It finds blobs with a tile's colour and shape (tiles.go), fits a lattice to
// them (lattice.go), settles which part of the lattice is the board (frame.go),
// and then samples each of the 63 cells (cells.go). A wrong board is worse than
// none, so each stage refuses what it cannot account for.
package screenshot

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/jpeg" // registers the format
	_ "image/png"  // registers the format
	"net/http"
	"slices"
	"strings"

	_ "golang.org/x/image/webp" // registers the format

	"former/board"
)

// MaxBytes is the size of the largest file that Read accepts.
const MaxBytes = 20 << 20

const (
	maxPixels = 24_000_000 // a 6K screen has 20 million
	maxSide   = 16384
	maxScans  = 100 // of a progressive JPEG; each takes a pass over the whole picture
)

// Every error from Read wraps one of these reasons.
var (
	ErrFormat   = errors.New("the file is not a whole PNG, JPEG or WebP picture")
	ErrTooLarge = errors.New("the picture is too large")
	ErrNoBoard  = errors.New("the picture shows no Former board")
	ErrMoving   = errors.New("tiles are bursting or falling in the picture; take another when the board is still")
	ErrHidden   = errors.New("part of the board is covered, cut off or blurred; take a picture of all of it")
	ErrCovered  = errors.New("something covers part of the board; move it away and take another picture")
	ErrCutOff   = errors.New("part of the board may be outside the picture; take one with some background round the tiles")
	ErrUnclear  = errors.New("the tiles are too blurred or discoloured to read; send the screenshot itself, at full size and with no filter")
	ErrTurned   = errors.New("the board is tilted, turned or mirrored in the picture; send an upright screenshot")
	ErrColumns  = errors.New("the picture does not show which columns the tiles are in; take one of the game's whole width")
	ErrSeveral  = errors.New("the picture shows more than one board; crop it to one")
)

// A ColumnsError is ErrColumns, with the boards that the picture may show.
type ColumnsError struct {
	Boards []board.Board // the same tiles in each place where they fit, from the left
}

func (*ColumnsError) Error() string { return ErrColumns.Error() }
func (*ColumnsError) Unwrap() error { return ErrColumns }

// Memory returns how many bytes Read needs for a file, beside the file itself.
// It looks only at the headers, and refuses what they show that Read will refuse.
func Memory(data []byte) (int64, error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return 0, ErrFormat
	}
	if size.Width*size.Height > maxPixels {
		return 0, ErrTooLarge
	}
	return 6 * int64(size.Width) * int64(size.Height), nil
}

// IsImage reports whether data starts as a picture does, whether or not Read
// takes its format.
func IsImage(data []byte) bool {
	kind := http.DetectContentType(data)
	// A BMP starts with two plain letters, and so may a mistyped board.
	return strings.HasPrefix(kind, "image/") && kind != "image/bmp"
}

// Read returns the board in a PNG, JPEG or WebP file.
func Read(data []byte) (board.Board, error) {
	img, err := decode(data)
	if err != nil {
		return board.Board{}, err
	}
	return read(img)
}

func decode(data []byte) (image.RGBA64Image, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("%w: the limit is %d MiB", ErrTooLarge, MaxBytes>>20)
	}
	size, format, err := image.DecodeConfig(bytes.NewReader(data))
	scans, pixels := 0, maxPixels
	if format == "jpeg" {
		scans = bytes.Count(data, []byte{0xff, 0xda})
	}
	if scans > 3 || size.ColorModel == color.RGBA64Model || size.ColorModel == color.NRGBA64Model {
		pixels /= 2 // progressive JPEGs and 16-bit PNGs take far more memory to decode
	}
	switch {
	case err != nil || !slices.Contains([]string{"png", "jpeg", "webp"}, format):
		return nil, ErrFormat
	case max(size.Width, size.Height) > maxSide || size.Width*size.Height > pixels:
		return nil, fmt.Errorf("%w: it has %d×%d pixels, and the limits are %d million in all and %d a side",
			ErrTooLarge, size.Width, size.Height, pixels/1_000_000, maxSide)
	case scans > maxScans:
		return nil, fmt.Errorf("%w: it has more than %d JPEG scans", ErrTooLarge, maxScans)
	}
	img, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrFormat, err)
	}
	return img.(image.RGBA64Image), nil // as every decoder's image is
}

// manyTiles on one lattice are surely a board. Fewer may be a logo or icons.
const manyTiles = 10

// read tries each lattice in the picture, from the one with the most ink.
func read(img image.RGBA64Image) (board.Board, error) {
	var (
		found   board.Board
		refusal = ErrNoBoard
		least   float64 // smaller tiles are sparks or icons beside what was tried
		sure    bool
	)
	for _, l := range findLattices(findTiles(img)) {
		many := len(l.tiles) >= manyTiles
		if l.size < least || sure && !many {
			continue
		}
		b, err := readLattice(img, l)
		switch {
		case errors.Is(err, ErrNoBoard), len(l.tiles) == 1 && err != nil && !errors.Is(err, ErrMoving):
			continue // a lone shape that fits no board is most likely an icon
		case !found.Cleared() && b != found && (err == nil || sure):
			return board.Board{}, ErrSeveral
		case err == nil:
			found, sure = b, many
		case many:
			return board.Board{}, err
		case errors.Is(refusal, ErrNoBoard):
			refusal = err
		}
		least = 0.6 * l.size
	}
	if found.Cleared() {
		return found, refusal
	}
	return found, nil
}

func readLattice(img image.RGBA64Image, l lattice) (board.Board, error) {
	s := newScene(img, l)
	switch {
	case len(l.tiles) < manyTiles && (!s.ground.isNight() || l.size < 1.5*leastTile), l.columns.last >= board.Columns:
		return board.Board{}, ErrNoBoard
	case !l.still():
		return board.Board{}, ErrMoving
	case l.rows.last >= board.Rows || l.mirrored():
		return board.Board{}, ErrNoBoard
	case !s.showsBottomRow():
		return board.Board{}, ErrHidden
	}
	first, err := s.firstColumn()
	if err != nil {
		return board.Board{}, err
	}
	return s.readCells(first)
}
