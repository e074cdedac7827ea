// Package everygame plays every shortest game of a small position by the plain rules, for tests to compare the solver and the coach with.
package everygame

import (
	"slices"

	"former/board"
)

// A Search remembers the fewest moves of each position, which it finds by trying every move.
type Search map[board.Board]int

// Fewest returns the fewest moves that clear b.
func (s Search) Fewest(b board.Board) int {
	if _, known := s[b]; !known && !b.Cleared() {
		fewest := board.Rows * board.Columns
		for _, cell := range b.Clicks() {
			fewest = min(fewest, 1+s.Fewest(b.Click(cell)))
		}
		s[b] = fewest
	}
	return s[b]
}

// Keeps reports whether a click on b keeps the optimum.
func (s Search) Keeps(b board.Board, cell board.Cell) bool {
	return s.Fewest(b.Click(cell)) < s.Fewest(b)
}

// A Play is a game under way, in which each tile is named by the cell that the tile started in.
type Play struct {
	Board board.Board
	names [board.Rows][board.Columns]board.Tiles
}

// Start starts a game on b.
func Start(b board.Board) Play {
	p := Play{Board: b}
	for y := range p.names {
		for x := range p.names[y] {
			if cell := (board.Cell{X: x, Y: y}); b.At(cell) != board.Empty {
				p.names[y][x] = board.TilesAt(cell)
			}
		}
	}
	return p
}

// Click returns the game after a click, and the names of the tiles that the click takes.
func (p Play) Click(cell board.Cell) (after Play, taken board.Tiles) {
	for _, c := range p.Board.Group(cell) {
		taken, p.names[c.Y][c.X] = taken|p.names[c.Y][c.X], 0
	}
	for range board.Rows {
		for y := range board.Rows - 1 {
			for x := range board.Columns {
				if p.names[y+1][x] == 0 {
					p.names[y+1][x], p.names[y][x] = p.names[y][x], 0
				}
			}
		}
	}
	p.Board = p.Board.Click(cell)
	return p, taken
}

// Now returns the cells in which the named tiles now stand.
func (p Play) Now(names board.Tiles) (now board.Tiles) {
	for y, row := range p.names {
		for x, name := range row {
			if name&names != 0 {
				now |= board.TilesAt(board.Cell{X: x, Y: y})
			}
		}
	}
	return now
}

// Games are the shortest games from one position.
type Games struct {
	Clicks map[board.Tiles]bool // every click of any of the games

	search Search
	start  board.Board
	moves  map[Play]int // the moves made, at every point of any of the games
}

// From plays every shortest game from b.
func (s Search) From(b board.Board) Games {
	g := Games{map[board.Tiles]bool{}, s, b, map[Play]int{Start(b): 0}}
	for queue := []Play{Start(b)}; len(queue) > 0; queue = queue[1:] {
		for _, cell := range queue[0].Board.Clicks() {
			if !s.Keeps(queue[0].Board, cell) {
				continue
			}
			after, taken := queue[0].Click(cell)
			if g.Clicks[taken] = true; g.moves[after] == 0 {
				queue, g.moves[after] = append(queue, after), g.moves[queue[0]]+1
			}
		}
	}
	return g
}

// With returns the tiles that go with a tile in every game.
func (g Games) With(tile board.Cell) board.Tiles {
	with := ^board.Tiles(0)
	for click := range g.Clicks {
		if click&board.TilesAt(tile) != 0 {
			with &= click
		}
	}
	return with
}

// Joins returns the needed joins in ascending order.
func (g Games) Joins() (joins []board.Tiles) {
	for _, cell := range g.start.Clicks() {
		for _, tile := range g.start.Group(cell) {
			if with := g.With(tile); with&^board.TilesAt(g.start.Group(cell)...) != 0 {
				joins = append(joins, with)
			}
		}
	}
	slices.Sort(joins)
	return slices.Compact(joins)
}

// IsTheWayTo reports whether some moves all keep the optimum, and are as few as can bring some tiles into one group.
func (g Games) IsTheWayTo(tiles board.Tiles, way []board.Cell) bool {
	together := func(p Play) bool {
		now := p.Now(tiles)
		return now.Len() == tiles.Len() && now&^board.TilesAt(p.Board.Group(now.First())...) == 0
	}
	p := Start(g.start)
	for _, cell := range way {
		if !g.search.Keeps(p.Board, cell) {
			return false
		}
		p, _ = p.Click(cell)
	}
	for other, moves := range g.moves {
		if moves < len(way) && together(other) {
			return false
		}
	}
	return together(p)
}
