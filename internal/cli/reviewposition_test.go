package cli

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"former/board"
	"former/fetch"
	"former/internal/dates"
	"former/internal/test/midnight"
	"former/internal/test/nrktest"
	"former/puzzle"
)

func dated(t *testing.T, date puzzle.Date) board.Board {
	t.Helper()
	p, err := dates.Predicted(date)
	if err != nil {
		t.Skip("by this clock the date has no board")
	}
	return p.Board
}

func after(t *testing.T, b board.Board, moves string) board.Board {
	t.Helper()
	cells, err := board.ParseMoves(moves)
	if err != nil {
		t.Fatal(err)
	}
	for _, cell := range cells {
		b = b.Click(cell)
	}
	return b
}

func TestReviewAtGivesAPlainVerdict(t *testing.T) {
	for moves, want := range map[string]string{
		"":         "Par (3) is still on: this is the first board, with no move made.\n\nThe best finish takes 3 moves:\n",
		"A2":       "Par (3) is still on if you have made 1 move.\n",
		"G1 A2":    "Par (3) is still on if you have made 2 moves.\nIt takes at least 2 moves to get here from the first board, whose par is 3.\n\nThe best finish takes 1 move:\nA1\n",
		"A3":       "Par is gone: the best left is 4.\n",
		"A2 A1 G1": "The board is cleared. Par for the first board is 3.\n",
	} {
		at := strings.ReplaceAll(strings.Join(after(t, endgameBoard(t), moves).Lines(), " "), ".", "-")
		if got := succeed(t, "review", endgame, "--at", at); !strings.Contains(got, want) {
			t.Errorf("after %q, got\n%swant\n%s", moves, got, want)
		}
	}
}

func TestReviewAtAsJSON(t *testing.T) {
	at := after(t, dated(t, puzzle.NewDate(2024, 11, 28)), "B2 G5 A1")
	path := filepath.Join(t.TempDir(), "finish.png")
	out := formerWith(t.Context(), at.String(), "review", "28.", "november", "2024", "--at", "-", "--json", "--offline", "--image", path)
	const want = `{"date":"2024-11-28","optimum":13,"reached_in":3,"remaining":12,"best_total":15,"finish":[{"cell":`
	if out.status != 0 || out.stderr != "" || !strings.HasPrefix(out.stdout, want) {
		t.Fatalf("%+v", out)
	}
	finish := decodeLines[judgedJSON](t, out.stdout)[0].Finish
	wantSolution(t, solvedJSON{Board: at.Lines(), Length: 12, Moves: finish}, at)
	wantImage(t, path, "png")
}

func TestReviewAtFindsTheDate(t *testing.T) {
	midnight.WaitOut()
	date := puzzle.Today() - 2
	at := after(t, dated(t, date), "A1 G1")
	shot := tempFile(t, "shot.png", pictureOf(t, at))
	if got := decodeLines[judgedJSON](t, succeed(t, "review", "--at", shot, "--json"))[0]; got.Date != date.String() || got.ReachedIn > 2 {
		t.Errorf("%+v", got)
	}
	out := formerWith(t.Context(), "", "review", (date - 1).String(), "--at", at.String(), "--offline")
	if want := fmt.Sprintf("the board of %s cannot lead to that position, but the board of %s can", date-1, date); out.status != 2 || !strings.Contains(out.stderr, want) {
		t.Errorf("against another date: %+v", out)
	}
}

func TestReviewAtAsksNRKOnlyIfNoPredictedBoardFits(t *testing.T) {
	midnight.WaitOut()
	nrk := nrktest.New(t)
	nrk.SetSeed("new scheme")
	config := tempFile(t, "former.yaml", fmt.Sprintf("nrk: {page_url: %q, seed_url: %q}", nrk.PageURL, nrk.SeedURL))
	for i, start := range []board.Board{dated(t, puzzle.Today()-2), fetch.Board("new scheme")} {
		out := formerWith(t.Context(), "", "review", "--at", after(t, start, "A1 G1").String(), "--config", config)
		if out.status != 0 || (nrk.Requests() > 0) != (i == 1) {
			t.Errorf("board %d: %d requests, and %+v", i, nrk.Requests(), out)
		}
	}
}

func TestAPositionWithTheMovesThatLedToIt(t *testing.T) {
	const moves = "B2 G5 A1"
	at := after(t, dated(t, puzzle.NewDate(2024, 11, 28)), moves).String()
	for _, args := range [][]string{{at, moves}, {"--at", at, "B2", "G5", "A1"}, {"2024-11-28", moves, "--at", at}} {
		got := succeed(t, append([]string{"review"}, args...)...)
		if !strings.HasPrefix(got, "2024-11-28\n") || !strings.Contains(got, "9  O B P G P B O\n") || !strings.Contains(got, "3  A1     15  lost 2") ||
			strings.Contains(got, "to the position that you gave") == (args[0] == "2024-11-28") {
			t.Errorf("%q gives\n%s", args, got)
		}
	}
}

func TestWhatReviewRefuses(t *testing.T) {
	shot := tempFile(t, "shot.png", endgamePicture(t))
	for want, args := range map[string][]string{
		"give a board and the moves":                   {},
		"the first board cannot lead to that position": {endgame, "--at", strings.Repeat(".", 62) + "G"},
		"can be reached in several":                    {endgame, "--at", strings.Repeat(".", 56) + "3......"},
		"or use former solve":                          {"--at", strings.Repeat("O", 63)},
		"the moves do not lead to that position":       {endgame, "A1", "--at", after(t, endgameBoard(t), "G1").String()},
		"already cleared":                              {strings.Repeat(".", 63), "A1"},
		"not a range":                                  {"--at", "2025-01-01..2025-01-02"},
		"no such file":                                 {"--at", "missing.png"},
		"overwrite":                                    {endgame, "--at", shot, "--image", shot},
		"must end in .png":                             {endgame, "A1", "--image", "game.gif"},
		"name cells instead":                           {endgame, "(0, 8) (3, 3)"},
	} {
		out := formerWith(t.Context(), "", append([]string{"review", "--offline"}, args...)...)
		if out.status != 2 || out.stdout != "" || !strings.Contains(out.stderr, want) {
			t.Errorf("%q: %+v\nwant status 2 and %q", args, out, want)
		}
	}
}
