package commands

import (
	"fmt"
	"regexp"
	"testing"

	"former/config"
	"former/internal/test/discordtest"
)

func TestThePlanComesBeforeTheHintAndNamesNoClick(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	cell := regexp.MustCompile(`[A-G][1-9]`)
	for _, options := range []Options{{}, {"board": lateGame}, {"board": r.after("B2 G5").String()}, {"moves": "B2 G5"}} {
		options["show"] = "count"
		a := r.ask(options)
		if a.Buttons[0].Label != "Plan" || a.Buttons[1].Label != "Hint" {
			t.Errorf("%v gives the buttons %v", options, a.Buttons)
		}
		plan := r.press(a, "Plan")
		r.expect(plan, "tiles can go in one click.", "!||")
		if r.shows(plan, "plan.png"); cell.MatchString(plan.Content) {
			t.Error(plan.Content)
		}
		r.expect(r.press(plan, "Hint"), "The next click is")
	}

	public := r.ask(Options{"show": "plan", "public": true})
	r.says(public, "||These ", "one click.||")
	r.shows(public, "SPOILER_plan.png")
	none := r.press(r.ask(Options{"board": tower(0), "show": "count"}), "Plan")
	r.expect(none, "no large group")
	r.shows(none)
}

func TestAPlanAndReasonsWaitForConsent(t *testing.T) {
	t.Parallel()
	r := newRig(t, func(c *config.Config) { c.Discord.Reveal = config.RevealNextDay })
	for _, a := range []discordtest.Answer{r.ask(Options{"show": "plan", "public": true}), r.press(r.ask(nil), "Plan")} {
		r.expect(a, "Do you want to see them now?", "!tiles")
		r.shows(a)
		r.expect(r.press(r.press(a, "Yes, show me"), "Hint"), "The next click is")
	}

	a := r.ask(Options{"moves": "A6 G5 F4 A1 E3 A1"})
	r.expect(a, "Move 6 lost 2", "Do you want to see them now?", "!could have", "!instead")
	r.shows(a)
	a = r.press(a, "Yes, show me")
	r.expect(a, "||This blue tile could have", "!Best total after")
	r.expect(r.press(a, "Next mistake"), "Move 1 lost 1", "could have")
}

func TestEachMistakeIsExplainedFromTheCostliest(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	user := r.user()
	a := user.Command("former", Options{"moves": "A6 G5 F4 A1 E3 A1 B1 C1 D1", "show": "count"}).Answer()
	r.expect(a, "Par is **13**.\n**Move 6 lost 2.** ||This blue tile could have gone with", "lost ground: 1, 7, 9\n", "!G5")
	r.shows(a, "SPOILER_move-6.png")
	r.restart()
	for i, move := range []int{1, 7, 9} {
		a = user.Press(a.Message, "Next mistake").Answer()
		r.expect(a, fmt.Sprintf("**Move %d lost 1.** Th", move), "could have", fmt.Sprintf("Mistake %d of 4", i+2))
		r.shows(a, fmt.Sprintf("move-%d.png", move))
		if a.InPlace != (i > 0) || a.Buttons[1].Disabled != (i == 2) {
			t.Errorf("move %d is in place: %t, with the buttons %v", move, a.InPlace, a.Buttons)
		}
	}
	for range 3 { // more presses in all than the allowance has
		a = user.Press(a.Message, "Back").Answer()
	}
	r.expect(a, "Move 6 lost 2")
}

func TestOnlyAFinishedGameOffersADrill(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	finished := Options{"board": lateGame, "moves": "G1 A3 A2 A1"}
	r.expect(r.ask(finished), "!drill")
	r.cfg.Web.URL = "https://former.example"
	r.bot.Reload(r.cfg)
	r.expect(r.ask(Options{"board": lateGame, "moves": "G1"}), "!drill")
	if a := r.ask(finished); !regexp.MustCompile(`<https://former\.example/drill/5/[1-9]\d*>`).MatchString(a.Content) {
		t.Error(a.Content)
	}
}
