package league_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"former/board"
	"former/internal/message"
	"former/internal/test/discordtest"
	"former/internal/test/leaguetest"
	"former/puzzle"
)

func (r *rig) member(id int, name string) discordtest.User {
	u := r.player(id)
	u.Name = name
	return u
}

func (r *rig) boss() discordtest.User {
	return discordtest.User{ID: "777000111222333444", Channel: r.channel, Manager: true}
}

// setScores has a manager enter a player's scores for the dates from first, each with a par of 13.
func (r *rig) setScores(u discordtest.User, first puzzle.Date, scores ...int) {
	r.Helper()
	for i, moves := range scores {
		date := first + puzzle.Date(i)
		leaguetest.Save(r, r.store, leaguetest.Puzzle(date, 13))
		r.expect(r.boss().Command("former-league set", Options{"player": u, "score": moves, "date": date.String()}).Answer(), "✅")
	}
}

func askTable(u discordtest.User, options Options) discordtest.Answer {
	return u.Command("former-league table", options).Answer()
}

func TestPastTablesAndTheHandicap(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada, bo := r.member(1, "Ada"), r.member(2, "Bo")
		r.setScores(ada, wednesday-5, 14, 14, 15, 23) // from Friday through Monday
		r.setScores(bo, wednesday-4, 13, 13, 16)

		past := r.expect(askTable(ada, Options{"date": "24.01.2025"}), "League · week 4**\n**1.** Ada **26** points · 3 days · 30 net ←\n**2.** Bo **20** points · 2 days · 20 net")
		r.wantButtons(past, "◀ Week 3", "Week 5 ▶", "Month", "Year", "All time", "Net points", "Handicap", "Me")
		r.wantButtons(r.expect(ada.Press(past.Message, "◀ Week 3").Answer(), "week 3", "Nobody", "!My score"), "◀ Week 2", "Week 4 ▶", "Month", "Year", "All time", "Net points", "Handicap", "Me")

		past = r.expect(askTable(bo, Options{"date": "24.01.2025", "by": "handicap"}), "Handicap · week 4**\n**1.** Ada **1.3** · 3 days · 30 net\n", "Bo needs three scores")
		now := r.expect(bo.Press(past.Message, "Week 5 ▶").Answer(), "Handicap · week 5**\n**1.** Bo **1.0** · 1 day · 10 net ←\n**2.** Ada **3.5** · 1 day")
		r.wantButtons(now, "◀ Week 4", "Month", "Year", "All time", "Points", "Net points", "Me")
		r.expect(ada.Command("former-league me", nil).Answer(), "Handicap: **3.5**")

		r.wantButtons(askTable(ada, Options{"period": "month"}), "◀ December 2024", "Week", "Year", "All time", "Net points", "Handicap", "Me")
		r.wantButtons(askTable(ada, Options{"period": "all"}), "Week", "Month", "Year", "Net points", "Handicap", "Me")
		r.expect(askTable(ada, Options{"date": "01.12.2024"}), "week 48 of 2024")
		r.expect(askTable(ada, Options{"date": "soon"}), "`soon` is not a date")
	})
}

func TestRulesChangeEveryTableOfOneServer(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada, boss := r.member(1, "Ada"), r.boss()
		rules := func(u discordtest.User, options Options) discordtest.Answer {
			return u.Command("former-league rules", options).Answer()
		}
		r.setScores(ada, wednesday-5, 14, 13, 13, 14, 15) // from Friday through Tuesday
		r.expect(rules(ada, Options{"best": 2}), "Manage Server")
		for want, options := range map[string]Options{"1 to 7": {"best": 8}, "from 1": {"best": 0}, "`never`": {"days": "never"}, "`25:00`": {"reminder": "25:00"}} {
			options["helped"] = false
			r.expect(rules(boss, options), want)
		}
		r.expect(rules(ada, nil), "**every day**", "**all**", "**gives points**", "**20:00**")

		r.expect(rules(boss, Options{"days": "hverdager", "reminder": "kl. 15"}), "**weekdays**", "past tables too")
		r.expect(rules(boss, Options{"best": 2}), "**weekdays**", "**your best 2**", "**15:00**")
		r.restart()
		r.expect(askTable(ada, Options{"date": "24.01.2025"}), "Ada **9** points · 3 days")
		r.expect(ada.Command("former-league remind", nil).Answer(), "at 15:00")
		r.expect(score(ada, 16), "0 points", "only your best 2 days")
		r.expect(ada.Command("former-league me", nil).Answer(), "only your best 2 days")
		r.expect(score(ada, 13), "10 points", "!no points")
		r.expect(askTable(ada, nil), "Ada **19** points")

		rules(boss, Options{"days": "mon, wed", "helped": false})
		bo := r.player(2)
		bo.Command("former", Options{"show": "hint"}).Answer()
		r.expect(score(bo, 13), "· 0 points", "with help gives no points", "!costs no points")
		r.expect(bo.Command("former", Options{"score": 13, "date": "yesterday"}).Answer(), "· 0 points", "This day of the week")

		abroad := discordtest.User{ID: "1", Locale: "no", Channel: r.server.NewGuild().NewChannel(discordtest.Text)}
		r.expect(rules(abroad, nil), "**hver dag**", "**kl. 20:00**")
	})
}

func TestAManagerSetsAScore(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada := discordtest.User{ID: "888000111222333444", Name: "A*da", Channel: r.channel}
		set := func(u discordtest.User, moves int, date string) discordtest.Answer {
			return u.Command("former-league set", Options{"player": ada, "score": moves, "date": date}).Answer()
		}
		r.expect(set(ada, 14, "today"), "Manage Server")
		r.expect(set(r.boss(), 12, "today"), "at least 13")
		r.expect(set(r.boss(), 64, "today"), "more than 63")
		r.expect(set(r.boss(), 14, "tomorrow"), "any date up to today")
		r.expect(set(r.boss(), 14, "2020-01-01"), "!✅")
		if players := must(r.store.Players(r.Context(), discordtest.GuildID)); len(players) > 0 || r.log.Has("set a score") {
			r.Errorf("a refusal was logged, or stored %v", players)
		}

		r.expect(set(r.boss(), 15, "27.01.2025"), `A\*da now has **15 moves** (par 13) for Monday 27 January 2025`)
		r.expect(askTable(r.boss(), nil), `A\*da **8** points`)
		score(ada, 14)
		r.boss().Command("former-league set", Options{"player": ada, "score": 17}).Answer()
		r.wantScores(wednesday, ada.ID+":17")
		r.expect(ada.Command("former-league me", nil).Answer(), "Entered by a manager: Wednesday 29 January 2025 (17 moves), Monday 27 January 2025 (15 moves)")
		score(ada, 16)
		r.expect(ada.Command("former-league me", nil).Answer(), "Entered by a manager: Monday 27")
		if !r.log.Has(`"a manager set a score" server=`+discordtest.GuildID+" date=2025-01-27") || r.log.Has(ada.ID) || r.log.Has(r.boss().ID) {
			r.Error("the log should have the change, and no user's id")
		}
	})
}

func TestAFormScoresTheDateThatItNames(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada := r.player(1)
		me := ada.Command("former-league me", nil).Answer()
		time.Sleep(time.Until(clockOn(wednesday, "23:59:50")))
		form := ada.Press(me.Message, "My score").Answer()
		if form.Form.Title != "My score: Wednesday 29 January 2025" || form.Form.ID != "league:enter:2025-01-29" {
			r.Errorf("the form is %+v", form.Form)
		}
		time.Sleep(time.Minute)
		r.expect(ada.Submit(form, "14").Answer(), "Yesterday, Wednesday 29")
		form.Form.ID = "league:enter" // as an earlier release made it
		r.expect(ada.Submit(form, "15").Answer(), "Today, Thursday 30")
	})
}

func TestTheChannelIsToldOfAScoreOnce(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada, bo := r.member(1, "Ada"), r.player(2)
		tell := func(u discordtest.User, receipt discordtest.Answer) discordtest.Answer {
			return u.Press(receipt.Message, "Tell the channel").Answer()
		}
		receipt := score(ada, 15)
		first, second := ada.Press(receipt.Message, "Tell the channel"), ada.Press(receipt.Message, "Tell the channel")
		if first.Answer().Ephemeral == second.Answer().Ephemeral {
			r.Error("of two quick presses, one should be public")
		}
		r.restart()
		r.expect(tell(ada, score(ada, 15)), "already told")
		if tell(bo, score(bo, 15)).Ephemeral || tell(ada, score(ada, 14)).Ephemeral {
			r.Error("another player's score, or a better score, was not told")
		}
		time.Sleep(48 * time.Hour)
		must(0, r.scores.Expire(r.Context(), time.Now()))
		r.expect(tell(ada, receipt), "closed")
	})
}

func TestOnlyABetterCorrectionGainsTheHelpMark(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada, bo := r.player(1), r.player(2)
		receipt, pasted := score(ada, 15), bo.Say(shareText(15))
		r.settle()
		correct := func(moves string) discordtest.Answer {
			return ada.Submit(ada.Press(receipt.Message, "Correct").Answer(), moves).Answer()
		}
		for _, u := range []discordtest.User{ada, bo} {
			u.Command("former", Options{"show": "hint"}).Answer()
		}
		r.expect(correct("16"), "**16 moves**", "!💡")
		r.expect(correct("14"), "**14 moves**", "💡")
		r.expect(correct("15"), "**15 moves**", "💡")
		bo.Edit(pasted, shareText(16))
		r.settle()
		r.expect(bo.Command("former-league me", nil).Answer(), "**16 moves**", "!💡")
	})
}

func TestAFinishedGameOffersToCount(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		// Clicking A1 first takes three moves, and clicking A2 first takes two.
		game := puzzle.Puzzle{Date: wednesday, Seed: "small", Confirmed: true, LowerBound: 2, Moves: must(board.ParseMoves("A2 A1"))}
		var grid board.Grid
		grid[board.Rows-1][0], grid[board.Rows-2][0], grid[board.Rows-3][0] = board.Orange, board.Blue, board.Orange
		game.Board = must(board.New(grid))
		must(0, r.store.ForgetPuzzle(r.Context(), wednesday))
		leaguetest.Save(r, r.store, game)
		const count = "Count 3 moves as my score"
		ada, bo := r.player(1), r.player(2)

		review := ada.Command("former", Options{"moves": "A1 A1 A1", "public": true}).Answer()
		r.expect(bo.Press(review.Message, count).Answer(), "not yours")
		r.expect(ada.Press(review.Message, count).Answer(), "**3 moves** (+1, par 2)", "!💡")
		r.expect(score(ada, 2), "💡") // the review showed a better click

		bo.Command("former", Options{"show": "hint"}).Answer()
		r.settle()
		r.expect(bo.Press(bo.Command("former", Options{"moves": "A1 A1 A1"}).Answer().Message, count).Answer(), "**3 moves**", "💡")

		closed := Options{"moves": message.Names(leaguetest.Puzzle(wednesday-2, 13).Moves), "date": "27.01.2025"}
		direct := discordtest.User{ID: "3", Channel: r.server.NewDirect()}
		for _, a := range []discordtest.Answer{
			ada.Command("former", Options{"moves": "A1 A1"}).Answer(), ada.Command("former", closed).Answer(), direct.Command("former", Options{"moves": "A2 A1"}).Answer(),
		} {
			if r.expect(a, "2025"); slices.ContainsFunc(a.Buttons, func(b discordtest.Button) bool { return strings.HasPrefix(b.Label, "Count") }) {
				r.Errorf("an offer to count came with\n%s", a.Content)
			}
		}
	})
}
