package coach

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"former/board"
	"former/internal/coach/lesson"
	"former/internal/test/corpus"
	"former/internal/test/everygame"
)

func pick(dice *rand.Rand, cells []board.Cell) board.Cell { return cells[dice.IntN(len(cells))] }

// smallPosition returns a position of a real game that is small enough to search without the solver.
func smallPosition(dice *rand.Rand) board.Board {
	b := boardOf2025(dice.IntN(700))
	for len(b.Clicks()) > 11 {
		b = b.Click(pick(dice, b.Clicks()))
	}
	return b
}

// reasonsFor returns each reason that holds of a click, by every shortest game.
func reasonsFor(games everygame.Games, plain everygame.Search, b board.Board, cell board.Cell) (reasons []lesson.Reason) {
	group := board.TilesAt(b.Group(cell)...)
	withOthers, whole := true, true
	for click := range games.Clicks {
		if click&group != 0 {
			withOthers, whole = withOthers && click&^group != 0, whole && click&group == group
		}
	}
	if slices.ContainsFunc(games.Joins(), func(join board.Tiles) bool { return join&group != 0 }) {
		reasons = append(reasons, lesson.BreaksJoin)
	}
	if withOthers {
		reasons = append(reasons, lesson.GoesWithOthers)
	}
	if whole && !plain.Keeps(b, cell) {
		reasons = append(reasons, lesson.TooEarly)
	}
	return reasons
}

func TestEachReasonIsTheFirstThatHoldsOfEveryShortestGameAndOfNoGoodMove(t *testing.T) {
	t.Parallel()
	asker, dice, seen := newAsker(), rand.New(rand.NewPCG(21, 1)), map[lesson.Reason]int{}
	positions := []board.Board{ok(board.Parse("...............PP....OOO....PGGP...PPBP..OOOOO..OOOOPG.PGGBPPPP"))} // has a mistake with no reason, which is rare
	for range 100 {
		positions = append(positions, smallPosition(dice))
	}
	for _, b := range positions {
		plain := everygame.Search{}
		games := plain.From(b)
		for _, cell := range b.Clicks() {
			reasons, mistakes := reasonsFor(games, plain, b, cell), ok(asker.Review(t.Context(), b, []board.Cell{cell})).Mistakes
			if plain.Keeps(b, cell) {
				if len(reasons) > 0 || len(mistakes) > 0 {
					t.Fatalf("on %s, the good move %s has the reasons %v, and gives %+v", b, cell, reasons, mistakes)
				}
				continue
			}
			m, want := mistakes[0], append(reasons, lesson.OnlyCost)[0]
			seen[m.Reason]++
			right := m.Tiles == board.TilesAt(m.Group()...) && m.Way == nil
			if want == lesson.BreaksJoin {
				right = slices.Contains(games.Joins(), m.Tiles) && m.Tiles&m.Taken() != 0 && games.IsTheWayTo(m.Tiles, m.Way) && m.Better == m.Way[0]
			}
			if m.Reason != want || !right || !plain.Keeps(b, m.Better) || m.Lost != 1+plain.Fewest(m.After)-plain.Fewest(b) {
				t.Fatalf("on %s, %s has the reasons %v, but gives %+v", b, cell, reasons, m)
			}
		}
	}
	if len(seen) != 4 {
		t.Errorf("the games gave only the reasons %v", seen)
	}
}

func TestAPlanKeepsToItsTilesUntilTheyGoOrAMoveLosesGround(t *testing.T) {
	t.Parallel()
	asker, dice, seen := newAsker(), rand.New(rand.NewPCG(21, 2)), map[string]int{}
	for range 80 {
		start, plain := smallPosition(dice), everygame.Search{}
		var moves []board.Cell
		var kept board.Tiles // the last plan's tiles, if they must still be the plan
		for b := start; !b.Cleared(); {
			plan, games := ok(asker.Plan(t.Context(), start, moves)), plain.From(b)
			right := plan.Tiles == 0 && len(games.Joins()) == 0
			if kept != 0 {
				right = plan.Tiles == games.With(kept.First()) && plan.Tiles&kept == kept
				seen["grown"] += min(plan.Tiles.Len()-kept.Len(), 1)
			} else if plan.Tiles != 0 {
				right = slices.Contains(games.Joins(), plan.Tiles) && !slices.ContainsFunc(games.Joins(), func(j board.Tiles) bool { return b.GroupsOf(j) > plan.Groups() })
			}
			if together := plan.Groups() == 1; !right || plan.Position != b || plan.Ready != (together && plain.Keeps(b, plan.Tiles.First())) {
				t.Fatalf("after %v on %s, the plan is %+v", moves, start, plan)
			} else if together {
				seen[map[bool]string{true: "ready", false: "too early"}[plan.Ready]]++
			}
			checkHint(t, ok(asker.Hint(t.Context(), start, moves)), plan, games, plain)

			cell := pick(dice, b.Clicks())
			for tries := 0; tries < 10 && !plain.Keeps(b, cell); tries++ {
				cell = pick(dice, b.Clicks())
			}
			after, _ := everygame.Start(b).Click(cell)
			if kept = after.Now(plan.Tiles); !plain.Keeps(b, cell) {
				kept = 0
				seen["mistake"]++
			}
			b, moves = after.Board, append(moves, cell)
		}
	}
	if seen["grown"] == 0 || len(seen) != 4 {
		t.Errorf("the games gave only %v", seen)
	}
}

func checkHint(t *testing.T, hint lesson.Hint, plan lesson.Plan, games everygame.Games, plain everygame.Search) {
	t.Helper()
	b := plan.Position
	right := hint.Plan == lesson.Plan{}
	if plan.Ready {
		right = hint.Plan == plan && hint.Way == 0 && b.Taken(hint.Finish[0])&plan.Tiles == plan.Tiles
	} else if plan.Groups() > 1 {
		right = hint.Plan == plan && games.IsTheWayTo(plan.Tiles, hint.Finish[:hint.Way])
	}
	if !right || !b.ClearedBy(hint.Finish) || len(hint.Finish) != plain.Fewest(b) {
		t.Fatalf("%s has the plan %+v and the hint %+v", b, plan, hint)
	}
}

func TestAtALimitTheCoachSaysLess(t *testing.T) {
	t.Parallel()
	b, mistake := corpus.On("2024-11-28").Board, []board.Cell{{Y: 3}}
	asker := newAsker()
	asker.coach.Budget.searches = 0 // leaves no memory to go through the shortest games
	if plan, err := asker.Plan(t.Context(), b, nil); err != nil || plan != (lesson.Plan{Unproven: true}) {
		t.Errorf("the plan is %+v, %v", plan, err)
	}
	if hint, err := asker.Hint(t.Context(), b, nil); err != nil || len(hint.Finish) != 13 || hint.Plan.Tiles != 0 {
		t.Errorf("the hint is %+v, %v", hint, err)
	}
	review, err := asker.Review(t.Context(), b, mistake)
	if err != nil || !review.CutShort || review.Mistakes[0].Reason != lesson.OnlyCost || review.Mistakes[0].Lost != 1 {
		t.Errorf("the review is %+v, %v", review, err)
	}
	if m := ok(newAsker().Review(t.Context(), b, mistake)).Mistakes[0]; m.Reason == lesson.OnlyCost {
		t.Errorf("even with memory, the mistake is %+v", m)
	}

	refusal := errors.New("no allowance")
	asker.Pay = func() error { return refusal }
	if _, err := asker.Plan(t.Context(), b, nil); !errors.Is(err, refusal) {
		t.Errorf("a refused search gives %v", err)
	}
}

// BenchmarkPlan asks for the plan of a date's whole board, as the first question about that board.
func BenchmarkPlan(b *testing.B) {
	asker := newAsker()
	reportMedian(b, func(i int) { ok(asker.Plan(b.Context(), boardOf2025(i), nil)) })
}

// BenchmarkReview explains each mistake of a scripted player's game.
func BenchmarkReview(b *testing.B) {
	asker := newAsker()
	reportMedian(b, func(i int) {
		ok(asker.Review(b.Context(), boardOf2025(i), play(boardOf2025(i), func(board.Board, []board.Cell) board.Tiles { return 0 })))
	})
}

// play looks one move ahead, and is shown some marked tiles before each move. It never takes only some of the marked
// tiles. It makes the move that leaves the fewest groups, and counts the marked tiles' groups twice.
func play(start board.Board, marked func(at board.Board, moves []board.Cell) board.Tiles) (moves []board.Cell) {
	for b := start; !b.Cleared(); b = b.Click(moves[len(moves)-1]) {
		tiles := marked(b, moves)
		score := func(cell board.Cell) int {
			after, left := b.Click(cell), tiles.After(b.Taken(cell))
			if left != 0 && left.Len() < tiles.Len() {
				return 1000 + len(after.Clicks())
			}
			return len(after.Clicks()) + max(after.GroupsOf(left), 1)
		}
		moves = append(moves, slices.MinFunc(b.Clicks(), func(x, y board.Cell) int { return score(x) - score(y) }))
	}
	return moves
}

// largestClick returns the tiles of the click that joins the most of a position's groups in one game.
func largestClick(b board.Board, game []board.Cell) (tiles board.Tiles) {
	p := everygame.Start(b)
	for _, cell := range game {
		var taken board.Tiles
		if p, taken = p.Click(cell); b.GroupsOf(taken)*64+taken.Len() > max(b.GroupsOf(tiles)*64+tiles.Len(), 2*64) {
			tiles = taken
		}
	}
	return tiles
}

// BenchmarkTeaching gives a scripted player's mean moves over par: alone, with a plan read from one shortest game, and with the coach's plan.
func BenchmarkTeaching(b *testing.B) {
	asker, over, dates := newAsker(), map[string]int{}, 0
	for ; b.Loop(); dates++ {
		start := boardOf2025(dates)
		for name, marked := range map[string]func(board.Board, []board.Cell) board.Tiles{
			"alone": func(board.Board, []board.Cell) board.Tiles { return 0 },
			"one-game": func(at board.Board, _ []board.Cell) board.Tiles {
				return largestClick(at, ok(asker.Finish(b.Context(), start, at)))
			},
			"needed-join": func(_ board.Board, moves []board.Cell) board.Tiles {
				return ok(asker.Plan(b.Context(), start, moves)).Tiles
			},
		} {
			over[name] += len(play(start, marked)) - len(ok(asker.Finish(b.Context(), start, start)))
		}
	}
	for name, moves := range over {
		b.ReportMetric(float64(moves)/float64(dates), name)
	}
}
