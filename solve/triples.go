package solve

import "former/board"

// A tripleTable holds the excess of three neighbouring columns: how much more the three
// cost to empty than the sum of their two pairs. An excess is cut off at maxExcess, which
// only lowers a bound, and four rows share each byte.
type tripleTable struct {
	excesses              []uint8 // nil until the table is built
	first                 int     // the leftmost of the three columns
	planes, height, width int     // stacks of the middle, right and left, the last two padded
}

// tripleTables are indexed by the leftmost of their three columns: ABC comes first, and EFG last.
type tripleTables [board.Columns - 2]tripleTable

const (
	excessBits = 2
	maxExcess  = 1<<excessBits - 1
	perByte    = 8 / excessBits
)

// newTriple returns the table of the columns x to x+2, not yet built.
func (g *game) newTriple(x int) tripleTable {
	return tripleTable{first: x, planes: len(g.stacks[x+1]), height: padded(len(g.stacks[x+2])), width: padded(len(g.stacks[x]))}
}

func (t *tripleTable) entries() int { return t.planes * t.height * t.width }

// excess looks up the stacks in p's first three columns. The caller shifts the triple to those columns.
func (t *tripleTable) excess(p position) int {
	if t.excesses == nil {
		return 0
	}
	row := uint(p.stack(1)*t.height + p.stack(2))
	return int(t.excesses[int(row/perByte)*t.width+p.stack(0)] >> (row % perByte * excessBits) & maxExcess)
}

// halfTriples are the two triples of a half.
type halfTriples [2]tripleTable

func (t *tripleTables) half(first int) *halfTriples { return (*halfTriples)(t[first:]) }

func (t *halfTriples) anyBuilt() bool { return t[0].excesses != nil || t[1].excesses != nil }

// excess returns what may be added to the bound from a half's pairs. A half splits into a
// triple and a pair in two ways, and the larger excess counts.
func (t *halfTriples) excess(p position) int { return max(t[0].excess(p), t[1].excess(p>>columnBits)) }

// raise adds the excess to the bounds that the pair tables gave some moves.
func (t *halfTriples) raise(half *window, list []candidate) {
	for i := range list {
		c := &list[i]
		least := int(c.least) + t.excess(c.after>>(half.first*columnBits&63))
		c.least, c.rank = int16(least), rank(least, c.group)
	}
}

// keep stores the excesses of the middle's stack n, from its plane of costs and
// the tables of its two pairs.
func (t *tripleTable) keep(n int, plane []byte, leftPair, rightPair *pairTable) {
	leftCosts := leftPair.row(n)[:t.width]
	var rightCosts [perByte]uint8
	for y := 0; y < t.height; y += perByte {
		for i := range rightCosts {
			rightCosts[i] = rightPair.row(y + i)[n]
		}
		packExcess(t.excesses[(n*t.height+y)/perByte*t.width:][:t.width], plane[y*t.width:][:perByte*t.width], leftCosts, &rightCosts)
	}
}
