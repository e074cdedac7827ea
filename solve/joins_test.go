package solve

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"former/board"
	"former/internal/test/corpus"
	"former/internal/test/everygame"
)

func TestJoinsClicksAndWaysAgreeWithAPlainSearch(t *testing.T) {
	r, withJoins := rand.New(rand.NewPCG(23, 0)), 0
	for i := range rounds(60) {
		start := smallBoard(r, 19)
		a, plain := testAnalysis(t, start, Options{Threads: 1 + i%2}), everygame.Search{}
		for _, b := range []board.Board{start, played(start, randomGame(r, start, 2))} {
			games := plain.From(b)
			joins, err := a.Joins(t.Context(), b)
			if err != nil || !slices.Equal(slices.Sorted(slices.Values(joins)), games.Joins()) {
				t.Fatalf("%v has the joins %x, but got %x, %v", b, games.Joins(), joins, err)
			}
			for _, watched := range []board.Tiles{board.Tiles(r.Uint64() & r.Uint64() & r.Uint64()), 1<<63 - 1} {
				want := slices.DeleteFunc(slices.Sorted(maps.Keys(games.Clicks)), func(click board.Tiles) bool { return click&watched == 0 })
				if got, err := a.Clicks(t.Context(), b, watched); err != nil || !slices.Equal(got, want) {
					t.Fatalf("%v has the clicks %x, but got %x, %v", b, want, got, err)
				}
			}
			for n, join := range joins {
				withJoins++
				if b.GroupsOf(join) > b.GroupsOf(joins[max(n-1, 0)]) {
					t.Fatalf("the joins of %v are out of order", b)
				}
				way, err := a.Way(t.Context(), b, join)
				if err != nil || !games.IsTheWayTo(join, way) {
					t.Fatalf("on %v, the way to %v is not %v, %v", b, join.Cells(), way, err)
				}
			}
		}
		a.Close()
	}
	if withJoins < 50 {
		t.Errorf("only %d joins came up", withJoins)
	}
}

func TestTilesThatNoShortestGameJoinsHaveNoWay(t *testing.T) {
	b := corpus.On("2024-11-24").Board
	a, corners := testAnalysis(t, b, Options{}), board.TilesAt(board.Cell{}, board.Cell{X: board.Columns - 1, Y: board.Rows - 1})
	if way, err := a.Way(t.Context(), b, corners); !errors.Is(err, ErrUnreachable) {
		t.Errorf("got %v, %v", way, err)
	}
	if joins, err := a.Joins(t.Context(), board.Board{}); joins != nil || err != nil {
		t.Errorf("a cleared board has the joins %v, %v", joins, err)
	}
}

func TestQuestionsAboutEveryGameGiveNothingAtALimit(t *testing.T) {
	b := corpus.On("2024-11-28").Board
	roomy := testAnalysis(t, b, Options{Threads: 1})
	joins, _ := roomy.Joins(t.Context(), b)
	way, _ := roomy.Way(t.Context(), b, joins[0])
	clicks, _ := roomy.Clicks(t.Context(), b, joins[0])
	stopped, stop := context.WithCancel(t.Context())
	stop()

	for want, question := range map[*[]board.Tiles]func(*Analysis, context.Context) ([]board.Tiles, error){
		&joins:  func(a *Analysis, ctx context.Context) ([]board.Tiles, error) { return a.Joins(ctx, b) },
		&clicks: func(a *Analysis, ctx context.Context) ([]board.Tiles, error) { return a.Clicks(ctx, b, joins[0]) },
		new(asTiles(way)): func(a *Analysis, ctx context.Context) ([]board.Tiles, error) {
			way, err := a.Way(ctx, b, joins[0])
			return asTiles(way), err
		},
	} {
		a := testAnalysis(t, b, Options{Threads: 2})
		if _, err := a.Optimum(t.Context(), b); err != nil {
			t.Fatal(err)
		}
		if got, err := question(a, stopped); got != nil || !errors.Is(err, ErrUnfinished) {
			t.Errorf("out of time, got %v, %v", got, err)
		}
		limit := a.Memory() + 20*bytesPerNote
		a.SetLimit(limit)
		if got, err := question(a, t.Context()); got != nil || !errors.Is(err, ErrTooMany) || a.Memory() > limit {
			t.Errorf("out of memory, got %v, %v, in %d bytes of %d", got, err, a.Memory(), limit)
		}
		a.SetLimit(1 << 30)
		if got, err := question(a, t.Context()); err != nil || len(got) == 0 || !slices.Equal(got, *want) {
			t.Errorf("with room, got %v, %v, want %v", got, err, *want)
		}
	}
}

func asTiles(moves []board.Cell) (tiles []board.Tiles) {
	for _, cell := range moves {
		tiles = append(tiles, board.TilesAt(cell))
	}
	return tiles
}
