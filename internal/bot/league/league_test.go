package league_test

import (
	"bytes"
	"image/png"
	"os"
	"strings"
	"testing"
	"time"

	"former/internal/test/discordtest"
)

func TestTheTablePagesAndAlwaysShowsTheAskersRow(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		r.wantButtons(r.expect(r.player(1).Command("former-league table", nil).Answer(), "week 5", "Nobody"), "My score", "◀ Week 4", "Month", "Year", "All time", "Net points", "Handicap", "Me")
		for id := 1; id <= 17; id++ {
			score(r.player(id), 13+id/3)
		}
		last := r.player(17)
		first := r.expect(last.Command("former-league table", nil).Answer(), "**1.** <@2> **10**", "**3.** <@3> **9**", "!<@16>", "**15.** <@17> **5** points · 1 day · 10 net ←", "Page 1 of 2")
		r.wantButtons(first, "Next", "◀ Week 4", "Month", "Year", "All time", "Net points", "Handicap", "Me")
		second := r.expect(last.Press(first.Message, "Next").Answer(), "<@16>", "<@17>", "!<@1>")
		r.wantButtons(second, "Previous", "◀ Week 4", "Month", "Year", "All time", "Net points", "Handicap", "Me")

		last.Locale = "no"
		r.expect(last.Command("former-league table", Options{"period": "month"}).Answer(), "Liga · januar 2025", "Side 1 av 2")
		r.expect(last.Command("former-league table", Options{"period": "decade"}).Answer(), "`period`")
		public := last.Command("former-league table", Options{"period": "all", "public": true}).Answer()
		if public.Ephemeral || len(public.Pings) > 0 || !strings.Contains(public.Content, "League · all time") {
			r.Errorf("a public table should be in the channel's language, and ping nobody: %+v", public.Message)
		}
		if own := r.expect(r.player(1).Press(public.Message, "Next").Answer(), "all time", "<@1> **10** points · 1 day · 10 net ←"); own.InPlace || !second.InPlace {
			r.Error("only a private table should turn in place")
		}
	})
}

func TestMeGivesFiguresAChartAndButtons(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada := r.player(1)
		for _, moves := range []int{13, 18} {
			score(ada, moves)
			time.Sleep(24 * time.Hour)
		}
		score(ada, 15)
		me := r.expect(ada.Command("former-league me", nil).Answer(), "Days played: **3**", "Days at par: **1**", "from par: **2.3**", "Streak: **3** (best: **3**)")
		r.wantButtons(me, "Correct", "Withdraw", "Correct yesterday's", "Withdraw yesterday's", "Table", "Reminder on/off", "Compare with a rival")
		if len(me.Files) != 1 || !strings.Contains(me.Files[0].Alt, "0, 5, 2") {
			r.Fatalf("the files are %+v", me.Files)
		}
		must(png.Decode(bytes.NewReader(me.Files[0].Data)))

		if withdrawn := ada.Press(me.Message, "Withdraw yesterday's").Answer(); len(withdrawn.Files) > 0 {
			r.Error("a chart that is out of date was left standing")
		}
		ada.Locale = "no"
		r.expect(ada.Command("former-league me", nil).Answer(), "Dager spilt: **2**", "i snitt: **1,0**", "1. plass av 1 i dag")
	})
}

func TestOneServerNeverSeesAnothersLeague(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		score(r.player(1), 13)
		score(r.player(2), 13)
		abroad := discordtest.User{ID: "2", Channel: r.server.NewGuild().NewChannel(discordtest.Text), Manager: true}
		r.expect(abroad.Command("former-league me", nil).Answer(), "no score yet")
		r.expect(score(abroad, 15), "**15 moves**", "Place 1 of 1")
		r.expect(abroad.Command("former-league table", nil).Answer(), "<@2> **8**", "!<@1>")
		r.expect(abroad.Command("former-league remove", Options{"player": discordtest.Member("1"), "date": "today"}).Answer(), "no such score")
		r.wantScores(wednesday, "1:13 2:13")
	})
}

func TestOnlyAManagerRemovesAScoreOrAPlayer(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		score(r.player(1), 13)
		score(r.player(2), 14)
		time.Sleep(48 * time.Hour)
		score(r.player(1), 15)
		member, manager, first := r.player(3), r.player(3), discordtest.Member("1")
		manager.Manager = true
		oneScore := Options{"player": first, "date": wednesday.String()}
		r.expect(member.Command("former-league remove", oneScore).Answer(), "Manage Server")
		r.wantScores(wednesday, "1:13 2:14")
		r.expect(manager.Command("former-league remove", oneScore).Answer(), "<@1> for Wednesday 29 January 2025 is removed")
		r.wantScores(wednesday, "2:14")

		question := r.expect(manager.Command("former-league remove", Options{"player": first}).Answer(), "cannot be undone")
		r.expect(member.Press(question.Message, "Yes, remove the player").Answer(), "Manage Server")
		r.wantScores(wednesday+2, "1:15")
		r.expect(manager.Press(question.Message, "Yes, remove the player").Answer(), "<@1> is removed")
		r.wantScores(wednesday+2, "")
		r.wantScores(wednesday, "2:14")
	})
}

func TestForgetLeavesNothingOfAPlayerWhoseWordsWereNeverStored(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada := discordtest.User{ID: "777000111222333444", Channel: r.channel}
		inFile := func(text string) bool { return bytes.Contains(must(os.ReadFile(r.store.Path())), []byte(text)) }
		ada.Command("former", Options{"show": "hint"}).Answer()
		r.wantReactions(ada.Say(shareText(14)+" Hurra"), "✅")
		r.expect(ada.Command("former-league remind", nil).Answer(), "reminder is on", "!needs a channel")
		score(r.player(2), 15)

		question := r.expect(ada.Command("former-league forget", nil).Answer(), "**every** server")
		if !inFile(ada.ID) || inFile("Hurra") || inFile("klarte") {
			r.Error("before the confirmation, the store should hold the player's id, and none of their words")
		}
		r.expect(ada.Press(question.Message, "Yes, delete everything").Answer(), "is deleted")
		if inFile(ada.ID) || r.log.Has(ada.ID) {
			r.Error("the player's id is still in the store or in the log")
		}
		r.wantScores(wednesday, "2:15")
	})
}

func TestALeagueInAServerWithoutTheBot(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		guild := r.server.NewGuildWithoutBot()
		ada := discordtest.User{ID: "1", Channel: guild.NewChannel(discordtest.Text)}
		r.settle()
		before := r.server.Requests()
		r.expect(score(ada, 14), "14 moves", invitation)
		r.expect(ada.Command("former-league table", nil).Answer(), "<@1>", invitation)
		r.expect(ada.Command("former-league forget", nil).Answer(), "!"+invitation)
		r.expect(score(r.player(2), 14), "!"+invitation)
		if asked := r.server.Requests() - before; asked != 1 {
			r.Errorf("Discord was asked %d times whether the bot is there", asked)
		}

		guild.RemoveBot(false)
		r.expect(score(ada, 13), "13 moves", "!"+invitation)
	})
}

const invitation = "https://discord.com/oauth2/authorize?client_id=" + discordtest.BotID + "&scope=bot"
