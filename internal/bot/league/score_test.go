package league_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"former/config"
	"former/internal/test/discordtest"
	"former/internal/test/leaguetest"
	"former/puzzle"
)

func TestAScoresReplyAndItsButtons(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada, bo := r.player(1), r.player(2)
		r.expect(score(bo, 13), "🎯 **13 moves** (par 13) · 10 points", "Place 1 of 1 today")
		r.expect(ada.Command("former", Options{"score": 20, "date": "yesterday"}).Answer(), "Yesterday, Tuesday 28 January 2025", "that day")
		reply := r.expect(score(ada, 15), "Today, Wednesday 29 January 2025", "**15 moves** (+2, par 13) · 8 points", "Place 2 of 2 today", "streak: 2 days")
		r.wantButtons(reply, "Correct", "Withdraw", "That was yesterday's", "Table", "Tell the channel", "Plan")
		worse := r.expect(score(ada, 17), "**15 moves**", "You entered 17 moves, but the day's best stands")

		moved := r.expect(ada.Press(ada.Press(worse.Message, "That was yesterday's").Answer().Message, "Yes, move it").Answer(), "Yesterday", "**17 moves**")
		r.wantButtons(moved, "Correct", "Withdraw", "Undo", "Table", "Tell the channel", "Plan")
		r.wantScores(wednesday-1, "1:17")

		corrected := r.expect(ada.Submit(ada.Press(reply.Message, "Correct").Answer(), " 16 ").Answer(), "**16 moves**")
		r.wantScores(wednesday, "2:13 1:16")
		if !moved.InPlace || !corrected.InPlace {
			r.Error("a reply that is out of date was left standing")
		}

		told := ada.Press(corrected.Message, "Tell the channel").Answer()
		if told.Ephemeral || len(told.Pings) > 0 || !strings.Contains(told.Content, "<@1>") || !strings.Contains(told.Content, "**16 moves**") {
			r.Errorf("the channel was told %+v", told.Message)
		}
		r.expect(ada.Press(corrected.Message, "Withdraw").Answer(), "Wednesday 29 January 2025 is withdrawn")
		r.expect(ada.Press(corrected.Message, "Tell the channel").Answer(), "no such score")
		r.wantScores(wednesday, "2:13")

		// The button under what Ada told is anybody's.
		if own := r.expect(bo.Submit(bo.Press(told.Message, "My score").Answer(), shareText(14)).Answer(), "You entered 14"); own.InPlace {
			r.Error("a private reply replaced a public message")
		}

		time.Sleep(24 * time.Hour)
		r.restart()
		for _, label := range []string{"Correct", "Withdraw"} {
			r.expect(ada.Press(moved.Message, label).Answer(), "closed")
		}
		r.expect(ada.Press(reply.Message, "That was yesterday's").Answer(), "closed")
		r.wantScores(wednesday-1, "1:17")
	})
}

func TestEachRefusalOfAScoreGivesItsReason(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada, norwegian := r.player(1), r.player(1)
		norwegian.Locale = "no"
		for _, test := range []struct {
			options Options
			en, no  string
		}{
			{Options{"score": 12}, "proven to take at least 13 moves", "krever minst 13 trekk"},
			{Options{"score": 64}, "more than 63", "mer enn 63"},
			{Options{"score": -3}, "at least one move", "minst ett trekk"},
			{Options{"score": "many"}, "no number", "ikke noe antall"},
			{Options{"score": 14, "date": "27.01.2025"}, "closed", "stengt"},
			{Options{"score": 14, "date": "2020-01-01"}, "closed", "stengt"},
			{Options{"score": 14, "date": "tomorrow"}, "has not come", "har ikke kommet"},
			{Options{"score": 14, "date": "soon"}, "`soon`", "`soon`"},
			{Options{"score": 14, "moves": "B2"}, "not recorded", "ikke registrert"},
		} {
			r.expect(ada.Command("former", test.options).Answer(), test.en)
			r.expect(norwegian.Command("former", test.options).Answer(), test.no)
		}
		me := ada.Command("former-league me", nil).Answer()
		for text, want := range map[string]string{"easy": "no number", "14 or 15": "more than one", "99999999999999999999": "more than 63"} {
			r.expect(ada.Submit(ada.Press(me.Message, "My score").Answer(), text).Answer(), want)
		}
		r.expect(score(discordtest.User{ID: "1", Channel: r.server.NewDirect()}, 14), "private messages")

		off := r.cfg.Settings(r.cfg.Discord.Destinations[0])
		off.League = false
		r.cfg.Discord.Destinations = []config.Destination{{Channel: r.channel.ID, Own: &off}}
		r.restart()
		r.expect(score(ada, 14), "turned off")
		r.expect(ada.Press(me.Message, "My score").Answer(), "turned off")
		r.expect(ada.Command("former-league table", nil).Answer(), "turned off")
		r.expect(ada.Command("former-league forget", nil).Answer(), "Delete all")
		ada.Say(shareText(14))
		r.settle()
		if servers := must(r.store.LeagueServers(r.Context())); len(servers) > 0 {
			r.Errorf("something was stored for %v", servers)
		}
	})
}

func TestAScoreBelowTodaysParCanBeYesterdays(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		leaguetest.Save(r, r.store, leaguetest.Puzzle(wednesday-1, 11))
		ada := r.player(1)
		r.expect(ada.Press(score(ada, 10).Message, "That was yesterday's").Answer(), "Tuesday 28 January 2025 is proven to take at least 11")
		r.expect(ada.Press(score(ada, 12).Message, "That was yesterday's").Answer(), "Yesterday", "(+1, par 11)")
		r.wantScores(wednesday, "")
	})
}

func TestAScoreBelowAPredictedParIsKeptAside(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		predicted := leaguetest.Puzzle(wednesday, 15)
		predicted.Confirmed = false
		must(0, r.store.ForgetPuzzle(r.Context(), wednesday))
		leaguetest.Save(r, r.store, predicted)
		ada, bo := r.player(1), r.player(2)
		r.wantButtons(r.expect(score(ada, 14), "**14 moves** is kept aside", "!Place"), "Correct", "Withdraw", "That was yesterday's", "Table", "Plan")
		r.wantReactions(bo.Say(shareText(12)), "⏳")

		leaguetest.Save(r, r.store, leaguetest.Puzzle(wednesday, 13))
		r.expect(ada.Command("former-league me", nil).Answer(), "(+1, par 13)", "!aside")
		r.expect(bo.Command("former-league me", nil).Answer(), "**12 moves** does not count")
	})
}

func TestAScoreIsDatedWhenItWasSent(t *testing.T) {
	for name, date := range map[string]puzzle.Date{
		"winter":             wednesday,
		"before a short day": puzzle.NewDate(2025, time.March, 29),
		"after that day":     puzzle.NewDate(2025, time.March, 30),
		"before a long day":  puzzle.NewDate(2025, time.October, 25),
		"after the long day": puzzle.NewDate(2025, time.October, 26),
	} {
		t.Run(name, func(t *testing.T) {
			playOn(t, date, func(r *rig) {
				at := func(id int, sent time.Time) discordtest.User {
					u := r.player(id)
					u.At = sent
					return u
				}
				before, after := clockOn(date, "23:59:59"), clockOn(date+1, "00:00:01")
				time.Sleep(time.Until(after)) // when the bot hears of them all
				score(at(1, before), 14)
				at(2, before).Command("former", Options{"score": 14, "date": "yesterday"}).Answer()
				at(3, before).Say(shareText(14))
				r.player(4).CommandOn(at(4, before).Say("14"), "Record Former score").Answer()
				score(at(5, after), 14)
				at(6, after).Say(shareText(14))
				r.settle()
				r.wantScores(date-1, "2:14")
				r.wantScores(date, "1:14 3:14 4:14")
				r.wantScores(date+1, "5:14 6:14")
			})
		})
	}
}

func TestTheMessageCommandTakesOnlyThePlayersOwnWords(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		r.cfg.Discord.ReadMessages = false
		r.restart()
		ada, bo := r.player(1), r.player(2)
		record := func(u discordtest.User, m discordtest.Message) discordtest.Answer {
			return u.CommandOn(m, "Record Former score").Answer()
		}
		said := ada.Say(shareText(14))
		r.expect(record(bo, said), "not yours")
		r.expect(record(bo, bo.Forward(said)), "forwarded")
		r.expect(record(bo, bo.Say("> "+shareText(14))), "no number")
		r.wantScores(wednesday, "")
		r.expect(record(ada, said), "**14 moves**")
		r.expect(record(bo, bo.Say("3rd try, 15 moves")), "**15 moves**")
		time.Sleep(48 * time.Hour)
		r.expect(record(ada, said), "closed")
	})
}

func TestAScoreThatComesTwiceCountsOnce(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada := r.player(1)
		entry := ada.Command("former", Options{"score": 14})
		entry.Repeat()
		reply := entry.Answer()
		r.restart()
		r.wantScores(wednesday, "1:14")
		ada.Press(reply.Message, "That was yesterday's").Answer()
		r.wantScores(wednesday, "")
		r.wantScores(wednesday-1, "1:14")
	})
}

func TestAPlayerIsToldIfAScoreCannotBeStored(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada, journal := r.player(1), r.store.Path()+"-journal"
		score(ada, 16)
		r.settle()
		must(0, os.Mkdir(journal, 0o700)) // stops even root
		r.wantButtons(r.expect(score(ada, 14), "could not save"))
		paste := ada.Say(shareText(14))
		r.wantReactions(paste)
		r.wantReplies(paste, "could not save")
		if !r.log.Has("change to the league is lost") {
			r.Error("the operator was not told")
		}
		must(0, os.Remove(journal))
		r.expect(score(ada, 15), "**15 moves**")
	})
}

func TestAScoreAfterAHintIsMarked(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		for id, show := range []string{"count", "hint", "solution"} {
			u := r.player(id + 1)
			u.Command("former", Options{"show": show}).Answer()
			if reply := score(u, 13); strings.Contains(reply.Content, "Marked as helped") != (show != "count") {
				r.Errorf("after show:%s:\n%s", show, reply.Content)
			}
		}
	})
}
