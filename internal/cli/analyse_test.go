package cli

import (
	"bytes"
	"context"
	"errors"
	"image"
	"log/slog"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"former/internal/cli/terminal"
	"former/internal/coach"
	"former/internal/store"
	"former/internal/test/corpus"
	"former/puzzle"
	"former/solve"
)

func TestAnalysePrints(t *testing.T) {
	want := `3  O4    .     .     .     .     .     .
2  P3*   .     .     .     .     .     .
1  O4    .     .     .     .     .     B3*
   A     B     C     D     E     F     G

Each tile shows the shortest whole game that starts with a click on it.
3 moves, proven shortest, kept by 2 of 4 first clicks (*): A2 G1
3 shortest games

The plan: The 2 marked orange tiles must go in one click. Bring them together first: they are now in 2 groups.
`
	const marked = `3  [O]  .   .   .   .   .   .
2   P   .   .   .   .   .   .
1  [O]  .   .   .   .   .   B
    A   B   C   D   E   F   G
`
	if got := succeed(t, "analyse", endgame); !strings.Contains(got, want) || !strings.HasSuffix(got, marked) {
		t.Errorf("got\n%swant\n%s%s", got, want, marked)
	}
	if got := succeed(t, "analyse", strings.Repeat(".", 57)+"PP...."); !strings.HasSuffix(got, "no two groups go together in every shortest finish.\n") {
		t.Error(got)
	}
	empty := `".......",".......",".......",".......",".......",".......",".......","......."`
	for grid, want := range map[string]string{
		strings.Repeat(".", 57) + "PP....": `{"board":[` + empty + `,".PP...."],"optimum":1,"solutions":"1","moves":[{"cell":"B1","x":1,"y":8,"colour":"pink","tiles":2,"total":1}],"joins":[]}`,
		strings.Repeat(".", 63):            `{"board":[` + empty + `,"......."],"optimum":0,"solutions":"1","moves":[],"joins":[]}`,
	} {
		if got := succeed(t, "analyse", grid, "--json"); got != want+"\n" {
			t.Errorf("got %swant %s", got, want)
		}
	}
}

func TestAnalyseADate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "totals.png")
	got := decodeLines[analysedJSON](t, succeed(t, "analyse", "2024-11-28", "--json", "--image", path))[0]
	if got.Date != "2024-11-28" || got.Optimum != 13 || got.Solutions != "803153" || len(got.Moves) != len(corpus.On(got.Date).Board.Clicks()) {
		t.Errorf("%+v", got)
	}
	wantImage(t, path, "png")
}

func TestThePlanIsTheFirstJoinWithSolvesGame(t *testing.T) {
	const pink = `"cells":["D1","D8","E1","E7","E8","E9","F1","F2","F3","F6","G4","G8"]`
	const want = `,"joins":[{"colour":"pink",` + pink + `},{"colour":"orange","cells":["E2","F8","G1","G3","G9"]},{"colour":"blue","cells":["D5","E3","E5","E6","F7","G7"]},` +
		`{"colour":"green","cells":["A3","A4","B4","B6","C6","C7"]},{"colour":"orange","cells":["E4","F4","F5","G6"]}],"plan":{"colour":"pink","move":11,` + pink + "," +
		`"game":["F9","G2","D4","D4","G4","A5","C1","A3","A1","A4","C2","A2","A1"]}}` + "\n"
	if got := succeed(t, "analyse", "2024-11-28", "--json"); !strings.HasSuffix(got, want) {
		t.Errorf("got %swant %s", got, want)
	}
}

func wantImage(t *testing.T, path, want string) {
	t.Helper()
	data, _ := os.ReadFile(path)
	if _, format, err := image.Decode(strings.NewReader(string(data))); format != want {
		t.Errorf("%s is %q, %v", filepath.Base(path), format, err)
	}
}

func TestARangeEndsWithASummary(t *testing.T) {
	got := succeed(t, "analyse", "2027-01-06..2027-01-07")
	for _, want := range []string{
		"2027-01-06  13 moves, kept by 4 of 32 first clicks, 1,596 shortest games\n2027-01-07  12 moves, ",
		"Easiest, at 12 moves: 2027-01-07\nHardest, at 13 moves: 2027-01-06\n",
		"Fewest ways to par, with 1,596 shortest games: 2027-01-06\n",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("got\n%swithout\n%s", got, want)
		}
	}
	if got := succeed(t, "solve", endgame, "2027-01-06..2027-01-07"); !strings.Contains(got, "\n\n2 dates, with a mean of 12.5 moves.\n") {
		t.Errorf("solve prints\n%s", got)
	}
}

func TestTheSummary(t *testing.T) {
	var dates []rangeDate
	for i, moves := range []int{14, 11, 14, 14, 12, 14} {
		dates = append(dates, rangeDate{date: puzzle.NewDate(2025, 1, 1+i), moves: moves, proven: i > 0})
	}
	dates[1].games, dates[2].games = big.NewInt(1), new(big.Int).Lsh(big.NewInt(1), 64)
	want := `6 dates, with a mean of 13.2 moves. For 1 of them that is the best found, with no proof.

Moves  Dates
   11      1  #
   12      1  #
   13      0
   14      4  ####

Easiest, at 11 moves: 2025-01-02
Hardest, at 14 moves: 2025-01-01, 2025-01-03, 2025-01-04 and 1 more
Most ways to par, with 18,446,744,073,709,551,616 shortest games: 2025-01-03
Fewest ways to par, with 1 shortest game: 2025-01-02
That leaves out 4 whose games were not counted.
`
	if got := spreadOfMoves(dates) + spreadOfGames(dates); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestACountAtItsLimitGivesNoNumber(t *testing.T) {
	p := corpus.On("2024-11-24")
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		asker := coach.ForCommand(solve.Options{}, time.Hour, slog.New(slog.DiscardHandler)).Operator()
		r, err := analyseInput(ctx, asker, input{board: p.Board}, func(string) { <-ctx.Done() }) // the time is up after the totals
		if err != nil || r.totals.Optimum != p.Optimum {
			t.Fatalf("got %+v, %v", r, err)
		}
		if text := r.text(terminal.Style{}); !strings.Contains(text, "not counted: the count reached its limit") || strings.Contains(text, "shortest games\n") {
			t.Errorf("the text is\n%s", text)
		}
		var stdout, stderr strings.Builder
		err = (&App{Stdout: &stdout, stderr: &stderr}).print(r, true)
		if err != nil || strings.Contains(stdout.String(), "solutions") || !strings.Contains(stderr.String(), "raise --timeout") {
			t.Errorf("with --json it prints %s and %s, %v", &stdout, &stderr, err)
		}
	})
}

func TestAnAnalysisWithNoProofFails(t *testing.T) {
	out := formerWith(t.Context(), "", "analyse", "2024-11-29", "--timeout=1ns", "--offline")
	if out.status != 1 || out.stdout != "" || !strings.Contains(out.stderr, "2024-11-29: the search reached its limit") {
		t.Errorf("%+v", out)
	}
}

func TestAnalyseLooksInTheStoreFirstAndChangesNothing(t *testing.T) {
	in, p := install(t), puzzle.Puzzle{Date: puzzle.NewDate(2024, 11, 28), Board: corpus.On("2024-11-28").Board}
	st, err := store.Open(t.Context(), in.dir)
	if err != nil {
		t.Fatal(err)
	}
	// No search gives this board no joins.
	if err := errors.Join(st.SaveFirst(t.Context(), p, puzzle.First{HasJoins: true}), st.Close()); err != nil {
		t.Fatal(err)
	}
	before := in.read(store.PathIn(in.dir))
	in.run("", 0, `"joins":[]}`, "analyse", "2024-11-28", "--json")
	if !bytes.Equal(in.read(store.PathIn(in.dir)), before) {
		t.Error("the store was changed")
	}
}
