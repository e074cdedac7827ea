package slash

import (
	"fmt"
	"strings"
	"testing"

	"former/board"
	"former/internal/discordtest"
	"former/puzzle"
)

func TestHintsGiveOneThingAtATime(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	a := r.press(r.ask(Options{"public": true}), "Hint")
	r.expect(a, "**orange**, in column **B**", "!B2")
	a = r.press(a, "Next hint")
	r.expect(a, "Move 1: click **B2** (orange, 3 tiles)", "!G5")
	a = r.press(a, "Next hint")
	r.expect(a, "So far: B2\n", "Move 2: click **G5**", "!F4")
	for range 11 {
		a = r.press(a, "Next hint")
	}
	r.expect(a, "Move 13: click **D1**", "clears the board")
	if !a.InPlace || !a.Buttons[0].Disabled || len(a.Files) > 0 {
		t.Errorf("in place: %v, buttons: %v, pictures: %d", a.InPlace, a.Buttons, len(a.Files))
	}
}

func TestStepsSurviveARestart(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	for _, first := range []discordtest.Answer{r.ask(nil), r.ask(Options{"board": lateGame})} {
		moves := strings.Fields(strings.Split(first.Content, "||")[1])
		r.restart()
		a := r.press(first, "Step by step")
		if a.InPlace || !a.Buttons[0].Disabled {
			t.Errorf("the first step is in place: %v, with the buttons %v", a.InPlace, a.Buttons)
		}
		for i, move := range moves {
			if i > 0 {
				a = r.press(a, "Next")
			}
			r.expect(a, fmt.Sprintf("Move %d of %d: click **%s**", i+1, len(moves), move))
			if len(a.Files) != 1 || a.InPlace != (i > 0) || a.Buttons[1].Disabled != (i == len(moves)-1) {
				t.Errorf("step %d has %d pictures and the buttons %v", i+1, len(a.Files), a.Buttons)
			}
		}
		r.expect(r.press(a, "Back"), fmt.Sprintf("Move %d of", len(moves)-1))
		r.expect(r.press(first, "Solution"), strings.Join(moves, " "), "!||")
	}
}

func TestAnOldButtonDoesNotMixSolutions(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	save := func(seed, moves string) {
		must(r.store.SavePuzzle(t.Context(), puzzle.Puzzle{
			Date: today, Seed: seed, Confirmed: true, Board: must(board.Parse(lateGame)), Moves: must(board.ParseMoves(moves)),
		}))
	}
	step := r.press(r.ask(nil), "Step by step")
	save("NRK's", "A3 A2 A1 G1")
	a := r.press(step, "Next")
	r.expect(a, "NRK's own has replaced", "4 moves", "!click")
	if len(a.Files) > 0 {
		t.Error("the old board's picture stays")
	}
	r.expect(r.press(a, "Solution"), "A3 A2 A1 G1")

	save("NRK's", "A2 A1 G1")
	r.expect(r.press(a, "Hint"), "solution has changed", "3 moves")
}

func TestForgedButtons(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	a := r.ask(Options{"public": true})
	forge := func(id string) discordtest.Answer {
		a.Buttons = []discordtest.Button{{Type: 2, Label: "forged", CustomID: id}}
		return r.press(a, "forged")
	}
	subject := strings.TrimPrefix(a.Buttons[0].CustomID, "h1")
	for _, id := range []string{"?", "h1", "h0" + subject, "h15" + subject, "s14" + subject, "s-1" + subject, "x1" + subject, "s1:" + strings.Repeat("z", 40)} {
		r.expect(forge(id), "do not know that button")
	}
	r.expect(forge("h1"+strings.Replace(subject, "11-28", "11-29", 1)), "not out yet")
	if forge("S2" + subject).InPlace {
		t.Error("a public message was replaced")
	}
}
