package reading

import (
	"errors"
	"fmt"
	"reflect"
	"testing"

	"former/board"
	"former/internal/dates"
	"former/internal/test/corpus"
)

func TestReadGameFindsTheBoardThatTheMovesStartFrom(t *testing.T) {
	start := boardOf(easy)
	whole := corpus.LargestGroups(start, 63)
	after4 := corpus.Play(start, whole[:4])
	for name, c := range map[string]struct {
		scope dates.Scope
		shown board.Board
		want  Game
	}{
		"no board":                 {dates.Scope{Today: easy}, board.Board{}, Game{Date: easy, Start: start, Moves: whole[:4]}},
		"a date":                   {dates.Scope{Today: easy + 50, Given: easy}, board.Board{}, Game{Date: easy, Start: start, Moves: whole}},
		"a date's board":           {dates.Scope{Today: easy + 50}, start, Game{Date: easy, Start: start, Moves: whole[:4]}},
		"where the moves led":      {dates.Scope{Today: easy + 1}, after4, Game{Date: easy, Start: start, Moves: whole[:4], LedTo: true}},
		"the same, long ago":       {dates.Scope{Today: easy + 50}, after4, Game{Date: easy, Start: start, Moves: whole[:4], LedTo: true}},
		"halfway through the game": {dates.Scope{Today: easy}, after4, Game{Date: easy, Start: start, Moves: whole, LedTo: true}},
		"where the moves go on":    {dates.Scope{Today: easy}, after4, Game{Start: after4, Moves: whole[4:]}},
	} {
		got, err := newReader(0).Game(t.Context(), c.scope, c.shown, fmt.Sprint(c.want.Moves))
		if err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, %v\nwant %+v", name, got, err, c.want)
		}
	}
}

func TestYesterdaysMovesNameBothDates(t *testing.T) {
	a := newReader(0)
	unplayable := 0
	for today := easy + 1; today < easy+20; today++ {
		game := fmt.Sprint(corpus.LargestGroups(boardOf(today-1), 63))
		for _, shown := range []board.Board{{}, boardOf(today)} {
			_, err := a.Game(t.Context(), dates.Scope{Today: today}, shown, game)
			wrong, ok := errors.AsType[*WrongDateError](err)
			if !ok || wrong.Given != today || wrong.Fits != today-1 {
				t.Fatalf("%s: got %v", today, err)
			}
			if wrong.Cause != nil {
				unplayable++
			}
		}
		_, err := a.Game(t.Context(), dates.Scope{Today: today + 1, Given: today}, board.Board{}, game)
		if _, ok := errors.AsType[*WrongDateError](err); ok {
			t.Errorf("%s: a date that is not today gives %v", today, err)
		}
	}
	if unplayable == 0 || unplayable == 2*19 {
		t.Errorf("%d games could not be played, but both kinds should be tried", unplayable)
	}
}

func TestReadGameSaysHowPairsWereReadEvenIfTheyFail(t *testing.T) {
	game, err := newReader(0).Game(t.Context(), dates.Scope{Today: easy + 1}, board.Board{}, "(1, 7) (7, 9)")
	if _, ok := errors.AsType[*board.MoveError](err); !ok || game.Pairs == nil || *game.Pairs != (board.Pairs{}) {
		t.Errorf("got %+v, %v", game, err)
	}
}
