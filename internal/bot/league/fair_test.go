package league_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"former/board"
	"former/config"
	"former/internal/picture"
	"former/internal/test/discordtest"
	"former/internal/test/leaguetest"
	"former/internal/timetable"
	"former/puzzle"
)

const firstMoves = "A1 A1 A1 A1" // of every solution in playOn

func TestAnAnswerThatNobodyAskedForByNameMarksNobodyAndGivesNoMoreThanThePost(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada := r.player(1)
		r.expect(ada.Command("former", nil).Answer(), "||"+firstMoves)
		r.expect(score(ada, 16), "!help")

		position := leaguetest.Puzzle(wednesday, 13).Board.Click(board.Cell{X: 0, Y: board.Rows - 1})
		shot := Options{"screenshot": r.server.Upload(must(picture.Board(position)))}
		if verdict := r.expect(ada.Command("former", shot).Answer(), "13", "!||"); len(verdict.Files) != 1 {
			r.Errorf("the verdict has %d pictures, want only the board", len(verdict.Files))
		}
		r.expect(score(ada, 15), "!help")

		shot["show"] = "solution"
		r.expect(ada.Command("former", shot).Answer(), "A1")
		r.expect(score(ada, 14), "Marked as helped")
	})
}

func TestABareCommandIsNoWayRoundAPostThatHidesTheSolution(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		leaguetest.Save(r, r.store, leaguetest.Puzzle(wednesday-2, 12), leaguetest.Puzzle(wednesday-1, 14)) // other boards than today's
		ask := func(in *discordtest.Channel, date puzzle.Date, part string) {
			r.Helper()
			r.expect(discordtest.User{ID: "1", Channel: in}.Command("former", Options{"date": date.String()}).Answer(), "moves", part)
		}
		channels := []*discordtest.Channel{r.channel, r.server.NewChannel(), r.server.NewDirect()}
		for _, c := range channels {
			ask(c, wednesday, firstMoves)
		}
		own := r.cfg.Settings(r.cfg.Discord.Destinations[0])
		own.Reveal, r.cfg.Discord.Destinations[0].Own = config.RevealNextDay, &own
		r.bot.Channels.Reload(r.cfg)
		for _, c := range channels {
			ask(c, wednesday, "!"+firstMoves)
			ask(c, wednesday-1, firstMoves)
		}
		own.Post = timetable.Timetable{Time: 17 * 60, Days: timetable.EveryDay} // today's post, with yesterday's moves, has yet to come
		r.bot.Channels.Reload(r.cfg)
		for _, c := range channels {
			ask(c, wednesday-1, "!"+firstMoves)
			ask(c, wednesday-2, firstMoves)
		}
	})
}

func TestAFurtherTryNeverCostsPoints(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		r.boss().Command("former-league rules", Options{"helped": false}).Answer()
		ada, bo := r.member(1, "Ada"), r.member(2, "Bo")
		score(ada, 16)
		for _, u := range []discordtest.User{ada, bo} {
			u.Command("former", Options{"show": "hint"}).Answer()
		}
		r.settle()
		r.expect(score(ada, 14), "**16 moves**", "7 points", "14 moves")
		r.expect(score(bo, 13), "0 points", "Place 2 of 2")
		r.expect(askTable(ada, nil), "**1.** Ada **7**")
	})
}

func TestMyScoreIsForTheDateOfItsPost(t *testing.T) {
	withCycle(t, wednesday, "12:00:30", func(r *liveRig) {
		r.startCycle()
		r.stopCycle()
		ada, post := r.player(1), r.channel.Messages()[0]
		undated := post // as an earlier release sent it
		undated.Buttons = append([]discordtest.Button{{Type: 2, Style: 2, Label: "My score", CustomID: "league:enter"}}, post.Buttons[1:]...)

		time.Sleep(24 * time.Hour)
		for i, m := range []discordtest.Message{post, undated} {
			r.expect(ada.Submit(ada.Press(m, "My score").Answer(), fmt.Sprint(16-i)).Answer(), "Yesterday")
			r.wantScores(wednesday, fmt.Sprint("1:", 16-i))
			r.wantScores(wednesday+1, "")
		}

		time.Sleep(24 * time.Hour)
		for _, m := range []discordtest.Message{post, undated} {
			question := r.expect(ada.Press(m, "My score").Answer(), "closed")
			r.expect(ada.Submit(ada.Press(question.Message, "My score for today").Answer(), "14").Answer(), "Today")
			r.wantScores(wednesday+2, "1:14")
		}
	})
}

func TestMovingAScoreOntoAnotherAsksFirstAndCanBeUndone(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		ada := r.player(1)
		wantScores := func(yesterday, today string) {
			r.Helper()
			r.wantScores(wednesday-1, yesterday)
			r.wantScores(wednesday, today)
		}
		ada.Command("former", Options{"score": 18, "date": "yesterday"}).Answer()
		question := r.expect(ada.Press(score(ada, 14).Message, "That was yesterday's").Answer(), "18 moves", "14 moves")
		wantScores("1:18", "1:14")
		kept := r.expect(ada.Press(question.Message, "No, keep it").Answer(), "Today", "14 moves")
		wantScores("1:18", "1:14")

		moved := r.expect(ada.Press(ada.Press(kept.Message, "That was yesterday's").Answer().Message, "Yes, move it").Answer(), "Yesterday", "14 moves")
		wantScores("1:14", "")
		r.expect(ada.Press(moved.Message, "Undo").Answer(), "Today", "14 moves")
		wantScores("1:18", "1:14")

		late := ada.Command("former", Options{"score": 13, "date": "yesterday"}).Answer()
		ada.Press(ada.Press(late.Message, "That was today's").Answer().Message, "Yes, move it").Answer()
		wantScores("1:18", "1:13")
	})
}

func TestBeforeTheFirstPostTheOthersDaysBreakAStreak(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		for d := wednesday - 6; d < wednesday-2; d++ {
			leaguetest.Save(r, r.store, leaguetest.Puzzle(d, 13))
		}
		sheet := "date,<@1>,<@2>\n"
		for back, row := range []string{"14,14", "14,14", ",", ",14", "14,14", "14,"} {
			sheet = fmt.Sprintf("%s%s,%s\n", sheet, wednesday-1-puzzle.Date(back), row)
		}
		r.boss().Press(r.importFile(r.boss(), sheet).Message, "Yes, import").Answer()
		r.expect(score(r.player(1), 14), "streak: 3 days")
		r.expect(score(r.player(2), 14), "streak: 5 days")
	})
}

func TestAChannelsFirstSetupTakesTheManagersLanguage(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		start := func(c *discordtest.Channel, locale string, options Options, want config.Language) {
			r.Helper()
			discordtest.User{ID: "9", Channel: c, Manager: true, Locale: locale}.Command("former-setup start", options).Answer()
			if to, _ := r.bot.Channels.In(c.ID, ""); to.Settings.Language != want {
				r.Errorf("with Discord in %s and %v, the post is in %s", locale, options, to.Settings.Language)
			}
		}
		start(r.server.NewChannel(), "no", nil, config.Norwegian)
		start(r.server.NewChannel(), "no", Options{"language": "en"}, config.English)
		english := r.server.NewChannel()
		start(english, "en-GB", nil, config.English)
		start(english, "no", Options{"time": "07:00"}, config.English)
	})
}

func TestPublicTextNamesACommandByAMention(t *testing.T) {
	withCycle(t, wednesday, "12:00:30", func(r *liveRig) {
		r.cfg.Language = config.Norwegian
		r.startCycle()
		mention := regexp.MustCompile(`</former-(help|league table):\d+>`)
		wantMention := func(text string) {
			r.Helper()
			if rest := mention.ReplaceAllString(text, ""); rest == text || strings.Contains(rest, " /former") {
				r.Errorf("want a mention and no typed command in\n%s", text)
			}
		}
		wantMention(askTable(r.player(1), Options{"public": true}).Content)

		r.stopCycle()
		for date := wednesday; date < wednesday+30; date++ {
			leaguetest.Save(r, r.store, leaguetest.Puzzle(date+1, 13))
			for player := range 3 {
				r.enter(player, strings.Repeat("x", 30), date, 14)
			}
		}
		time.Sleep(30 * 24 * time.Hour)
		r.startCycle()
		wantMention(r.channel.Messages()[2].Content)
	})
}

func TestTheButtonThatCountsAGameStaysThroughItsMistakes(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		leaguetest.Save(r, r.store, puzzle.Puzzle{
			Date: wednesday, Seed: "two traps", Confirmed: true, LowerBound: 4,
			Board: must(board.Parse(strings.Repeat(".", 42) + "O.O....P.P....O.O....")), Moves: must(board.ParseMoves("A2 A1 C2 C1")),
		})
		ada, bo := r.player(1), r.player(2)
		review := ada.Command("former", Options{"moves": "A1 A1 A1 C1 C1 C1", "public": true}).Answer()
		r.settle()
		r.wantButtons(bo.Press(review.Message, "Next mistake").Answer(), "Back", "Show me")
		first := ada.Press(ada.Press(review.Message, "Next mistake").Answer().Message, "Back").Answer()
		r.expect(ada.Press(first.Message, "Count 6 moves as my score").Answer(), "6 moves", "!help")
	})
}

func TestUndoGivesACorrectedScoreItsPointsBack(t *testing.T) {
	playOn(t, wednesday, func(r *rig) {
		r.boss().Command("former-league rules", Options{"helped": false}).Answer()
		ada := r.member(1, "Ada")
		score(r.member(2, "Bo"), 20)
		receipt := r.expect(score(ada, 16), "You passed Bo")
		r.settle()
		ada.Command("former", Options{"show": "hint"}).Answer()
		r.settle()
		corrected := r.expect(ada.Submit(ada.Press(receipt.Message, "Correct").Answer(), "17").Answer(), "6 points", "!passed")
		moved := ada.Press(corrected.Message, "That was yesterday's").Answer()
		r.expect(ada.Press(moved.Message, "Undo").Answer(), "Today", "6 points", "!passed")
	})
}
