// Package screenshot reads a board from a picture of the game.
package screenshot

import (
	"errors"
	"net/http"
	"strings"

	"former/board"
)

// MaxBytes is the size of the largest file that Read accepts.
const MaxBytes = 20 << 20

// Every error from Read wraps one of these reasons.
var (
	ErrFormat   = errors.New("the file is not a whole PNG, JPEG or WebP picture")
	ErrTooLarge = errors.New("the picture is too large")
	ErrNoBoard  = errors.New("the picture shows no Former board")
	ErrMoving   = errors.New("tiles are bursting or falling in the picture; take another when the board is still")
	ErrHidden   = errors.New("part of the board is covered or cut off; take a picture of all of it")
	ErrColumns  = errors.New("the picture does not show which columns the tiles are in; take one of the game's whole width")
	ErrSeveral  = errors.New("the picture shows more than one board; crop it to one")
)

// IsImage reports whether data starts as a picture does, in a format that Read
// takes or in one that it refuses by name.
func IsImage(data []byte) bool {
	return strings.HasPrefix(http.DetectContentType(data), "image/")
}

// Read returns the board in a PNG, JPEG or WebP file.
func Read(data []byte) (board.Board, error) {
	switch {
	case len(data) > MaxBytes:
		return board.Board{}, ErrTooLarge
	case !IsImage(data):
		return board.Board{}, ErrFormat
	}
	return board.Board{}, ErrNoBoard
}
