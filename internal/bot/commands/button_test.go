package commands

import (
	"strings"
	"testing"

	"former/board"
	"former/internal/test/discordtest"
	"former/puzzle"
)

func TestAnOldButtonDoesNotMixSolutions(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	save := func(seed, moves string) {
		must(r.store.SavePuzzle(t.Context(), puzzle.Puzzle{
			Date: today, Seed: seed, Confirmed: true, Board: must(board.Parse(lateGame)), Moves: must(board.ParseMoves(moves)), LowerBound: len(strings.Fields(moves)),
		}))
	}
	step := r.press(r.ask(nil), "Step by step")
	save("NRK's", "A2 A1 G1")
	a := r.press(step, "Next")
	r.expect(a, "NRK's own has replaced", "3 moves", "!click")
	if len(a.Files) > 0 {
		t.Error("the old board's picture stays")
	}
	r.expect(r.press(a, "Solution"), "A2 A1 G1")

	otherMoves := a.Buttons[0].CustomID[:len(a.Buttons[0].CustomID)-8] + "00000000"
	r.expect(r.pressID(a, otherMoves), "solution has changed", "3 moves")
}

func TestForgedButtons(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	a := r.ask(Options{"public": true, "show": "count"})
	forge := func(id string) discordtest.Answer { return r.pressID(a, id) }
	subject := strings.TrimPrefix(a.Buttons[1].CustomID, "h1")
	for _, id := range []string{
		"?", "h1", "h0" + subject, "h15" + subject, "s14" + subject, "s-1" + subject, "x1" + subject, "t14" + subject, "v0" + subject, "s1:" + strings.Repeat("z", 40),
		"m1" + subject, "l0" + subject, "l0:2024-13-01", "m1:0000000000000000000000000000b0002UV", "v4:0000000000000000000000000000b0002UV", "r0:0000000000000000000000000000b0002UV",
	} {
		r.expect(forge(id), "out of date")
	}
	r.expect(forge("h1"+strings.Replace(subject, "11-28", "11-29", 1)), "not out yet")
	r.expect(forge("!l0:2024-11-29"), "not out yet")
	if forge("S2" + subject).InPlace {
		t.Error("a public message was replaced")
	}
}

// pressID presses a button that the message need not have.
func (r *rig) pressID(a discordtest.Answer, id string) discordtest.Answer {
	r.Helper()
	a.Buttons = []discordtest.Button{{Type: 2, Label: "any", CustomID: id}}
	return r.press(a, "any")
}

func TestHintsGiveOneThingAtATimeAndStepsKeepThePlace(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	a := r.press(r.ask(Options{"public": true, "show": "count"}), "Hint")
	r.expect(a, "**highest green** tile in column **G**", "!G5")
	r.shows(a)
	a = r.press(a, "Next hint")
	r.expect(a, "Move 1: click **G5** (green, 1 tile)", "!D4")
	r.shows(a, "step-1.png")
	a = r.press(a, "Next hint")
	r.expect(a, "So far: G5\n", "Move 2: click **D4**", "!C1")
	r.shows(a, "step-2.png")

	steps := r.press(a, "Step by step")
	r.expect(steps, "Move 2 of 13: click **D4**", "Move 5 of 13", "!Move 1 of", "!Move 6")
	r.expect(r.press(steps, "Back"), "Move 1 of 13")

	last := r.pressID(a, strings.Replace(a.Buttons[0].CustomID, "H4", "H14", 1))
	r.expect(last, "Move 13: click **A1**", "clears the board")
	if !last.InPlace || !last.Buttons[0].Disabled {
		t.Errorf("in place: %v, buttons: %v", last.InPlace, last.Buttons)
	}
}

func TestPagesOfStepsSurviveARestart(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	dated, own := r.ask(Options{"show": "count"}), r.ask(Options{"board": lateGame, "show": "count"})
	r.restart()
	a := r.press(dated, "Step by step")
	for i, page := range []string{"steps-1-4.png", "steps-5-7.png", "steps-8-10.png", "steps-11-13.png"} {
		if i > 0 {
			a = r.press(a, "Next")
		}
		r.shows(a, page)
		if a.InPlace != (i > 0) || a.Buttons[0].Disabled != (i == 0) || a.Buttons[1].Disabled != (i == 3) {
			t.Errorf("%s is in place: %v, with the buttons %v", page, a.InPlace, a.Buttons)
		}
	}
	r.expect(a, "Move 11 of 13: click **G1**", "Move 13 of 13: click **D1**", "clears the board")
	r.shows(r.press(a, "Back"), "steps-8-10.png")
	r.expect(r.press(own, "Step by step"), "Move 1 of 3", "Move 3 of 3", "clears the board")
}

// Buttons stay in channels for good, so these ids must work in every release.
func TestReleasedButtonsAnswer(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	a := r.ask(Options{"show": "count"})
	r.expect(r.pressID(a, "H3:2024-11-28:333ca0d2:e72999b1"), "Move 2: click **G5**")
	r.expect(r.pressID(a, "S13:2024-11-28:333ca0d2:e72999b1"), "Move 13 of 13: click **D1**")
	r.expect(r.pressID(a, "a0:2024-11-28:333ca0d2:e72999b1"), todaysMoves)
	r.expect(r.pressID(a, "s1:0000000000000000000000000000b0002UV"), "Move 1 of 2: click **A1**", "Move 2 of 2: click **B1**")
}

func TestEveryClickIsRated(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	a := r.press(r.ask(Options{"board": strings.Repeat("O...... P...... ", 4) + "O......", "show": "count"}), "Rate every click")
	r.expect(a, "fewest moves from here", "**5**", "Best: A2, A3, A4, A5, A6, A7, A8\n")
	r.shows(a, "totals.png")

	a = r.press(r.ask(Options{"board": lateGame, "show": "hint"}), "Next hint")
	r.expect(r.press(r.press(a, "Next hint"), "Rate every click"), "So far: ")

	// Five moves into a date's game, the numbers are those of the whole game.
	a = r.press(r.ask(Options{"board": r.after("B2 G5 F4 E3 C1").String(), "show": "count"}), "Rate every click")
	r.expect(a, "28 November", "shortest whole game", "**13**", "Best: A1, ")
}

func TestADatesStoredTotalsCostNoAllowance(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	user := r.user()
	result := r.ask(Options{"show": "count"})
	for range 12 { // more presses than the allowance has
		r.expect(user.Press(result.Message, "Rate every click").Answer(), "Best: ")
	}
}
