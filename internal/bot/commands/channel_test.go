package commands

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"former/config"
	"former/internal/test/discordtest"
)

// postHere makes the rig's channel a destination with settings of its own.
func (r *rig) postHere(language config.Language, reveal config.Reveal) {
	settings := r.cfg.Settings(config.Destination{})
	settings.Language, settings.Reveal = language, reveal
	r.cfg.Discord.Destinations = []config.Destination{{Channel: r.channel.ID, Own: &settings}}
	r.restart()
}

func TestPublicAnswersAreInTheChannelsLanguage(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.postHere(config.Norwegian, config.RevealButtons)
	a := r.ask(Options{"public": true})
	r.says(a, "**13 trekk**", "!G5")
	r.expect(r.press(a, "Løsning"), "**13 moves**")
	r.expect(r.ask(nil), "**13 moves**", "!G5")
	r.expect(r.ask(Options{"public": true, "board": "?"}), "no board")

	inThread := discordtest.User{ID: "7", Channel: r.channel.NewThread()}
	r.says(inThread.Command("former", Options{"public": true}).Answer(), "**13 trekk**")
	elsewhere := discordtest.User{ID: "7", Channel: r.server.NewChannel()}
	r.says(elsewhere.Command("former", Options{"public": true, "show": "count"}).Answer(), "**13 moves**")
}

var cellName = regexp.MustCompile(`\b[A-G][1-9]\b`)

func TestANextDayChannelGivesTodaysMovesOnlyInPrivateAndWhenConfirmed(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.postHere(config.English, config.RevealNextDay)
	r.expect(r.ask(nil), "Par is **13 moves**", "!G5")
	par := r.ask(Options{"public": true})
	r.says(par, "Par is **13 moves**")

	confirm := func(question discordtest.Answer) discordtest.Answer {
		t.Helper()
		r.expect(question, "Do you want to see them now?", "!||")
		return r.press(question, "Yes, show me")
	}
	for label, want := range map[string]string{"Hint": "column **G**", "Step by step": "**G5**", "Solution": todaysMoves, "Rate every click": "Best: "} {
		question := r.press(par, label)
		r.shows(question)
		r.expect(confirm(question), want)
	}
	hint := confirm(r.ask(Options{"show": "hint", "public": true}))
	r.expect(r.press(r.press(hint, "Next hint"), "Solution"), "**13 moves**, proven shortest", "G5 D4 D4 C1")

	position := r.after("B2 G5 F4 E3 C1").String()
	verdict := r.ask(Options{"board": position, "public": true})
	r.expect(verdict, "Par (13) is still on", "Only you see this", "!||")
	r.shows(verdict, "board.png")
	r.expect(confirm(r.press(verdict, "Solution")), "**8 moves** from here")

	review := r.ask(Options{"moves": "B2 G5 F4 A1", "public": true})
	r.expect(review, "Move 4 lost 2", "!marked")
	r.shows(review)
	review = confirm(review)
	r.expect(review, "A1 took 2 of them")
	r.shows(review, "SPOILER_move-4.png")

	if public := r.channel.Messages(); len(public) != 1 || len(public[0].Files) > 0 || cellName.MatchString(public[0].Content) {
		t.Errorf("the channel has %+v", public)
	}

	r.elapsed.Store(int64(24 * time.Hour))
	r.says(r.ask(Options{"date": "yesterday", "public": true}), "||"+todaysMoves+"||")
	r.expect(r.press(par, "Solution"), todaysMoves)
}

func TestAnotherDateWithTodaysBoardIsWithheldToo(t *testing.T) {
	t.Parallel()
	r := newRig(t, func(c *config.Config) { c.Discord.Reveal = config.RevealNextDay })
	twin := r.puzzle
	twin.Date, twin.Seed, twin.Confirmed = today-3, "NRK's", true
	must(r.store.SavePuzzle(t.Context(), twin))
	r.expect(r.ask(Options{"date": twin.Date.String(), "show": "solution", "public": true}), "Do you want", "!G5")
}

func TestTodaysGameIsWithheldHoweverItIsTyped(t *testing.T) {
	t.Parallel()
	r := newRig(t, func(c *config.Config) { c.Discord.Reveal = config.RevealNextDay })
	swapped, digits := strings.NewReplacer("O", "P", "P", "O"), strings.NewReplacer("O", "3", "P", "1", "G", "4", "B", "2")
	whole, position := r.puzzle.Board.String(), r.after("B2 G5 F4 E3 C1").String()
	for typed, want := range map[string][]string{
		swapped.Replace(whole):   {"Do you want", "!||", "colours of the board of Thursday 28 November"},
		digits.Replace(whole):    {"Do you want", "!||"},
		digits.Replace(position): {"Do you want", "!||", "Par (13) is still on if you have made 5"},
		"G" + whole[1:]:          {"but for one tile"},
	} {
		r.expect(r.ask(Options{"board": typed, "show": "solution", "public": true}), append(want, "Only you see this")...)
	}
	if read := r.ask(Options{"board": digits.Replace(position)}).Files[0].Alt; !strings.Contains(strings.ReplaceAll(read, " ", ""), position) {
		t.Errorf("the digits were read as %q", read)
	}
	r.expect(r.ask(Options{"board": digits.Replace(position), "moves": "B2 G5 F4 E3 C1", "public": true}), "the position after your moves")
}
