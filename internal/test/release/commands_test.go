//go:build unix

package release

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"former/board"
)

// The board of 2024-11-28, and one of its shortest solutions.
const (
	pastSeed  = "786b0f6c5899ef4358b6e525370c80fd"
	pastGrid  = "OBPGPBOOOOPPOPBBGOPBBOGGGBPOPPOBBOGGGPOOOPGOOGBPOBOGGOPGPPGPPPO"
	pastRows  = `["OBPGPBO","OOOPPOP","BBGOPBB","OGGGBPO","PPOBBOG","GGPOOOP","GOOGBPO","BOGGOPG","PPGPPPO"]`
	pastMoves = "B2 G5 C4 D4 A3 A1 A2 G2 A1 A2 D2 F2 A1"
)

func TestFlags(t *testing.T) {
	t.Parallel()
	in := install(t)
	const limits, search = " --threads --memory --timeout", " --search --weight"
	for command, flags := range map[string]string{
		"run": "", "doctor": "", "health": "",
		"solve":   "--json --image" + search + limits,
		"review":  "--json" + limits,
		"bench":   search + limits,
		"post":    "--again --dry-run",
		"history": "--json",
		"cards":   "--json",
	} {
		in.wantFlags(command, flags)
	}

	write(t, in.path("other.yaml"), []byte("nrk: {offline: true}"))
	const values = " --threads 1 --memory 64MiB --timeout 1m --config other.yaml"
	in.run(0, "-h")
	in.run(0, "--version")
	in.run(0, "bench 2024-11-24 --search exact"+values)
	in.run(0, "review 2024-11-24 E7"+values)
	in.run(0, "post 2024-11-24 --dry-run --offline")
	for name, magic := range map[string]string{"sheet.png": "\x89PNG", "game.gif": "GIF89a"} {
		in.run(0, "solve 2024-11-24 --search log --weight 8 --image "+name+values)
		if !bytes.HasPrefix(read(t, in.path(name)), []byte(magic)) {
			t.Errorf("%s is in another format", name)
		}
	}
	in.run(2, "solve --offline 2024-11-22")
	in.run(2, "solve --offline --no-such-flag")
	in.run(2, "health")
}

func TestSolveJSON(t *testing.T) {
	t.Parallel()
	in := install(t)
	write(t, in.path("board.txt"), []byte(pastGrid))
	const proven = `"board":` + pastRows + `,"length":13,"optimal":true,"lower_bound":13`
	for given, want := range map[string]string{
		"2024-11-28":              `{"date":"2024-11-28","source":null,` + proven + `}`,
		pastGrid:                  `{"date":null,` + proven + `}`,
		pastSeed:                  `{` + proven + `}`,
		"board.txt":               `{` + proven + `}`,
		"28.11.2024 --search log": `{"date":"2024-11-28","optimal":false,"lower_bound":0}`,
	} {
		line := in.run(0, "solve --offline --json "+given)
		wantJSON(t, line, want)
		wantClearing(t, parseBoard(t, pastGrid), field(t, line, "moves"))
	}
	wantJSON(t, in.run(0, "solve --offline --json --timeout 20ms"), `{"source":"predicted"}`)

	lines := slices.Collect(strings.Lines(in.run(0, "solve --offline --json 2024-11-24..2024-11-25")))
	wantJSON(t, "["+strings.Join(lines, ",")+"]", `[{"date":"2024-11-24","length":13},{"date":"2024-11-25","length":13}]`)
}

func TestReviewJSON(t *testing.T) {
	t.Parallel()
	in := install(t)
	review := in.run(0, "review --offline --json 2024-11-28 B2 G5 A1")
	wantJSON(t, review, `{"optimum":13,"best_total":15,"cleared":false,"moves":[
		{"cell":"B2","best_total":13,"lost":null,"better":null},{"cell":"G5","best_total":13},{"cell":"A1","best_total":15,"lost":2}]}`)
	position := parseBoard(t, pastGrid)
	for _, move := range parseMoves(t, "B2 G5 A1") {
		position = position.Click(move)
	}
	wantClearing(t, position, field(t, review, "finish"))

	better := regexp.MustCompile(`"better":"([A-G][1-9])"`).FindStringSubmatch(review)
	if better == nil {
		t.Fatalf("no better move in %s", review)
	}
	wantJSON(t, in.run(0, "review --offline --json 2024-11-28 B2 G5 "+better[1]), `{"best_total":13}`)
	wantJSON(t, in.run(0, "review --offline --json 2024-11-28 "+pastMoves), `{"best_total":13,"cleared":true,"finish":[]}`)
}

func TestCardsJSON(t *testing.T) {
	t.Parallel()
	line := install(t).run(0, "cards [[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]] 1 0 --json")
	wantJSON(t, line, `{"length":14}`)
	if keys := field(t, line, "keys"); !regexp.MustCompile(`^\[("(enter|(ctrl\+)?(up|down|left|right))",?){14}\]$`).MatchString(keys) {
		t.Errorf("the keys are %s", keys)
	}
}

// wantFlags checks that a command's help lists flags, and those that every command has.
func (in *installation) wantFlags(command, flags string) {
	in.Helper()
	help := in.run(0, command+" --help")
	for flag := range strings.FieldsSeq(flags + " --help --config --offline --version") {
		if !regexp.MustCompile(`(?m)^ +(-\w, )?` + flag + `[ =]`).MatchString(help) {
			in.Errorf("former %s has no %s", command, flag)
		}
	}
}

// wantClearing checks that steps clear b, and that each describes its click.
func wantClearing(t *testing.T, b board.Board, steps string) {
	t.Helper()
	var clicks []struct{ Cell string }
	must(t, json.Unmarshal([]byte(steps), &clicks))
	colours := []string{"", "orange", "pink", "green", "blue"}
	var want []string
	for _, click := range clicks {
		c := parseMoves(t, click.Cell)[0]
		want = append(want, fmt.Sprintf(`{"cell":%q,"x":%d,"y":%d,"colour":%q,"tiles":%d}`, c, c.X, c.Y, colours[b.At(c)], len(b.Group(c))))
		b = b.Click(c)
	}
	wantJSON(t, steps, "["+strings.Join(want, ",")+"]")
	if !b.Cleared() {
		t.Errorf("%s do not clear the board", steps)
	}
}

// wantJSON allows got more keys than want has. A null in want stands for an absent key.
func wantJSON(t *testing.T, got, want string) {
	t.Helper()
	var gotValue, wantValue any
	must(t, json.Unmarshal([]byte(got), &gotValue))
	must(t, json.Unmarshal([]byte(want), &wantValue))
	if !holds(gotValue, wantValue) {
		t.Errorf("got %s\nwant at least %s", got, want)
	}
}

func holds(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		object, ok := got.(map[string]any)
		for key, value := range want {
			ok = ok && holds(object[key], value)
		}
		return ok
	case []any:
		list, ok := got.([]any)
		return ok && slices.EqualFunc(list, want, holds)
	}
	return got == want
}

func field(t *testing.T, object, key string) string {
	t.Helper()
	var fields map[string]json.RawMessage
	must(t, json.Unmarshal([]byte(object), &fields))
	return string(fields[key])
}

func parseBoard(t *testing.T, text string) board.Board {
	t.Helper()
	b, err := board.Parse(text)
	must(t, err)
	return b
}

func parseMoves(t *testing.T, text string) []board.Cell {
	t.Helper()
	moves, err := board.ParseMoves(text)
	must(t, err)
	return moves
}
