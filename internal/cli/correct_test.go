package cli

import (
	"strings"
	"testing"

	"former/internal/league"
	"former/internal/store"
	"former/internal/test/leaguetest"
	"former/internal/test/midnight"
	"former/puzzle"
)

// stripes is a whole board whose seven columns each go in one move.
var stripes = strings.Repeat("OPGBOPG", 9)

func TestACorrectionIsTheDatesBoardUntilItIsUndone(t *testing.T) {
	in, date := install(t), puzzle.NewDate(2024, 11, 28)
	st := leaguetest.Open(t, in.dir)
	entry := store.Entry{Try: league.Try{Player: "72", Date: date, Moves: 13}, Source: "1"}
	if err := st.AddTry(t.Context(), store.Request{ID: "1", Server: "901"}, entry); err != nil {
		t.Fatal(err)
	}
	want := func(solution, points string, corrected bool) {
		t.Helper()
		in.run("", 0, solution, "solve", "2024-11-28")
		in.run("", 0, points, "league", "901", "--period=all", "--json")
		if history := in.run("", 0, "", "history").stdout; strings.Contains(history, "corrected") != corrected {
			t.Errorf("the history is:\n%s", history)
		}
	}
	want("13 moves", `"points":10`, false)
	in.run("", 0, "Par is 7 moves, proven shortest", "correct", "2024-11-28", stripes)
	want("7 moves", `"points":4`, true)
	in.run("", 0, "is undone", "correct", "2024-11-28", "--undo")
	want("13 moves", `"points":10`, false)
}

func TestCorrectRefusesWhatCannotBeADatesBoard(t *testing.T) {
	midnight.WaitOut()
	in := install(t)
	in.run("", 2, "give the real board", "correct", "today")
	in.run("", 2, "--undo takes no board", "correct", "today", stripes, "--undo")
	in.run("", 2, "after today", "correct", "tomorrow", stripes)
	in.run("", 2, "empty cells", "correct", "today", "."+stripes[1:])
	in.run("", 2, "one board, not 2", "correct", "today", stripes, stripes)
	in.run("", 1, "has not been corrected", "correct", "today", "--undo")
}
