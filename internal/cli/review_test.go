package cli

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"former/board"
	"former/internal/coach/lesson"
	"former/internal/picture"
	"former/internal/test/corpus"
)

func TestReviewLeadsWithTheMoveThatLostGround(t *testing.T) {
	want := `After 2 moves, the best total left is 4. The fewest possible is 3.

Move 2 lost 1. The 2 marked orange tiles must go in one click, and A3 took 1 of them.
  Taken by A3: (A3)
  Marked: [A1 A3]
  A2 would have kept 3. The quickest way to bring the tiles together: A2

9   .   .   .   .   .   .   .
8   .   .   .   .   .   .   .
7   .   .   .   .   .   .   .
6   .   .   .   .   .   .   .
5   .   .   .   .   .   .   .
4   .   .   .   .   .   .   .
3  (O)  .   .   .   .   .   .
2   P   .   .   .   .   .   .
1  [O]  .   .   .   .   .   .
    A   B   C   D   E   F   G

The best finish takes 2 moves:
`
	if got := succeed(t, "review", endgame, "G1", "A3"); !strings.HasPrefix(got, want) {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	want = "Move  Click  Best total\n   1  G1     3\n   2  A3     4  lost 1\n"
	if got := succeed(t, "review", endgame, "g1", "->", "(x:", "0,", "y:6)"); !strings.Contains(got, want) {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	want = `{"optimum":3,"best_total":4,"cleared":false,"moves":[{"cell":"G1","best_total":3},{"cell":"A3","best_total":4,"lost":1,"better":"A2",` +
		`"reason":"The 2 marked orange tiles must go in one click, and A3 took 1 of them.","join":["A1","A3"],"way":["A2"]},{"cell":"A1","best_total":4}],"finish":[{"cell":"A1","x":0,"y":8,"colour":"pink","tiles":1}]}` + "\n"
	if got := succeed(t, "review", endgame, "G1,A3,A1", "--json"); got != want {
		t.Errorf("got %swant %s", got, want)
	}
}

func TestReviewOfAPerfectGame(t *testing.T) {
	got := decodeLines[reviewedJSON](t, succeed(t, "review", "28.11.2024", "B2 G5 F4 E3 C1 F1 A2 G2 B1 B2 G1 F1 D1", "--json"))[0]
	if got.Optimum != 13 || got.BestTotal != 13 || !got.Cleared || len(got.Moves) != 13 {
		t.Errorf("%+v", got)
	}
	if got := succeed(t, "review", endgame, "A2", "A1", "G1"); !strings.HasPrefix(got, "Cleared in 3 moves, the fewest possible.\n") {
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

func TestReviewDrawsAndLeadsWithTheCostliestMove(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mistake.png")
	out := formerWith(t.Context(), "", "review", endgame, "A2", "--image", path)
	if _, err := os.Stat(path); out.status != 0 || err == nil || !strings.Contains(out.stderr, "no move lost ground") {
		t.Errorf("a good move gives %+v", out)
	}
	text := succeed(t, "review", "2024-11-28", "A6 G5 F4 A1 E3 A1", "--image", path)
	if costliest := strings.Index(text, "Move 6 lost 2."); costliest < 0 || strings.Index(text, "Move 1 lost 1.") < costliest {
		t.Error(text)
	}
	step := board.Step{Before: after(t, corpus.On("2024-11-28").Board, "A6 G5 F4 A1 E3"), Cell: board.Cell{Y: 8}}
	var review struct {
		Moves []struct {
			Better    string
			Join, Way []string
		}
	}
	if err := json.Unmarshal([]byte(succeed(t, "review", "2024-11-28", "A6 G5 F4 A1 E3 A1", "--json")), &review); err != nil {
		t.Fatal(err)
	}
	move := review.Moves[5]
	cells, _ := board.ParseMoves(move.Better + " " + strings.Join(move.Join, " "))
	if len(move.Join) < 2 || move.Way[0] != move.Better || review.Moves[1].Join != nil || !strings.Contains(text, "Marked: ["+strings.Join(move.Join, " ")+"]") {
		t.Errorf("%+v\n%s", review, text)
	}
	want, err := picture.Mistake(lesson.Mistake{Step: step, Number: 6, Better: cells[0], Tiles: board.TilesAt(cells[1:]...)})
	if got, _ := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
		t.Errorf("the picture is not that of move 6, %v", err)
	}
}
