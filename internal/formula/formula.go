// Package formula makes a date's seed and a seed's board as NRK's game does. It is apart
// from package fetch so that the static site need not link an HTTP client.
package formula

import (
	"crypto/md5"
	"errors"
	"fmt"
	"time"

	"former/board"
)

// FirstDate is when NRK began to make seeds as it does now.
const FirstDate = "2024-11-23"

// ErrTooEarly is the error for a date before 2024-11-23.
var ErrTooEarly = errors.New("boards before " + FirstDate + " cannot be derived, since NRK made them another way")

// Seed returns the seed of date's year, month and day, in date's own zone. The only error is [ErrTooEarly].
func Seed(date time.Time) (string, error) {
	if date.Format(time.DateOnly) < FirstDate {
		return "", ErrTooEarly
	}
	year, month, day := date.Date()
	// As in JavaScript, months count from 0.
	return fmt.Sprintf("%x", md5.Sum(fmt.Appendf(nil, "%d%d%d", day, month-1, year))), nil
}

// Board returns the board that the game draws from seed, which may be any text.
func Board(seed string) board.Board {
	random := newAlea(seed)
	var grid board.Grid
	for y := range grid {
		for x := range grid[y] {
			grid[y][x] = board.Orange + board.Colour(4*random.next())
		}
	}
	b, _ := board.New(grid) // a full grid has no floating tile
	return b
}
