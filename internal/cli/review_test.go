package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"former/board"
	"former/internal/picture"
)

func TestReviewNamesTheMoveThatLostGround(t *testing.T) {
	want := `The shortest game is 3 moves.

Move  Click  Best total
   1  G1     3
   2  A3     4  lost 1: A2 would have kept 3

The best finish takes 2 moves, for a total of 4, 1 more than the fewest possible:
`
	if got := succeed(t, "review", endgame, "g1", "->", "(x:", "0,", "y:6)"); !strings.Contains(got, want) {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	want = `{"optimum":3,"best_total":4,"cleared":false,"moves":[{"cell":"G1","best_total":3},{"cell":"A3","best_total":4,"lost":1,"better":"A2"},` +
		`{"cell":"A1","best_total":4}],"finish":[{"cell":"A1","x":0,"y":8,"colour":"pink","tiles":1}]}` + "\n"
	if got := succeed(t, "review", endgame, "G1,A3,A1", "--json"); got != want {
		t.Errorf("got %swant %s", got, want)
	}
}

func TestReviewOfAPerfectGame(t *testing.T) {
	got := decodeLines[reviewedJSON](t, succeed(t, "review", "28.11.2024", "B2 G5 F4 E3 C1 F1 A2 G2 B1 B2 G1 F1 D1", "--json"))[0]
	if got.Optimum != 13 || got.BestTotal != 13 || !got.Cleared || len(got.Moves) != 13 {
		t.Errorf("%+v", got)
	}
	if got := succeed(t, "review", endgame, "A2", "A1", "G1"); !strings.HasSuffix(got, "Cleared in 3 moves, the fewest possible.\n") {
		t.Error(got)
	}
}

func TestAReviewsDateNeedsNoQuotes(t *testing.T) {
	want := succeed(t, "review", "2024-11-28", "B2", "G5")
	if got := succeed(t, "review", "28.", "november", "2024", "B2", "G5"); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if got := succeed(t, "review", "i", "går", "B2"); !strings.Contains(got, "   1  B2") {
		t.Error(got)
	}
}

func TestAReviewWithNoProofFails(t *testing.T) {
	out := formerWith(t.Context(), "", "review", "2024-11-29", "A1", "--timeout=1ns", "--offline")
	if out.status != 1 || out.stdout != "" || !strings.Contains(out.stderr, "raise --timeout") {
		t.Errorf("%+v", out)
	}
}

func TestReviewDrawsTheFirstMoveThatLostGround(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mistake.png")
	out := formerWith(t.Context(), "", "review", endgame, "A2", "--image", path)
	if _, err := os.Stat(path); out.status != 0 || err == nil || !strings.Contains(out.stderr, "no move lost ground") {
		t.Errorf("a good move gives %+v", out)
	}
	succeed(t, "review", endgame, "G1", "A3", "A1", "--image", path)
	got, _ := os.ReadFile(path)
	want, err := picture.Mistake(after(t, endgameBoard(t), "G1"), 2, board.Cell{X: 0, Y: 6}, board.Cell{X: 0, Y: 7})
	if err != nil || !bytes.Equal(got, want) {
		t.Errorf("the picture is not that of move 2, %v", err)
	}
}
