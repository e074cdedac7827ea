package league_test

import (
	"strings"
	"testing"
	"time"

	"former/board"
	"former/config"
	"former/internal/league"
	"former/internal/picture"
	"former/internal/test/discordtest"
	"former/internal/test/leaguetest"
	"former/internal/timetable"
)

func TestEveryEverydayJobIsDoneWithTapsFromThePost(t *testing.T) {
	withCycle(t, wednesday, "12:00:30", func(r *liveRig) {
		ada, bo := r.member(1, "Ada"), r.member(2, "Bo")
		r.setScores(ada, wednesday-6, 20, 20, 20, 20, 15, 14)
		r.setScores(bo, wednesday-6, 13, 13, 13, 13, 14, 14)
		r.startCycle()
		post := r.channel.Messages()[0]
		r.wantButtons(discordtest.Answer{Message: post}, "My score", "Table", "Screenshot", "Plan", "Hint", "Step by step", "Solution")
		tap := func(on discordtest.Answer, label string, parts ...string) discordtest.Answer {
			r.Helper()
			return r.expect(ada.Press(on.Message, label).Answer(), parts...)
		}

		week := tap(discordtest.Answer{Message: post}, "Table", "week 5", "**1.** Bo **18** points · 2 days · 18 net\n**2.** Ada **17** points · 2 days · 28 net ←")
		net := tap(week, "Net points", "Net points · week 5", "**1.** Ada **28** net")
		year := tap(net, "Year", "Net points · 2025", "**1.** Ada **67** net · 6 days")
		me := tap(year, "Me", "Your figures", "Handicap: **5.2**", "!Won")
		if week.InPlace || !net.InPlace || !me.InPlace {
			r.Error("the first tap should open one private message, and the other taps should change it")
		}

		rival := r.expect(ada.Pick(me.Message, "rival", bo).Answer(), "figures of** Bo", "Against Bo you won **0**, drew **1**, lost **5**", "🏆 Won: **1** week", "🟦 Bo, 🟧 you")
		if alt := rival.Files[0].Alt; !strings.Contains(alt, "0, 0, 0, 0, 1, 1") || !strings.Contains(alt, "Yours: 7, 7, 7, 7, 2, 1") {
			r.Errorf("the chart is %q", alt)
		}
		r.expect(ada.Command("former-league me", Options{"player": bo}).Answer(), rival.Content)
		r.expect(ada.Pick(rival.Message, "rival", r.member(3, "**Cato**")).Answer(), `\*\*Cato\*\* has no score`)
		tap(tap(tap(rival, "Me"), "Reminder on/off", "is on"), "Turn it off", "is off")

		position := leaguetest.Puzzle(wednesday, 13).Board.Click(board.Cell{X: 0, Y: board.Rows - 1})
		form := ada.Press(post, "Screenshot").Answer()
		r.expect(ada.SubmitFile(form, r.server.Upload(must(picture.Board(position)))).Answer(), "Par (13) is still on")
		r.expect(ada.SubmitFile(form, r.server.Upload([]byte("no picture"))).Answer(), "picture", "!Par")
		r.expect(ada.Submit(ada.Press(post, "My score").Answer(), "13").Answer(), "Week: place 1\n⬆️ You passed Bo", "!help")
		r.expect(score(bo, 16), "Week: place 2, 2 points behind Ada", "!passed")
	})
}

func TestEveryPostLinksToThePages(t *testing.T) {
	withCycle(t, wednesday, "12:00:30", func(r *liveRig) {
		r.cfg.Web.URL = "https://example.org/former/#"
		r.startCycle()
		r.wantMessage(0, 0, "(<https://example.org/former/#/>)")
		r.cfg.Web.Today = true
		r.pass(24 * time.Hour)
		r.startCycle()
		r.wantMessage(1, 1, "(<https://example.org/former/#/play/2025-01-30>)")
	})
}

func TestOnlyAServersFirstSetupChangesItsRules(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		start := func(c *discordtest.Channel, options Options) (discordtest.User, discordtest.Answer) {
			manager := discordtest.User{ID: "9", Channel: c, Manager: true}
			return manager, manager.Command("former-setup start", options).Answer()
		}
		wantRules := func(server string, want league.Rules) {
			r.Helper()
			if got := must(r.scores.Rules(r.Context(), server)); got != want {
				r.Errorf("the rules are %+v, want %+v", got, want)
			}
		}
		weekdays := Options{"days": "weekdays"}
		_, second := start(r.server.NewChannel(), weekdays)
		r.wantButtons(r.expect(second, "**Pasted results:** Count", "!competition", "!give points"))
		wantRules(discordtest.GuildID, league.DefaultRules)

		played := r.server.NewGuild()
		discordtest.User{ID: "9", Channel: played.NewChannel(discordtest.Text), Manager: true}.Command("former-league set",
			Options{"player": r.player(1), "score": 14, "date": (wednesday - 2).String()}).Answer()
		_, late := start(played.NewChannel(discordtest.Text), weekdays)
		r.wantButtons(late)
		wantRules(played.ID, league.DefaultRules)

		fresh := r.server.NewGuild()
		channel := fresh.NewChannel(discordtest.Text)
		manager, first := start(channel, weekdays)
		r.expect(first, "Behind a spoiler", "**Days that give points:** weekdays", "Is this a competition?")
		rules := league.DefaultRules
		rules.Days = timetable.Weekdays
		wantRules(fresh.ID, rules)

		r.expect(discordtest.User{ID: "8", Channel: channel}.Press(first.Message, "Make it a competition").Answer(), "Manage Server")
		wantRules(fresh.ID, rules)
		r.wantButtons(r.expect(manager.Press(first.Message, "Make it a competition").Answer(), "now has a competition", "In the next post"))
		rules.Best, rules.Helped = 5, false
		wantRules(fresh.ID, rules)
		if to, _ := r.bot.Channels.In(channel.ID, ""); to.Settings.Reveal != config.RevealNextDay {
			r.Errorf("the settings are %+v", to.Settings)
		}

		_, another := start(fresh.NewChannel(discordtest.Text), nil)
		r.expect(another, "In the next post")

		manager.Command("former-setup stop", nil).Answer()
		r.expect(manager.Press(first.Message, "Make it a competition").Answer(), "gets no daily post")
	})
}

func TestARivalWhoHasNotPlayedLatelyIsStillOnTheChart(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada, bo := r.member(1, "Ada"), r.member(2, "Bo")
		r.setScores(bo, wednesday-9, 15)
		r.setScores(ada, wednesday-9, 14, 20, 20, 20, 20, 20, 20, 20, 20)
		if alt := ada.Command("former-league me", Options{"player": bo}).Answer().Files[0].Alt; !strings.HasSuffix(alt, ": 2. Yours: 1.") {
			r.Errorf("the chart is %q", alt)
		}
	})
}

func TestAReceiptsTableIsOfItsOwnWeek(t *testing.T) {
	playOn(t, boardMonday, func(r *rig) {
		ada := r.member(1, "Ada")
		r.expect(ada.Press(ada.Command("former", Options{"score": 14, "date": "yesterday"}).Answer().Message, "Table").Answer(), "week 5", "Ada **9**")
	})
}
