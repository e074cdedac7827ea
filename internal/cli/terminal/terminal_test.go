package terminal

import (
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"former/board"
	"former/internal/test/corpus"
	"former/puzzle"
)

func TestAPipeGetsPlainTextThatReadsBack(t *testing.T) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	defer w.Close()
	want := corpus.On("2024-11-28").Board.Click(board.Cell{X: 1, Y: 7})
	text := StyleOf(w).Board(want)
	if got, err := board.Parse(text); got != want || strings.Contains(text, "\x1b") {
		t.Errorf("%s reads back as %v, %v", text, got, err)
	}
}

func TestATerminalGetsColourUnlessAskedNotTo(t *testing.T) {
	pty, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err != nil || runtime.GOOS != "linux" {
		t.Skip("no Linux terminal:", err)
	}
	defer pty.Close()
	for _, test := range []struct {
		term, noColour string
		want           bool
	}{{"xterm", "", true}, {"xterm", "1", false}, {"dumb", "", false}} {
		t.Setenv("TERM", test.term)
		t.Setenv("NO_COLOR", test.noColour)
		if StyleOf(pty).colour != test.want {
			t.Errorf("%+v gives the opposite", test)
		}
	}
}

func TestColour(t *testing.T) {
	b := corpus.On("2024-11-28").Board
	steps, _ := b.Replay([]board.Cell{{X: 0, Y: 0}})
	style := Style{colour: true}
	if got := style.Board(b); !strings.HasPrefix(got, "9  \x1b[38;5;215m▰\x1b[0m \x1b[38;5;39m■\x1b[0m") {
		t.Errorf("the board is %q", got)
	}
	totals := puzzle.Totals{Optimum: 13, Clicks: []puzzle.ClickTotal{{Cell: board.Cell{X: 0, Y: 1}, Total: 13}, {Cell: board.Cell{X: 1, Y: 0}, Total: 14}}}
	if got := style.Totals(b, totals); !strings.HasPrefix(got, "9  \x1b[38;5;215m▰13*\x1b[0m  \x1b[38;5;39m■14\x1b[0m   \x1b") {
		t.Errorf("the totals are %q", got)
	}
	if got := style.Moves(steps...); got != "\x1b[38;5;215mA9\x1b[0m" {
		t.Errorf("the moves are %q", got)
	}
}

func TestProgress(t *testing.T) {
	for _, test := range []struct {
		name  string
		width int
		lasts time.Duration
		want  string
	}{
		{"long work", 80, redraw * 5 / 2, "\rsolving (0s)\rsolving (0s)\r            \r"},
		{"a narrow terminal", 5, redraw * 3 / 2, "\rsolv\r    \r"},
		{"quick work", 80, redraw / 2, ""},
		{"no terminal", 0, time.Minute, ""},
	} {
		synctest.Test(t, func(t *testing.T) {
			var out strings.Builder
			p := newProgress(&out, test.width)
			p.Set("solving")
			time.Sleep(test.lasts)
			p.Stop()
			if out.String() != test.want {
				t.Errorf("%s shows %q, want %q", test.name, out.String(), test.want)
			}
		})
	}
}
