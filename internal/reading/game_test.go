package coach

import (
	"errors"
	"fmt"
	"reflect"
	"testing"

	"former/board"
)

func TestReadGameFindsTheBoardThatTheMovesStartFrom(t *testing.T) {
	start := boardOf(easy)
	whole := largestGroups(start, 63)
	after4 := play(start, whole[:4])
	for name, c := range map[string]struct {
		dates Dates
		shown board.Board
		want  Game
	}{
		"no board":                 {Dates{Today: easy}, board.Board{}, Game{Date: easy, Start: start, Moves: whole[:4]}},
		"a date":                   {Dates{Today: easy + 50, Given: easy}, board.Board{}, Game{Date: easy, Start: start, Moves: whole}},
		"a date's board":           {Dates{Today: easy + 50}, start, Game{Date: easy, Start: start, Moves: whole[:4]}},
		"where the moves led":      {Dates{Today: easy + 1}, after4, Game{Date: easy, Start: start, Moves: whole[:4], LedTo: true}},
		"the same, long ago":       {Dates{Today: easy + 50}, after4, Game{Date: easy, Start: start, Moves: whole[:4], LedTo: true}},
		"halfway through the game": {Dates{Today: easy}, after4, Game{Date: easy, Start: start, Moves: whole, LedTo: true}},
		"where the moves go on":    {Dates{Today: easy}, after4, Game{Start: after4, Moves: whole[4:]}},
	} {
		got, err := newUnstored().Discord("1").ReadGame(t.Context(), c.dates, c.shown, fmt.Sprint(c.want.Moves))
		if err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, %v\nwant %+v", name, got, err, c.want)
		}
	}
}

func TestYesterdaysMovesNameBothDates(t *testing.T) {
	a := newUnstored().Discord("1")
	unplayable := 0
	for today := easy + 1; today < easy+20; today++ {
		game := fmt.Sprint(largestGroups(boardOf(today-1), 63))
		for _, shown := range []board.Board{{}, boardOf(today)} {
			_, err := a.ReadGame(t.Context(), Dates{Today: today}, shown, game)
			wrong, ok := errors.AsType[*WrongDateError](err)
			if !ok || wrong.Given != today || wrong.Fits != today-1 {
				t.Fatalf("%s: got %v", today, err)
			}
			if wrong.Cause != nil {
				unplayable++
			}
		}
		_, err := a.ReadGame(t.Context(), Dates{Today: today + 1, Given: today}, board.Board{}, game)
		if _, ok := errors.AsType[*WrongDateError](err); ok {
			t.Errorf("%s: a date that is not today gives %v", today, err)
		}
	}
	if unplayable == 0 || unplayable == 2*19 {
		t.Errorf("%d games could not be played, but both kinds should be tried", unplayable)
	}
}

func TestReadGameSaysHowPairsWereReadEvenIfTheyFail(t *testing.T) {
	game, err := newUnstored().Discord("1").ReadGame(t.Context(), Dates{Today: easy + 1}, board.Board{}, "(1, 7) (7, 9)")
	if _, ok := errors.AsType[*board.MoveError](err); !ok || game.Pairs == nil || *game.Pairs != (board.Pairs{}) {
		t.Errorf("got %+v, %v", game, err)
	}
}
