package solve

import "bytes"

// never is the cost that a table starts with. It is more than any pair costs, and leaves room below 128 for
// a move. Three columns that cost more get a lower cost in their table, which only lowers a bound.
const never = 100

// A tripleFill works out the least cost of every position of three columns.
//
// It keeps a plane for each stack of the middle column, with a row for each stack of the
// right column and a byte for each stack of the left. A step in the right column is thus one
// operation on a whole row. So is a step in the left column, once the plane is transposed.
// Planes are transposed in strips of [lanes] rows, which stay in the processor's L1 cache.
type tripleFill struct {
	game          *game
	window        window
	width, height int // of a plane
	planes        []byte
	crossings     [][colours][]crossing // by the middle's stack
	alone         [2][]loneMove         // by side
	blank         []byte                // a strip filled with the constant never
}

// A workspace is one thread's room to fill a plane.
type workspace struct {
	rows, columns, best []byte // a strip each
	steps               []step
}

// fillBytes returns the memory that t needs while it is filled: a byte for each
// cost, the table itself, the lists of steps, and each thread's workspace.
func (t *tripleTable) fillBytes(threads int) int64 {
	const perPlaneAndStack = 64
	return allocated(t.entries()) + allocated(t.entries()/perByte) + int64((t.planes*perPlaneAndStack+threads*4*lanes)*(t.width+t.height))
}

// fillTriple builds t, unless the system has no memory for it.
func (g *game) fillTriple(t *tripleTable, pairs *pairTables, threads int) bool {
	x := t.first
	f := tripleFill{game: g, window: newWindow(x, x+2), width: t.width, height: t.height}
	if f.planes = allocate(t.entries(), threads); f.planes == nil {
		return false
	}
	defer release(f.planes)
	if t.excesses = allocate(t.entries()/perByte, threads); t.excesses == nil {
		return false
	}
	f.listMoves(threads)
	for lost := f.planes[len(g.piles[x+1])*f.width*f.height:]; len(lost) > 0; {
		lost = lost[copy(lost, f.blank):]
	}

	spaces := make([]workspace, threads)
	for first, end := range g.heights(x + 1) {
		share(threads, end-first, func(thread, i int) {
			f.fillPlane(first+i, &spaces[thread])
			t.keep(first+i, f.plane(first+i), &pairs[x], &pairs[x+1])
		})
	}
	return true
}

func (f *tripleFill) listMoves(threads int) {
	g, w := f.game, &f.window
	f.blank = bytes.Repeat([]byte{never}, lanes*f.width)
	f.alone = [2][]loneMove{g.movesAlone(w, left), g.movesAlone(w, right)}
	f.crossings = make([][colours][]crossing, len(g.stacks[w.first+1]))
	share(threads, colours, func(_, colour int) {
		for _, sh := range g.shapes[w.first+1][colour] {
			crossings := g.crossings(w, colour, sh)
			for _, n := range sh.stacks {
				f.crossings[n][colour] = crossings
			}
		}
	})
}

func (f *tripleFill) plane(n int) []byte { return f.planes[n*f.width*f.height:][:f.width*f.height] }

// fillPlane fills the plane of the middle column's stack n. Moves in the left column alone
// and in the right alone do not affect each other, so the cheapest way can take all the right
// column's moves, then all the left column's, and then one move that crosses the middle.
func (f *tripleFill) fillPlane(n int, s *workspace) {
	if s.best == nil {
		s.rows, s.columns, s.best = bytes.Clone(f.blank), bytes.Clone(f.blank), bytes.Clone(f.blank)
	}
	middle, plane := f.window.first+1, f.plane(n)
	beside := new([colours]uint16)
	for colour := range beside {
		beside[colour] = uint16(f.game.stacks[middle][n].colour(colour) >> (middle * columnBits))
	}
	s.steps = legalSteps(s.steps, f.alone[left], beside)
	for strip := range f.height / lanes {
		copy(s.best, f.blank)
		if n == 0 && strip == 0 {
			s.best[0] = 2 * pairOffset
		}
		for _, crossings := range f.crossings[n] {
			for _, c := range crossings {
				if len(c.right[strip]) == 0 {
					continue
				}
				copy(s.rows, f.blank)
				lower(s.rows, f.plane(f.game.shrink(middle, n, c.starts)), f.width, c.right[strip])
				transpose(s.columns, s.rows, lanes, f.width)
				lower(s.best, s.columns, lanes, c.left)
			}
		}
		lower(s.best, s.best, lanes, s.steps)
		transpose(plane[strip*lanes*f.width:], s.best, f.width, lanes)
	}
	s.steps = legalSteps(s.steps, f.alone[right], beside)
	lower(plane, plane, f.width, s.steps)
}

// legalSteps overwrites list with the lone moves that are legal beside a stack.
func legalSteps(list []step, moves []loneMove, beside *[colours]uint16) []step {
	if cap(list) < len(moves) {
		list = make([]step, len(moves))
	}
	list, end := list[:len(moves)], 0
	for _, m := range moves {
		// Storing before the test lets the test compile without a branch.
		list[end] = m.step
		if m.rows&beside[m.colour%colours] == 0 {
			end++
		}
	}
	return list[:end]
}
