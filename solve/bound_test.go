package solve

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"former/board"
	"former/internal/test/corpus"
)

// These tests take the argument for the bound one step at a time.

func awkwardBoards(t *testing.T, r *rand.Rand, random int) []board.Board {
	boards := wrapped(t)
	for range random {
		boards = append(boards, fullBoard(r))
	}
	return boards
}

func pairWindows() (pairs []window) {
	for x := range board.Columns - 1 {
		pairs = append(pairs, newWindow(x, x+1))
	}
	return pairs
}

func TestPositionsFollowTheRules(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for _, start := range awkwardBoards(t, r, rounds(10)) {
		g := newGame(start, board.Board{})
		playRandomly(r, g, start, func(p position, b board.Board) {
			var heights [board.Columns]int
			for x := range heights {
				for tiles := g.stacks[x][p.stack(x)].tiles; tiles != 0; tiles &= tiles - 1 {
					heights[x]++
				}
			}
			shown := painted(heights, func(x, row int) int {
				s, bit := g.stacks[x][p.stack(x)], x*columnBits+row
				return int(s.low>>bit&1 | s.high>>bit&1<<1)
			})
			if moves := g.moves(&whole, p, nil); shown != b || len(moves) != len(b.Clicks()) {
				t.Fatalf("from %v: the position of %v shows %v, with %d moves", start, b, shown, len(moves))
			}
		})
	}
}

func TestNoColumnHasMoreStacksThanAPositionCanNumber(t *testing.T) {
	// Cycling through the colours gives the most different subsequences.
	g := newGame(painted(fullHeight, func(_, row int) int { return row % colours }), board.Board{})
	if n := len(g.stacks[0]); n != 432 {
		t.Errorf("got %d stacks, want 432", n)
	}
}

// Links must miss no way in which groups join up outside a window, and the
// shares of a move's cost must add up.
func TestAMoveIsAMoveOfEachWindowWithinAndTheyShareItsCost(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 0))
	pairs := pairWindows()
	type cover struct {
		outer window
		parts []window
	}
	covers := []cover{{whole, halves[:]}, {whole, pairs}, {halves[left], pairs[:3]}, {halves[right], pairs[3:]}}
	for _, half := range halves {
		x := half.first
		covers = append(covers, cover{half, []window{newWindow(x, x+2), pairs[x+2]}}, cover{half, []window{pairs[x], newWindow(x+1, x+3)}})
	}
	linked := 0
	for _, start := range awkwardBoards(t, r, rounds(10)) {
		g := newGame(start, board.Board{})
		for range 2 {
			playRandomly(r, g, start, func(p position, b board.Board) {
				for _, cover := range covers {
					for _, m := range g.moves(&cover.outer, p, nil) {
						shares := 0
						for _, w := range cover.parts {
							part := m.group & cells(w.inside)
							if part == 0 {
								continue
							}
							shares += w.cost(part)
							if !slices.Contains(g.moves(&w, p, nil), move{part, m.after&w.inside | p&^w.inside}) {
								t.Fatalf("from %v: on %v, the window from column %d lacks the move at %v", start, b, w.first, m.group.click())
							}
							if g.view(&w, p).flood(part&-part) != part {
								linked++
							}
						}
						// Only a ring, whose runs have more contacts than they need, makes the whole board's shares add up to less.
						if want := cover.outer.cost(m.group); shares > want || shares < want && (cover.outer != whole || m.group.count() < 8) {
							t.Fatalf("on %v, the shares of %v add up to %d, want %d", b, m.group.click(), shares, want)
						}
					}
				}
			})
		}
	}
	if linked < 1000 {
		t.Errorf("only %d moves needed a link", linked)
	}
}

// plainCost tries every move of a window, with no bound.
func plainCost(g *game, w *window, p position, known map[position]int) int {
	p &= w.inside
	if cost, ok := known[p]; ok || p == 0 && *w == whole {
		return cost
	} else if p == 0 {
		return (w.last - w.first) * pairOffset
	}
	least := unknown
	for _, m := range g.moves(w, p, nil) {
		if rest := plainCost(g, w, m.after, known); rest != unknown {
			least = min(least, w.cost(m.group)+rest)
		}
	}
	known[p] = least
	return least
}

func TestPairTablesHoldTheLeastCosts(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 0))
	boards := wrapped(t)[3:]
	for range rounds(2) {
		boards = append(boards, painted([board.Columns]int{9, 4, 6, 6, 3, 9, 5}, func(int, int) int { return r.IntN(3) }))
	}
	if longCampaign {
		boards = append(boards, awkwardBoards(t, r, 4)...)
	}
	for n, b := range boards {
		var goal board.Board
		if n%2 == 1 {
			goal = played(b, randomGame(r, b, 9))
		}
		g, tables := newGame(b, goal), new(pairTables)
		g.fillPairs(tables, 2)
		for x, w := range pairWindows() {
			known := map[position]int{}
			for i := range g.stacks[x] {
				for j := range g.stacks[x+1] {
					p := position(i | j<<columnBits)
					if got, want := tables[x].cost(p), min(plainCost(g, &w, p<<(x*columnBits), known), impossible); got != want {
						t.Fatalf("%v, column %d, stacks %d and %d: got %d, want %d", b, x, i, j, got, want)
					}
				}
			}
		}
	}
}

// Each triple's table is checked in full, so the boards are a little lower than real ones.
func TestTripleTablesHoldTheLeastCosts(t *testing.T) {
	r := rand.New(rand.NewPCG(15, 0))
	boards := slices.Delete(wrapped(t), 1, 3)
	for i := range rounds(3) {
		palette := 2 + i%3
		boards = append(boards, painted([board.Columns]int{4, 9, 3, 6, 4, 7, 3}, func(x, row int) int {
			if x == 1 || x == 5 { // many runs of one colour, for the sides to tie together
				return row % 2
			}
			return r.IntN(palette)
		}))
	}
	boards = append(boards, painted([board.Columns]int{6, 3, 6, 2, 6, 3, 6}, func(x, row int) int { return (x + row) % 3 }))
	var seen [maxExcess + 1]int
	for i, b := range boards {
		var goal board.Board
		if i%3 == 2 {
			goal = played(b, randomGame(r, b, 9))
		}
		g := newGame(b, goal)
		pairs := new(pairTables)
		g.fillPairs(pairs, 1)
		for x := range (tripleTables{}) {
			table, w, known := g.newTriple(x), newWindow(x, x+2), map[position]int{}
			g.fillTriple(&table, pairs, 1+i%3)
			plainCost(g, &w, g.start, known)
			for p, cost := range known {
				if cost == unknown { // any bound is true
					continue
				}
				p >>= x * columnBits
				got, want := table.excess(p), min(maxExcess, cost-pairs[x].cost(p)-pairs[x+1].cost(p>>columnBits))
				if seen[got]++; got != want {
					t.Fatalf("%v, column %d, stacks %d, %d and %d: got %d, want %d", b, x, p.stack(0), p.stack(1), p.stack(2), got, want)
				}
			}
			release(table.excesses)
		}
	}
	if slices.Contains(seen[:], 0) {
		t.Errorf("the excesses came up %v times", seen)
	}
}

func TestCandidatesAreTheMovesThatThePairsAllow(t *testing.T) {
	r := rand.New(rand.NewPCG(16, 0))
	for _, start := range awkwardBoards(t, r, rounds(5)) {
		s := testProver(t, start).team[0]
		playRandomly(r, s.game, start, func(p position, b board.Board) {
			for _, w := range []*window{&halves[left], &halves[right], &whole} {
				budget, skip := s.pairs.bound(w, p)+r.IntN(4), cellsOf(r.IntN(board.Columns), board.Columns-1)>>(r.IntN(board.Columns)*columnBits)
				want, wantOthers := []candidate{}, unknown
				for _, m := range s.game.moves(w, p, nil) {
					switch least := w.cost(m.group) + s.pairs.bound(w, m.after); {
					case m.group&^skip == 0:
					case least > budget:
						wantOthers = min(wantOthers, least)
					default:
						want = append(want, newCandidate(m.group, m.after&w.inside, w.cost(m.group), least))
					}
				}
				s.open = s.open[:0]
				others := s.promising(w, p&w.inside, budget, skip)
				byGroup := func(a, b candidate) int { return cmp.Compare(a.group, b.group) }
				slices.SortFunc(s.open, byGroup)
				slices.SortFunc(want, byGroup)
				if !slices.Equal(s.open, want) || others != wantOthers {
					t.Fatalf("%v from column %d: got %v and %d, want %v and %d", b, w.first, s.open, others, want, wantOthers)
				}
			}
		})
	}
}

// This is what lets a move that is ruled out stay so.
func TestMovesWithAColumnBetweenThemCommute(t *testing.T) {
	r := rand.New(rand.NewPCG(17, 0))
	checked := 0
	for _, start := range awkwardBoards(t, r, rounds(5)) {
		g := newGame(start, board.Board{})
		playRandomly(r, g, start, func(p position, b board.Board) {
			for _, w := range []*window{&halves[left], &halves[right], &whole} {
				moves := g.moves(w, p, nil)
				if len(moves) == 0 {
					continue
				}
				first := moves[r.IntN(len(moves))]
				for _, second := range g.moves(w, first.after, nil) {
					if second.group&^stillOut(candidate{move: first}, nil, 0).tiles != 0 {
						continue
					}
					checked++
					i := slices.IndexFunc(moves, func(m move) bool { return m.group == second.group })
					if i < 0 || !slices.Contains(g.moves(w, moves[i].after, nil), move{first.group, second.after}) {
						t.Fatalf("on %v, %v and %v do not commute", b, first.group.click(), second.group.click())
					}
				}
			}
		})
	}
	if checked < 1000 {
		t.Errorf("only %d moves were far enough apart", checked)
	}
}

// The answer must be right, and so must all that the search noted on its way.
func TestDecideAgreesWithAnUnprunedSearchAtAnyBudget(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 0))
	for i := range rounds(12) {
		start := smallBoard(r, 18)
		p := testProver(t, start)
		if i%2 == 0 {
			withTriples(t, p)
		}
		for _, w := range []*window{&halves[left], &halves[right], &whole} {
			known := map[position]int{}
			playRandomly(r, p.game, start, func(at position, b board.Board) {
				cost := plainCost(p.game, w, at, known)
				budget := max(0, cost-3+r.IntN(6))
				if got := p.team[0].decide(w, at, budget); !got.settles(budget) || got.low > cost || got.high < cost {
					t.Fatalf("from %v: %v costs %d in columns %d to %d, but budget %d gives %v", start, b, cost, w.first, w.last, budget, got)
				}
			})
			for at, cost := range known {
				got := p.team[0].recall(w, at)
				if w != &whole {
					got = p.team[0].lookUp(w, at)
				}
				if got.low > cost || got.high < cost {
					t.Fatalf("from %v: %x costs %d in columns %d to %d, but is noted as %v", start, at, cost, w.first, w.last, got)
				}
			}
		}
	}
}

func TestNoMoveLowersABoundByMoreThanOne(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 0))
	boards := wrapped(t)[3:]
	if longCampaign {
		boards = append(wrapped(t), corpus.On("2024-11-24").Board, corpus.On("2024-11-26").Board, corpus.On("2024-12-07").Board)
	}
	for _, start := range boards {
		p := withTriples(t, testProver(t, start))
		byPairs := func(at position) int { return p.pairs.bound(&whole, at) }
		byHalves := func(at position) int {
			sum := byPairs(at)
			for p.team[0].halvesBound(at, sum) > sum {
				sum++
			}
			return sum
		}
		for _, bound := range []func(position) int{byPairs, byHalves} {
			if bound(0) != 0 {
				t.Fatalf("the cleared board has the bound %d", bound(0))
			}
			playRandomly(r, p.game, start, func(at position, b board.Board) {
				for _, m := range p.game.moves(&whole, at, nil) {
					if before, after := bound(at), bound(m.after); before-after > moveCost {
						t.Fatalf("on %v, %v lowers the bound from %d to %d quarter-moves", b, m.group.click(), before, after)
					}
				}
			})
		}
	}
}

func TestTheSearchDoesNotAllocate(t *testing.T) {
	p := withTriples(t, testProver(t, corpus.On("2024-11-24").Board))
	allocations := testing.AllocsPerRun(2, func() {
		clear(p.memo.buckets)
		p.team[0].decide(&whole, p.game.start, 13*moveCost)
	})
	if allocations != 0 {
		t.Errorf("got %v allocations", allocations)
	}
}
