// Package screenshot reads a board from a picture of the game.
//
// It undoes any tint or dimming (light.go), finds blobs with a tile's shape and colour (tiles.go), fits a
// lattice to them (lattice.go), settles which part of the lattice is the board (frame.go), and then
// samples each of the 63 cells (cells.go, shape.go). A wrong board is worse than none, so each stage
// refuses what it cannot account for, and cause.go finds what the player should mend. The ground is the
// game's background, ink is a tile's colour, and a bar is a strip, such as a toolbar, that may hide tiles.
package screenshot

import (
	"errors"
	"image"
	"slices"

	"former/board"
)

// Every error from Read wraps one of these reasons.
var (
	ErrFormat   = errors.New("the file is not a whole PNG, JPEG or WebP picture")
	ErrTooLarge = errors.New("the picture is too large")
	ErrNoBoard  = errors.New("the picture shows no Former board")
	ErrMoving   = errors.New("tiles are bursting or falling in the picture; take another when the board is still")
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

// Read returns the board in a PNG, JPEG or WebP file.
func Read(data []byte) (board.Board, error) {
	img, err := decode(data)
	if err != nil {
		return board.Board{}, err
	}
	return read(img)
}

func read(img image.RGBA64Image) (board.Board, error) {
	m := newMask(img.Bounds().Size())
	light, sawBoard := findLight(img, m)
	v := light.undo(img)
	tiles := slices.DeleteFunc(findTiles(v, m, pixel.vivid), func(t tile) bool { return !t.inked })
	b, err := readLattices(v, findLattices(tiles))
	if sawBoard && len(tiles) == 0 {
		return b, ErrUnclear
	}
	return b, err
}

// readLattices tries each lattice in the picture, largest first.
func readLattices(v view, lattices []lattice) (board.Board, error) {
	var (
		found   board.Board
		refusal = ErrNoBoard
		least   float64 // smaller tiles are sparks or icons beside a lattice that was tried
		sure    bool
	)
	for _, l := range lattices {
		many := l.many()
		if l.size < least || sure && !many {
			continue
		}
		b, err := newScene(v, l).read()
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

func (s scene) read() (board.Board, error) {
	switch {
	case !s.many() && (!s.ground.isGameGround() || s.size < 1.5*leastTile):
		return board.Board{}, ErrNoBoard
	case s.turned():
		return board.Board{}, ErrTurned
	case s.columns.last >= board.Columns:
		return board.Board{}, ErrNoBoard
	case !s.still():
		return board.Board{}, s.cause(ErrMoving)
	case s.rows.last >= board.Rows:
		return board.Board{}, ErrNoBoard
	}
	if err := s.checkBottomRow(); err != nil {
		return board.Board{}, s.cause(err)
	}
	first, err := s.firstColumn()
	if errors.Is(err, ErrColumns) {
		return board.Board{}, s.columnsError()
	} else if err != nil {
		return board.Board{}, s.cause(err)
	}
	b, err := s.readCells(first)
	if err != nil {
		return b, s.cause(err)
	}
	return b, nil
}

// columnsError returns a [ColumnsError] with each board that the tiles can form.
func (s scene) columnsError() error {
	refusal := &ColumnsError{}
	for first := 0; first >= s.columns.last-(board.Columns-1); first-- {
		if b, err := s.readCells(first); err == nil {
			refusal.Boards = append(refusal.Boards, b)
		}
	}
	return refusal
}
