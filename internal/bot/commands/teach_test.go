package commands

import (
	"fmt"
	"regexp"
	"strings"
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
		r.expect(plan, "tiles must go in one click. Bring them together first: they are now in", "!||")
		if r.shows(plan, "plan.png"); cell.MatchString(plan.Content) {
			t.Error(plan.Content)
		}
		r.expect(r.press(plan, "Hint"), "The next click is")
	}

	public := r.ask(Options{"show": "plan", "public": true})
	r.says(public, "||The 12 marked pink", "5 groups.||")
	r.shows(public, "SPOILER_plan.png")
	none := r.press(r.ask(Options{"board": tower(0), "show": "count"}), "Plan")
	r.expect(none, "There is no plan here")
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
	r.expect(a, "Move 6 lost 2", "Do you want to see them now?", "!marked", "!together")
	r.shows(a)
	a = r.press(a, "Yes, show me")
	r.expect(a, "||The 4 marked blue tiles must", "!Best total after")
	r.expect(r.press(a, "Next mistake"), "Move 1 lost 1", "goes with other tiles")
}

func TestEachMistakeIsExplainedFromTheCostliest(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	user := r.user()
	a := user.Command("former", Options{"moves": "A6 G5 F4 A1 E3 A1 B1 C1 D1", "show": "count"}).Answer()
	r.expect(a, "Par is **13**.\n**Move 6 lost 2.** ||The 4 marked blue tiles must go in one click, and A1 took 1 of them.", "lost ground: 1, 7, 9\n", "!G5")
	r.shows(a, "SPOILER_move-6.png")
	r.restart()
	for i, move := range []int{1, 7, 9} {
		a = user.Press(a.Message, "Next mistake").Answer()
		r.expect(a, fmt.Sprintf("**Move %d lost 1.** ", move), []string{"goes with other tiles", "must go in one click", "only later"}[i], fmt.Sprintf("Mistake %d of 4", i+2))
		r.shows(a, fmt.Sprintf("move-%d.png", move))
		if a.InPlace != (i > 0) || a.Buttons[len(a.Buttons)-1].Disabled != (i == 2) || (a.Buttons[1].Label == "Show me") != (i == 1) {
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

func TestShowMePlaysTheWayAsOneAnimation(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	review := r.ask(Options{"moves": "A6 G5 F4 A1 E3 A1", "show": "count"})
	r.restart()
	way := r.press(review, "Show me")
	r.expect(way, "**Instead of move 6:** C1 ", "After 7 moves, the 4 marked blue tiles are together")
	r.shows(way, "way-6.gif")
	r.expect(r.press(way, "Back"), "Move 6 lost 2", "C1 is the first of 7 moves")
}

func TestHintsFollowThePlansWayAndSayWhatEachMoveIsFor(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	a := r.press(r.ask(Options{"show": "count"}), "Hint")
	var said []string
	for range 13 {
		a = r.press(a, "Next hint")
		said = append(said, a.Content)
	}
	r.expect(a, "Move 13: click", "That clears the board.")
	purposes := regexp.MustCompile(`(?s)Move 1: [^\n]*the first of \d+ moves to bring together 12 pink tiles.*That brings together 1\d pink tiles.*That takes the 1\d pink tiles`)
	if !purposes.MatchString(strings.Join(said, "\n")) {
		t.Error(said)
	}
	made := regexp.MustCompile(`So far: (.*)`).FindStringSubmatch(a.Content)[1]
	r.expect(r.press(a, "Solution"), made)
}

func TestOnePlayerGetsEveryHintOfAGame(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	player := r.user()
	a := player.Press(r.ask(Options{"show": "count"}).Message, "Hint").Answer()
	for range 13 {
		a = player.Press(a.Message, "Next hint").Answer()
	}
	r.expect(a, "Move 13: click", "That clears the board.")
}

func TestThePlanKeepsToItsTilesAlongAPlayersMoves(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	const plan = "The 12 marked pink tiles must go in one click. Bring them together first: they are now in 3 groups."
	r.expect(r.ask(Options{"moves": "G5 D4", "show": "plan"}), plan)
	a := r.press(r.ask(Options{"moves": "G5 D4", "show": "count"}), "Plan")
	r.expect(a, plan)
	r.expect(r.press(r.press(a, "Hint"), "Next hint"), "Move 1: click", "12 pink tiles")
}
