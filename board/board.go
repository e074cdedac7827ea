// Package board holds the rules of Former and the text forms of its boards and
// moves.
//
// A click removes a tile and every tile of its colour joined to it through
// edges. Tiles above fall straight down, and empty columns stay where they are.
package board

import (
	"strconv"
	"strings"
)

// The size of every board.
const (
	Columns = 7
	Rows    = 9
)

// A Board is a position of the game. The zero Board is a cleared board. Two boards are
// equal under == exactly when they show the same tiles.
//
// Each colour is a set of cells, one bit a cell:
//
//	9 |  8 17 26 35 44 53 62
//	  |  :  :  :  :  :  :  :
//	2 |  1 10 19 28 37 46 55
//	1 |  0  9 18 27 36 45 54
//	  +---------------------
//	     A  B  C  D  E  F  G
//
// A shift by 1 moves a tile up or down, and a shift by 9 moves it sideways.
type Board struct {
	tiles [4]uint64 // indexed by Colour, from Orange
}

const (
	firstColumn = 1<<Rows - 1
	bottomRow   = (1<<(Rows*Columns) - 1) / firstColumn
	topRow      = bottomRow << (Rows - 1)
)

// A Grid is a board written out as [y][x], with the top row first.
type Grid [Rows][Columns]Colour

// New returns the board that grid shows. It refuses a tile above an empty cell, since no
// game leads to such a board. Its only error is a [ParseError].
func New(grid Grid) (Board, error) {
	var b Board
	for y, row := range grid {
		for x, colour := range row {
			cell := Cell{x, y}
			switch {
			case colour == Empty:
				continue
			case colour > Blue:
				return Board{}, &ParseError{Cause: UnknownColour, Row: y + 1, Text: strconv.Itoa(int(colour))}
			case y+1 < Rows && grid[y+1][x] == Empty:
				return Board{}, &ParseError{Cause: FloatingTile, Row: y + 1, Cell: cell}
			}
			b.tiles[colour-Orange] |= cell.bit()
		}
	}
	return b, nil
}

// At returns the colour of the tile in a cell, or Empty.
func (b Board) At(c Cell) Colour {
	for i, tiles := range b.tiles {
		if tiles&c.bit() != 0 {
			return Orange + Colour(i)
		}
	}
	return Empty
}

// Cleared reports whether no tile is left.
func (b Board) Cleared() bool { return b == Board{} }

// Group returns the cells that a click on c clears: none, if c is empty.
func (b Board) Group(c Cell) []Cell {
	return b.Taken(c).Cells()
}

// Clicks returns one cell of each group: the lowest in its leftmost column.
func (b Board) Clicks() []Cell {
	cells := make([]Cell, 0, Rows*Columns)
	for _, tiles := range b.tiles {
		for tiles != 0 {
			cells = append(cells, firstCell(tiles))
			tiles &^= flood(tiles&-tiles, tiles)
		}
	}
	return cells
}

// Click returns the board after a click on c. An empty cell changes nothing.
func (b Board) Click(c Cell) Board {
	taken := b.Taken(c)
	for i, tiles := range b.tiles {
		b.tiles[i] = uint64(Tiles(tiles).After(taken))
	}
	return b
}

// Lines returns the rows from the top, in the letters O, P, G and B, with a
// full stop for an empty cell.
func (b Board) Lines() []string {
	lines := make([]string, Rows)
	for y := range lines {
		var line [Columns]byte
		for x := range line {
			line[x] = letters[b.At(Cell{x, y})]
		}
		lines[y] = string(line[:])
	}
	return lines
}

// String returns the board's Lines as one line of 63 characters.
func (b Board) String() string { return strings.Join(b.Lines(), "") }

// flood returns the cells of tiles that are connected to group through edges.
func flood(group, tiles uint64) uint64 {
	for {
		grown := (group | (group&^topRow)<<1 | (group&^bottomRow)>>1 | group<<Rows | group>>Rows) & tiles
		if grown == group {
			return group
		}
		group = grown
	}
}
