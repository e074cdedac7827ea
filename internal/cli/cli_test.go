package cli

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// An outcome is what one run of the program leaves behind.
type outcome struct {
	status         int
	stdout, stderr string
}

func formerWith(ctx context.Context, stdin string, args ...string) outcome {
	var stdout, stderr strings.Builder
	status := Run(ctx, "test", Daemon{}, args, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

// succeed runs the program offline, and returns its standard output.
func succeed(t *testing.T, args ...string) string {
	t.Helper()
	out := formerWith(t.Context(), "", append(args, "--offline")...)
	if out.status != 0 || out.stderr != "" {
		t.Fatalf("former %q: %+v", args, out)
	}
	return out.stdout
}

func decodeLines[T any](t *testing.T, text string) (values []T) {
	t.Helper()
	for line := range strings.Lines(text) {
		var value T
		if err := json.Unmarshal([]byte(line), &value); err != nil {
			t.Fatalf("%v in %q", err, line)
		}
		values = append(values, value)
	}
	return values
}

func tempFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestHelpAndVersion(t *testing.T) {
	for args, want := range map[string]string{
		"--help":        "former solve screenshot.png",
		"help":          "Exit status",
		"-h":            "For programmers:\n  cards ",
		"solve --help":  "former solve 2025-01-01..2025-01-31 --json",
		"help review":   "former review today B2 G5 F4",
		"cards -h":      "[[1,0,0,3],",
		"--version":     "former test\n",
		"run --version": "former test\n",
	} {
		if got := succeed(t, strings.Fields(args)...); !strings.Contains(got, want) {
			t.Errorf("former %s lacks %q:\n%s", args, want, got)
		}
	}
}

func TestBadUsageInputAndConfigurationGiveStatus2(t *testing.T) {
	const pairs = "1003 2000 0002 3010"
	shot := tempFile(t, "shot.png", endgamePicture(t))
	for _, test := range []struct {
		args []string
		want string
	}{
		{nil, "--help"},
		{[]string{"slove"}, `did you mean "solve"`},
		{[]string{"solve", "--jsno"}, "--jsno"},
		{[]string{"solve", "--config", "missing.yaml"}, "missing.yaml"},
		{[]string{"--config", tempFile(t, "bad.yaml", "\nsolver: {memory: x}"), "solve"}, "line 2: solver.memory"},
		{[]string{"solve", "--search", "quick"}, "--search: unknown choice; use exact or log"},
		{[]string{"solve", "--weight", "0"}, "--weight"},
		{[]string{"solve", "--threads", "-1"}, "--threads: not a number of threads"},
		{[]string{"solve", "--memory=1MiB"}, "--memory: too little"},
		{[]string{"solve", "--timeout", "5"}, "--timeout"},
		{[]string{"solve", "--image", "out.jpg"}, ".png or .gif"},
		{[]string{"solve", "today", "tomorrow", "--image", "out.png"}, "one board, not 2"},
		{[]string{"solve", shot, "--image", shot}, "overwrite"},
		{[]string{"solve", strings.Repeat(".", 63), "--image", "out.png"}, "already cleared"},
		{[]string{"solve", "2024-11-22"}, "before 2024-11-23"},
		{[]string{"solve", "2024-11-01..2024-11-30"}, "before 2024-11-23"},
		{[]string{"solve", "30.02.2025"}, "no such day"},
		{[]string{"solve", "2025-02-01..2025-01-01"}, "ends before it starts"},
		{[]string{"solve", "2025-01-01..soon"}, `"soon" in the range`},
		{[]string{"solve", "2025-01-01..9999-01-01"}, "10000 days"},
		{[]string{"solve", endgame, "boards/missing.txt"}, `"boards/missing.txt": no such file`},
		{[]string{"solve", "cff00d616484462eb325f50a5c0cd6a"}, "seed of 32 digits"},
		{[]string{"solve", t.TempDir()}, "directory"},
		{[]string{"solve", "-"}, "standard input: found no board"},
		{[]string{"solve", endgame + "O"}, "row 9 from the top has 8 cells"},
		{append([]string{"solve"}, strings.Fields(endgame+"O")...), "row 9 from the top has 8 cells"},
		{[]string{"solve", tempFile(t, "b.txt", "P"+endgame[1:])}, "b.txt: row 1 from the top has a floating tile"},
		{[]string{"solve", tempFile(t, "cut.png", endgamePicture(t)[:100])}, "cut.png: the file is not a whole PNG"},
		{[]string{"solve", tempFile(t, "huge.txt", strings.Repeat(" ", 21<<20))}, "too large"},
		{[]string{"solve", tempFile(t, "b.xlsx", "PK\x03\x04\x14\x00")}, "as CSV"},
		{[]string{"review", endgame}, "give a board and the moves"},
		{[]string{"review", endgame, "A1", "H1"}, `move 2, "H1", is not a cell`},
		{[]string{"review", endgame, "A1", "A9"}, "move 2 clicks A9, which is empty"},
		{[]string{"review", "2025-01-01..2025-01-02", "A1"}, "not a range"},
		{[]string{"cards", pairs, "-1", "0"}, "row -1, column 0 is off the board"},
		{[]string{"cards", pairs, "one", "0"}, "numbers from 0 to 3"},
		{[]string{"cards", "1003 2000 0002 3000", "0", "0"}, "card 1, at row 0, column 0, has no partner"},
		{[]string{"cards", "11 00", "0", "0"}, "wrong size"},
		{[]string{"cards", "missing.txt", "0", "0"}, "no such file"},
	} {
		out := formerWith(t.Context(), "", append(test.args, "--offline")...)
		if out.status != 2 || out.stdout != "" || !strings.Contains(out.stderr, test.want) {
			t.Errorf("former %q: %+v\nwant status 2 and %q", test.args, out, test.want)
		}
	}
}
