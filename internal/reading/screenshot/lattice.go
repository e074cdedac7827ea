package screenshot

import (
	"cmp"
	"math"
	"slices"

	"former/board"
)

// The game's distance from one column or row to the next, in tile heights.
const (
	columnPitch = 1.186
	rowPitch    = 1.168
)

// An axis is a run of evenly spaced columns or rows, numbered from 0 at the first tile to last at the last.
type axis struct {
	origin, pitch float64
	last          int
}

func (a axis) at(index float64) float64 { return a.origin + index*a.pitch }

// nearest returns the column or row closest to a place, and the distance to it in pitches.
func (a axis) nearest(place float64) (index int, off float64) {
	exact := (place - a.origin) / a.pitch
	return int(math.Round(exact)), math.Abs(exact - math.Round(exact))
}

// fitAxis fits a line through places by least squares, from a rough pitch.
func fitAxis(places []float64, pitch float64) axis {
	slices.Sort(places)
	var index, sumI, sumP, sumII, sumIP float64
	for i, place := range places {
		// Counting from neighbour to neighbour keeps the rough pitch's error from adding up.
		index += math.Round((place - places[max(i-1, 0)]) / pitch)
		sumI, sumP, sumII, sumIP = sumI+index, sumP+place, sumII+index*index, sumIP+index*place
	}
	n := float64(len(places))
	if index > 0 {
		pitch = (n*sumIP - sumI*sumP) / (n*sumII - sumI*sumI)
	}
	return axis{origin: (sumP - pitch*sumI) / n, pitch: pitch, last: int(index)}
}

// A lattice is a set of tiles of one size that stand in columns and may be a board.
type lattice struct {
	tiles         []tile
	size          float64
	ground        pixel
	columns, rows axis
}

func fitLattice(tiles []tile) lattice {
	var (
		xs, ys  []float64
		grounds []pixel
	)
	l := lattice{tiles: tiles}
	for _, t := range tiles {
		xs, ys, grounds = append(xs, t.x), append(ys, t.y), append(grounds, t.ground)
		l.size += t.size / float64(len(tiles))
	}
	l.ground = medianPixel(grounds)
	l.columns = fitAxis(xs, columnPitch*l.size)
	l.rows = fitAxis(ys, rowPitch*l.size)
	if l.columns.last == 0 {
		l.columns.pitch = l.rows.pitch * columnPitch / rowPitch
	} else if l.rows.last == 0 {
		l.rows.pitch = l.columns.pitch * rowPitch / columnPitch
	}
	return l
}

// drift returns how many pitches the lattice may be off over a number of cells, if the
// lattice was measured one pixel wrong. Drift matters when there is only a tile or two.
func (l lattice) drift(cells int) float64 {
	return float64(cells) / (l.size + l.rows.pitch*float64(max(l.columns.last, l.rows.last)))
}

// findLattices sorts tiles into lattices. The lattice whose tiles cover the largest area comes first.
func findLattices(tiles []tile) []lattice {
	var patches []lattice
	for rest := slices.Clone(tiles); len(rest) > 0; {
		patch := []tile{rest[0]}
		rest = rest[1:]
		for i := 0; i < len(patch); i++ {
			patch = append(patch, take(&rest, patch[i].touches)...)
		}
		patches = append(patches, fitLattice(patch))
	}
	slices.SortStableFunc(patches, byInk)

	// Empty columns and falling tiles split a board into patches. The largest patch gathers the others.
	var lattices []lattice
	for _, patch := range patches {
		if !slices.Contains(tiles, patch.tiles[0]) {
			continue
		}
		gathered := take(&tiles, func(t tile) bool { return slices.Contains(patch.tiles, t) || patch.admits(t) })
		lattices = append(lattices, fitLattice(gathered))
	}
	slices.SortStableFunc(lattices, byInk)
	return lattices
}

func (l lattice) ink() float64 { return float64(len(l.tiles)) * l.size * l.size }

func byInk(a, b lattice) int { return cmp.Compare(b.ink(), a.ink()) }

// many reports whether the tiles are too many to be a logo or icons.
func (l lattice) many() bool { return len(l.tiles) >= 10 }

// take moves the wanted tiles out of a list.
func take(tiles *[]tile, want func(tile) bool) (taken []tile) {
	*tiles = slices.DeleteFunc(*tiles, func(t tile) bool {
		if !want(t) {
			return false
		}
		taken = append(taken, t)
		return true
	})
	return taken
}

func sameSize(a, b float64) bool { return math.Abs(a-b) <= 0.12*max(a, b)+1 }

// touches reports whether u is the next tile in t's row or column.
func (t tile) touches(u tile) bool {
	dx, dy := math.Abs(t.x-u.x)/t.size, math.Abs(t.y-u.y)/t.size
	return sameSize(t.size, u.size) && min(dx, dy) < 0.2 && max(dx, dy) < 1.45
}

// admits reports whether t stands in a column of a board that holds l. The tile need not
// be in a row, since it may be falling.
func (l lattice) admits(t tile) bool {
	column, off := l.columns.nearest(t.x)
	row, _ := l.rows.nearest(t.y)
	beyond := max(-column, column-l.columns.last, 0)
	return sameSize(l.size, t.size) && t.ground.like(l.ground) && off < 0.15+0.05*float64(beyond) &&
		column < board.Columns && column > l.columns.last-board.Columns &&
		row < board.Rows && row > l.rows.last-board.Rows
}

// still reports whether every tile is in a row, and the rows are as far apart
// as the columns.
func (l lattice) still() bool {
	for _, t := range l.tiles {
		if _, off := l.rows.nearest(t.y); off > 0.06+0.6/l.rows.pitch {
			return false
		}
	}
	return math.Abs(l.rows.pitch/l.columns.pitch-1) < 0.12
}

// tilted reports whether the columns lean, which falling tiles cannot cause.
func (l lattice) tilted() bool {
	var across, down float64
	for _, t := range l.tiles {
		for _, u := range l.tiles {
			if t.touches(u) && u.y > t.y+t.size/2 {
				across, down = across+u.x-t.x, down+u.y-t.y
			}
		}
	}
	return math.Abs(across) > 0.008*down+board.Columns/2
}
