package commands

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"former/config"
	"former/internal/delivery"
	"former/internal/discord"
	"former/internal/message"
	"former/internal/test/discordtest"
)

func TestBareCommandFollowsReveal(t *testing.T) {
	t.Parallel()
	for reveal, want := range map[config.Reveal][]string{
		config.RevealSpoiler: {"||" + todaysMoves + "||"},
		config.RevealOpen:    {todaysMoves, "!||"},
		config.RevealButtons: {"!G5"},
	} {
		r := newRig(t, func(c *config.Config) { c.Discord.Reveal, c.Discord.MentionRole = reveal, discordtest.RoleID })
		a := r.ask(nil)
		r.expect(a, append(want, "28 November 2024", "**13 moves**, proven shortest", "3 of 34", "predicted", r.cfg.NRK.PageURL)...)
		if len(a.Buttons) != 5 || (len(a.Files) == 0) != (reveal == config.RevealButtons) {
			t.Errorf("%s gives %d buttons and %d pictures", reveal, len(a.Buttons), len(a.Files))
		}
	}
}

func TestShow(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.expect(r.ask(Options{"show": "count"}), "13 moves", "!B2", "!orange")
	r.expect(r.ask(Options{"show": "solution"}), todaysMoves, "!||")
	hint := r.ask(Options{"show": "hint"})
	r.expect(hint, "**highest green** tile in column **G**", "!G5")
	r.expect(r.press(hint, "Next hint"), "G5", "!D4")
}

func TestPublicIsBehindASpoilerAndIsNotTheDailyPost(t *testing.T) {
	t.Parallel()
	r := newRig(t, func(c *config.Config) { c.Discord.Reveal = config.RevealOpen })
	r.says(r.ask(Options{"public": true, "show": "hint"}), "||The next click is")
	a := r.ask(Options{"public": true})
	r.says(a, "||"+todaysMoves+"||")
	if len(r.channel.Messages()) != 2 || !a.Files[0].Spoiler() {
		t.Errorf("the channel has %d messages, and the picture is %s", len(r.channel.Messages()), a.Files[0].Name)
	}
	r.expect(r.press(a, "Solution"), todaysMoves)
	r.expect(r.ask(Options{"public": true, "date": "soon"}), "not a date")

	id, err := discord.NewClient(r.server.URL, discordtest.Token).Find(t.Context(), r.channel.ID, time.Time{},
		func(m discord.Content) bool { return message.Is(m, delivery.Key{Date: today, Kind: delivery.Post}) })
	if id != "" || err != nil {
		t.Errorf("looking for the daily post gives %q, %v", id, err)
	}
}

func TestNorwegian(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	kari := discordtest.User{ID: "kari", Locale: "no", Channel: r.channel}
	a := kari.Command("former", Options{"date": "i dag"}).Answer()
	r.expect(a, "torsdag 28. november 2024", "**13 trekk**, bevist kortest")
	r.expect(kari.Press(a.Message, "Hint").Answer(), "Trykk på den **øverste grønne** brikken i kolonne **G**")
	r.expect(kari.Press(a.Message, "Steg for steg").Answer(), "Trekk 1 av 13")
	r.expect(kari.Command("former", Options{"date": "i morgen"}).Answer(), "ikke ute ennå")
	r.expect(kari.Command("former", Options{"board": lateGame + "B"}).Answer(), "Rad 9 ovenfra har 8 ruter")
}

func TestADateIsSolvedOnDemandAndKept(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.expect(r.ask(Options{"date": "24/11"}), "Sunday 24 November 2024", "**13 moves**, proven shortest", "!Play")
	if p := must(r.store.Puzzle(t.Context(), today-4)); len(p.Moves) != 13 {
		t.Errorf("the store has %v", p.Moves)
	}
}

func TestAllowFuture(t *testing.T) {
	t.Parallel()
	r := newRig(t, func(c *config.Config) { c.Discord.AllowFuture = true })
	r.elapsed.Store(-1) // the last instant of the day before
	a := r.ask(Options{"date": "tomorrow"})
	r.expect(a, "13 moves", "!"+todaysMoves) // no post has given the moves yet
	r.expect(r.press(a, "Solution"), todaysMoves)
	r.expect(r.press(a, "Hint"), "column **G**")

	r.cfg.Discord.AllowFuture = false
	r.restart()
	for _, label := range []string{"Hint", "Step by step", "Solution"} {
		r.expect(r.press(a, label), "not out yet", "!13")
	}
	r.expect(r.ask(Options{"date": "28.11.2024"}), "not out yet")
	r.expect(r.ask(Options{"date": "tomorrow", "moves": "B2"}), "not out yet")
}

func TestBadRequests(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	for want, options := range map[string]Options{
		"`31.02.2024` is not a date": {"date": "31.02.2024"},
		"`' @everyone **x**` is not": {"date": "` @everyone\n**x**"},
		"xxx…` is not a date":        {"date": strings.Repeat("x", 6000)},
		"from 23 November 2024":      {"date": "22.11.2024"},
		"use of `colour`":            {"colour": "red"},
		"use of `show`":              {"show": "everything"},
		"use of `public`":            {"public": "yes"},
		"use of `date`":              {"date": true},
		"use of `screenshot`":        {"screenshot": "1"},
		"not both":                   {"screenshot": r.server.Upload(nil), "board": lateGame},
		"Move 1 clicks B9, which is empty by then. Rows count from the bottom.\nI read each pair as (column, row)": {"board": lateGame, "moves": "(1, 0)"},
		"Digits name no colour":           {"date": "today", "board": strings.Repeat("....... ", 8) + "....3.."},
		"No moves lead to that":           {"date": "today", "board": strings.Repeat("1...... ", 9)},
		"already cleared":                 {"board": strings.Repeat("....... ", 9)},
		"Row 9 from the top has 8 cells":  {"board": lateGame + "B"},
		"Row 1 from the top has a float":  {"board": "O" + lateGame[1:]},
		"7 columns of 9":                  {"board": strings.Repeat("OPGBOPGBO ", 7)},
		"Move 2, `H1`, is no cell":        {"moves": "B2 H1"},
		"Move 1, ` `, is no cell":         {"moves": " "},
		"Move 2 clicks A3, which is empt": {"board": lateGame, "moves": "A2 A3"},
	} {
		r.expect(r.ask(options), want)
	}
	r.expect(r.user().Command("other", nil).Answer(), "use of `other`")
	r.expect(r.ask(nil), "13 moves")
}

func TestAutocomplete(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	for typed, want := range map[string]string{
		"":           "[28 27 26 25 24 23]",
		"i g":        "[27]",
		"YESTERDAY":  "[27]",
		"søn":        "[24]",
		"25":         "[25]",
		"26.11.24":   "[26]",
		"2024-11-2":  "[28 27 26 25 24 23]",
		"tomorrow":   "[]",
		"29.11.2024": "[]",
		"nonsense":   "[]",
	} {
		var days []string
		for _, choice := range r.user().Type("former", "date", typed).Answer().Choices {
			days = append(days, strings.TrimPrefix(choice.Value, "2024-11-"))
		}
		if fmt.Sprint(days) != want {
			t.Errorf("%q suggests %v, want %s", typed, days, want)
		}
	}
	for _, locale := range []string{"en-US", "no"} {
		user := discordtest.User{ID: locale, Locale: locale, Channel: r.channel}
		label := user.Type("former", "date", "").Answer().Choices[0].Name
		r.expect(user.Command("former", Options{"date": label}).Answer(), todaysMoves)
	}
	r.elapsed.Store(int64(100 * 24 * time.Hour))
	if choices := r.user().Type("former", "date", "").Answer().Choices; len(choices) != 25 {
		t.Errorf("%d suggestions, want 25", len(choices))
	}
}
