package picture

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strconv"

	"former/board"
)

// Totals returns a PNG of b with a number on each group: the length of the shortest game that starts with
// the group. The groups with the lowest number stand out. The map names each group by any one of its cells.
func Totals(b board.Board, totals map[board.Cell]int) ([]byte, error) {
	c := card{rows: board.Rows}
	p := newPainter(largeScale, largeScale.size(c), night)
	p.draw(c, image.Point{})
	middle := p.layout(p.Rect)
	digits := newLettering(p.of(0.46))

	clicks := slices.SortedFunc(maps.Keys(totals), func(a, b board.Cell) int {
		return cmp.Or(totals[a]-totals[b], a.X-b.X, a.Y-b.Y)
	})
	for _, click := range clicks {
		group, colour := b.Group(click), b.At(click)
		if colour == board.Empty {
			continue
		}
		tile, badge, ink := mix(night, inks[colour], dimmed), night, white
		if totals[click] == totals[clicks[0]] {
			tile, badge, ink = inks[colour], white, night
		}
		p.cover(group, middle, 0.46, mix(night, inks[colour], 0.28))
		for _, cell := range group {
			p.stamp(p.tiles[colour], middle(cell), tile)
		}
		at := middle(board.TilesAt(group...).Centre())
		p.fillRounded(image.Rect(-p.of(0.32), -p.of(0.25), p.of(0.32), p.of(0.25)).Add(at), p.disc(0.14), badge)
		p.stamp(digits.mask(strconv.Itoa(totals[click])), at, ink)
	}
	return p.png()
}
