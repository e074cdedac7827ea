package solve

import (
	"math/rand/v2"
	"slices"
	"testing"

	"former/board"
	"former/internal/corpus"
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
	for _, start := range awkwardBoards(t, r, 100) {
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
	covers := []struct {
		outer window
		parts []window
	}{{whole, halves[:]}, {whole, pairs}, {halves[left], pairs[:3]}, {halves[right], pairs[3:]}}
	linked := 0
	for _, start := range awkwardBoards(t, r, 150) {
		g := newGame(start, board.Board{})
		for range 3 {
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
						if want := cover.outer.cost(m.group); shares != want {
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
	if cost, ok := known[p]; ok || p == 0 {
		return cost
	}
	least := unknown
	for _, m := range g.moves(w, p, nil) {
		least = min(least, w.cost(m.group)+plainCost(g, w, m.after, known))
	}
	known[p] = least
	return least
}

func TestPairTablesHoldTheLeastCosts(t *testing.T) {
	for _, b := range awkwardBoards(t, rand.New(rand.NewPCG(3, 0)), 4) {
		g := newGame(b, board.Board{})
		tables := g.fillPairs(2)
		for x, w := range pairWindows() {
			known := map[position]int{}
			for i := range g.stacks[x] {
				for j := range g.stacks[x+1] {
					p := position(i | j<<columnBits)
					if got, want := tables[x].cost(p), plainCost(g, &w, p<<(x*columnBits), known); got != want {
						t.Fatalf("%v, column %d, stacks %d and %d: got %d, want %d", b, x, i, j, got, want)
					}
				}
			}
		}
	}
}

func TestDecideAgreesWithAnUnprunedSearchAtAnyBudget(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 0))
	for range 150 {
		start := smallBoard(r, 18)
		p := testProver(t, start)
		for _, w := range []*window{&halves[left], &halves[right], &whole} {
			known := map[position]int{}
			playRandomly(r, p.game, start, func(at position, b board.Board) {
				cost := plainCost(p.game, w, at, known)
				budget := max(0, cost-3+r.IntN(6))
				if got := p.team[0].decide(w, at, budget); !got.settles(budget) || got.low > cost || got.high < cost {
					t.Fatalf("from %v: %v costs %d in columns %d to %d, but budget %d gives %v", start, b, cost, w.first, w.last, budget, got)
				}
			})
		}
	}
}

func TestNoMoveLowersABoundByMoreThanOne(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 0))
	for _, start := range append(wrapped(t), corpus.On("2024-11-24").Board, corpus.On("2024-11-26").Board, corpus.On("2024-12-07").Board) {
		p := testProver(t, start)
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
						t.Fatalf("on %v, %v lowers the bound from %d to %d half-moves", b, m.group.click(), before, after)
					}
				}
			})
		}
	}
}

func TestTheSearchDoesNotAllocate(t *testing.T) {
	p := testProver(t, corpus.On("2024-11-28").Board)
	allocations := testing.AllocsPerRun(10, func() {
		clear(p.memo.buckets)
		p.team[0].decide(&whole, p.game.start, 13*moveCost)
	})
	if allocations != 0 {
		t.Errorf("got %v allocations", allocations)
	}
}
