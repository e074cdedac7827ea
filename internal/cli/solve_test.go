package cli

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"former/board"
	"former/fetch"
	"former/internal/picture"
	"former/internal/test/corpus"
	"former/internal/test/midnight"
	"former/internal/test/nrktest"
	"former/puzzle"
)

// endgame takes three moves: the pink tile first, so that the orange ones join.
const endgame = "------- ------- ------- ------- ------- ------- O------ P------ O-----B"

func endgameBoard(t *testing.T) board.Board {
	t.Helper()
	b, err := board.Parse(endgame)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func endgamePicture(t *testing.T) string {
	t.Helper()
	return pictureOf(t, endgameBoard(t))
}

func pictureOf(t *testing.T, b board.Board) string {
	t.Helper()
	data, err := picture.Board(b)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// wantSolution checks that r is for the board b, and that its moves clear it.
func wantSolution(t *testing.T, r solvedJSON, b board.Board) {
	t.Helper()
	if strings.Join(r.Board, "") != b.String() {
		t.Fatalf("the board is %v, want %v", r.Board, b)
	}
	for _, move := range r.Moves {
		cell := board.Cell{X: move.X, Y: move.Y}
		if move.Cell != cell.String() || move.Colour != b.At(cell).String() || move.Tiles != len(b.Group(cell)) {
			t.Errorf("%+v is no click on %v", move, b)
		}
		b = b.Click(cell)
	}
	if !b.Cleared() || r.Length != len(r.Moves) || r.LowerBound > r.Length || r.Optimal != (r.LowerBound == r.Length) {
		t.Errorf("%+v leaves %v", r, b)
	}
}

func TestSolvePrints(t *testing.T) {
	oneTile := strings.Repeat(".", 57) + "P....."
	want := `{"board":[".......",".......",".......",".......",".......",".......",".......",".......",".P....."],` +
		`"length":1,"optimal":true,"lower_bound":1,"moves":[{"cell":"B1","x":1,"y":8,"colour":"pink","tiles":1}]}` + "\n"
	if got := succeed(t, "solve", oneTile, "--json"); got != want {
		t.Errorf("got %swant %s", got, want)
	}
	want = "1  . P . . . . .\n   A B C D E F G\n\n1 move, proven shortest:\nB1\n"
	if got := succeed(t, "solve", oneTile); !strings.HasPrefix(got, "9  . .") || !strings.HasSuffix(got, want) {
		t.Errorf("got\n%s", got)
	}
	if got := succeed(t, "solve", strings.Repeat(".", 63), "--json"); !strings.Contains(got, `"length":0,"optimal":true,"lower_bound":0,"moves":[]`) {
		t.Errorf("a cleared board gives %s", got)
	}
}

func TestSolveTakesAGridFromAnywhere(t *testing.T) {
	lines := strings.ReplaceAll(endgame, " ", "\r\n")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(lines)
	for name, args := range map[string][]string{
		"argument":       {endgame},
		"unbroken":       {strings.ToLower(strings.ReplaceAll(endgame, " ", ""))},
		"titled":         {"--- Board ---\n" + lines + "\n--------------"},
		"unquoted":       strings.Fields(endgame),
		"standard input": {"-"},
		"Notepad":        {tempFile(t, "board.txt", "\ufeff"+lines)},
		"PowerShell":     {tempFile(t, "board", utf16)},
		"screenshot":     {tempFile(t, "shot.png", endgamePicture(t))},
	} {
		out := formerWith(t.Context(), lines, append([]string{"solve", "--json", "--offline"}, args...)...)
		results := decodeLines[solvedJSON](t, out.stdout)
		if out.status != 0 || len(results) != 1 || results[0].Length != 3 || !results[0].Optimal || results[0].Date != "" {
			t.Fatalf("%s: %+v", name, out)
		}
		wantSolution(t, results[0], endgameBoard(t))
	}
}

func TestSolveTakesDatesRangesAndSeeds(t *testing.T) {
	seed, _ := fetch.Seed(corpus.On("2024-11-24").Date)
	results := decodeLines[solvedJSON](t, succeed(t, "solve", "--json", "--timeout=5ms", "28. november 2024", "30.11.24..2024-12-01", strings.ToUpper(seed)))
	var dates []string
	for _, r := range results {
		dates = append(dates, r.Date)
	}
	if got := strings.Join(dates, ","); got != "2024-11-28,2024-11-30,2024-12-01," {
		t.Fatalf("the dates are %s", got)
	}
	for i, date := range append(dates[:3], "2024-11-24") {
		wantSolution(t, results[i], corpus.On(date).Board)
	}
	if got := succeed(t, "solve", "2024-11-24..2024-11-24"); !strings.HasPrefix(got, "2024-11-24  13 moves, proven shortest: ") || strings.Count(got, "\n") != 1 {
		t.Errorf("a range prints %q", got)
	}
}

func TestTheLogSearchClaimsNoProofAndFlagsOverrideTheFile(t *testing.T) {
	config := "--config=" + tempFile(t, "former.yaml", "solver: {search: log, weight: 9}")
	if got := succeed(t, "solve", "2024-11-24", config); strings.Contains(got, "proven") || !strings.Contains(got, "no proof") {
		t.Errorf("the log search prints\n%s", got)
	}
	if got := succeed(t, "solve", "2024-11-24", config, "--search=exact", "--threads=1", "--memory=128MiB"); !strings.Contains(got, "13 moves, proven shortest") {
		t.Errorf("the exact search prints\n%s", got)
	}
}

func TestSolveSaysWhetherNRKConfirmsToday(t *testing.T) {
	midnight.WaitOut()
	today := puzzle.Today()
	seedOf := func(date puzzle.Date) string {
		seed, _ := fetch.Seed(date.Midnight())
		return seed
	}
	for _, test := range []struct {
		served, want string
		fault        nrktest.Fault
		offline      bool
		source, says string
	}{
		{seedOf(today), seedOf(today), nrktest.None, false, "confirmed", "confirmed by NRK\n"},
		{"new scheme", "new scheme", nrktest.Moved, false, "confirmed", "differs from the formula"},
		{seedOf(today - 1), seedOf(today), nrktest.None, false, "predicted", "predicted: NRK is serving the board of " + (today - 1).String()},
		{"unheard", seedOf(today), nrktest.Down, false, "predicted", "predicted: NRK gave no seed"},
		{"unheard", seedOf(today), nrktest.None, true, "predicted", "predicted: offline"},
	} {
		nrk := nrktest.New(t)
		nrk.SetSeed(test.served)
		nrk.SetFault(test.fault)
		config := tempFile(t, "former.yaml", fmt.Sprintf("nrk: {page_url: %q, seed_url: %q}", nrk.PageURL, nrk.SeedURL))
		args := []string{"solve", "--timeout=1ms", "--config", config, fmt.Sprint("--offline=", test.offline)}
		text, out := formerWith(t.Context(), "", args...), formerWith(t.Context(), "", append(args, "--json", "i", "dag")...)
		results := decodeLines[solvedJSON](t, out.stdout)
		if len(results) != 1 || results[0].Source != test.source || results[0].Date != today.String() || !strings.Contains(text.stdout, test.says) {
			t.Fatalf("%+v gives %+v and %+v", test, text, out)
		}
		wantSolution(t, results[0], fetch.Board(test.want))
		if (nrk.Requests() == 0) != test.offline {
			t.Errorf("%+v: %d requests", test, nrk.Requests())
		}
	}
}

func TestCtrlCGivesTheBestSoFar(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	for arg, status := range map[string]int{"2024-11-29": 0, "2024-11-29..2024-12-31": 1} {
		out := formerWith(ctx, "", "solve", "--json", "--offline", arg)
		results := decodeLines[solvedJSON](t, out.stdout)
		if out.status != status || len(results) != 1 || results[0].Optimal {
			t.Fatalf("%s: %+v", arg, out)
		}
		wantSolution(t, results[0], corpus.On("2024-11-29").Board)
	}

	silent, w := io.Pipe()
	defer w.Close()
	if status := Run(ctx, "test", Daemon{}, []string{"solve", "-"}, silent, io.Discard, io.Discard); status != 1 {
		t.Errorf("a wait for standard input ends with status %d", status)
	}
}

func TestSolveDraws(t *testing.T) {
	for name, want := range map[string]string{"sheet.png": "png", "film.GIF": "gif"} {
		path := filepath.Join(t.TempDir(), name)
		succeed(t, "solve", endgame, "--image", path)
		wantImage(t, path, want)
	}
	out := formerWith(t.Context(), "", "solve", endgame, "--image", filepath.Join(t.TempDir(), "missing", "sheet.png"))
	if out.status != 1 || !strings.Contains(out.stdout, "3 moves") || !strings.Contains(out.stderr, "cannot save the picture") {
		t.Errorf("a picture that cannot be saved gives %+v", out)
	}
}
