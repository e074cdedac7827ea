package board

import (
	"math/bits"
	"slices"
)

// Tiles is a set of tiles, named by the cells that they stand in. Each cell has the bit that it has in a [Board].
type Tiles uint64

// TilesAt returns the set of some cells.
func TilesAt(cells ...Cell) (t Tiles) {
	for _, c := range cells {
		t |= Tiles(c.bit())
	}
	return t
}

// Len returns the number of tiles.
func (t Tiles) Len() int { return bits.OnesCount64(uint64(t)) }

// First returns the lowest cell in the leftmost column of a set that is not empty.
func (t Tiles) First() Cell { return firstCell(uint64(t)) }

// Cells lists the cells in the order A1, A2 and so on.
func (t Tiles) Cells() []Cell {
	var cells []Cell
	for ; t != 0; t &= t - 1 {
		cells = append(cells, t.First())
	}
	return cells
}

// Centre returns the cell that is nearest to the other cells of a set that is not empty.
func (t Tiles) Centre() Cell {
	cells := t.Cells()
	spread := func(from Cell) (sum int) {
		for _, to := range cells {
			sum += (to.X-from.X)*(to.X-from.X) + (to.Y-from.Y)*(to.Y-from.Y)
		}
		return sum
	}
	return slices.MinFunc(cells, func(a, b Cell) int { return spread(a) - spread(b) })
}

// After returns where the tiles stand once the taken tiles have gone, and the tiles above have fallen.
func (t Tiles) After(taken Tiles) Tiles {
	// The highest holes close first, so that the others stay where they are.
	for taken != 0 {
		hole := bits.Len64(uint64(taken)) - 1
		taken &^= 1 << hole
		fromHoleUp := Tiles(firstColumn) >> (hole % Rows) << hole
		t = t&^fromHoleUp | (t&fromHoleUp)>>1&fromHoleUp
	}
	return t
}

// Taken returns the tiles that a click on c takes: none, if c is empty.
func (b Board) Taken(c Cell) Tiles {
	colour := b.At(c)
	if colour == Empty {
		return 0
	}
	return Tiles(flood(c.bit(), b.tiles[colour-Orange]))
}

// GroupsOf counts the groups that hold any of some tiles. An empty cell counts as a group.
func (b Board) GroupsOf(t Tiles) (groups int) {
	for ; t != 0; t &^= b.Taken(t.First()) | t&-t {
		groups++
	}
	return groups
}
