package league

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"former/config"
	"former/internal/delivery"
	"former/internal/discord"
	"former/internal/league"
	"former/internal/message"
	"former/internal/wording"
	"former/puzzle"
)

var leagueMonday = puzzle.NewDate(2025, time.September, 29)

// crowdedLeague has players with ids as long as any can be, on the days before leagueMonday.
func crowdedLeague(players, days, spread int) (h league.History, ids []string) {
	h.Pars = map[puzzle.Date]league.Par{}
	for i := range players {
		ids = append(ids, fmt.Sprintf("1%019d", i))
		for date := leagueMonday - puzzle.Date(days); date < leagueMonday; date++ {
			h.Pars[date] = league.Par{Moves: 13, LowerBound: 13, Confirmed: true}
			h.Tries = append(h.Tries, league.Try{Player: ids[i], Date: date, Moves: 13 + i%spread, Helped: i%2 == 1})
		}
	}
	return h, ids
}

func resultsOf(h league.History) league.Results {
	results := league.Results{Streak: len(h.Pars)}
	for date := leagueMonday - puzzle.Date(len(h.Pars)); date < leagueMonday; date++ {
		results.Days = append(results.Days, h.Day(date))
	}
	return results
}

// withinLimits returns the message, which with a role's mention above it must fit Discord's.
func withinLimits(t *testing.T, d message.Draft) discord.Content {
	t.Helper()
	m, err := d.Draw()
	length := len(utf16.Encode([]rune("<@&18446744073709551615>\n" + m.Text)))
	if err != nil || length > 2000 || len(m.Users) > 100 || strings.Contains(m.Text, "%!") {
		t.Errorf("%v, %d characters and %d pings:\n%s", err, length, len(m.Users), m.Text)
	}
	return m
}

func TestTheLeaguesMessagesFitWith500Players(t *testing.T) {
	post := fullPost(config.RevealNextDay)
	post.Caveat = message.Doubtful
	for _, size := range []struct{ days, spread int }{{1, 1}, {1, 51}, {3, 5}, {31, 51}} {
		h, ids := crowdedLeague(500, size.days, size.spread)
		board, table := Scoreboard{Results: resultsOf(h), Live: true}, h.Table(league.Week, leagueMonday-1)
		board.Today = h.Day(leagueMonday - 1)
		for _, l := range wording.Languages {
			m := withinLimits(t, board.Post(l, post))
			_, latest, found := strings.Cut(m.Text, wording.Capital(wording.Date(l, leagueMonday-1)))
			if !found || !strings.Contains(latest, ids[0]) || len(m.Users) > 0 {
				t.Errorf("the post should name yesterday's best, and ping nobody: %+v", m)
			}
			if m := withinLimits(t, WeeklyTable(l, table)); !strings.Contains(m.Text, "**1.** <@"+ids[0]) || len(m.Users) > 0 {
				t.Errorf("the week's table should have the winner's row, and ping nobody: %+v", m)
			}
			for _, page := range []int{-1, 10, 99} {
				if m := withinLimits(t, tableView{table, byPoints, l, leagueMonday}.page(page, ids[250], "")); strings.Count(m.Text, ids[250]) != 1 {
					t.Errorf("page %d should have the asker once:\n%s", page, m.Text)
				}
			}
		}
	}
}

func TestACrowdedReminderTakesTurns(t *testing.T) {
	_, ids := crowdedLeague(500, 0, 1)
	pinged := map[string]bool{}
	for day := range puzzle.Date(10) {
		m := withinLimits(t, Reminder(wording.English, leagueMonday+day, ids))
		for _, id := range m.Users {
			pinged[id] = strings.Contains(m.Text, "<@"+id+">")
		}
	}
	if i := slices.IndexFunc(ids, func(id string) bool { return !pinged[id] }); i >= 0 {
		t.Errorf("player %d was not pinged in ten days", i)
	}
}

func TestATableAndAReminderAreRecognisedOnlyByTheirOwnKeys(t *testing.T) {
	h, ids := crowdedLeague(2, 1, 1)
	for _, l := range wording.Languages {
		for kind, draft := range map[delivery.Kind]message.Draft{
			delivery.Table:    WeeklyTable(l, h.Table(league.Week, leagueMonday-1)),
			delivery.Reminder: Reminder(l, leagueMonday, ids),
		} {
			for _, other := range []delivery.Kind{delivery.Post, delivery.Table, delivery.Reminder} {
				for _, date := range []puzzle.Date{leagueMonday - 7, leagueMonday, leagueMonday + 364} {
					if is := message.Is(withinLimits(t, draft), delivery.Key{Date: date, Kind: other}); is != (other == kind && date == leagueMonday) {
						t.Errorf("%s: the %s taken for the %s of %s: %t", l, kind, other, date, is)
					}
				}
			}
		}
	}
}

func TestTheLeaguesButtonIDsKeepTheirForm(t *testing.T) {
	for id, want := range map[string]press{
		"league:enter":                   {Action: enterScore},
		"league:correct:2025-09-29":      {Action: correctScore, Date: leagueMonday},
		"league:withdraw:2025-09-29":     {Action: withdrawScore, Date: leagueMonday},
		"league:tell:2025-09-29":         {Action: tellChannel, Date: leagueMonday},
		"league:yesterday:2025-09-29:42": {Action: moveToYesterday, Date: leagueMonday, Source: "42"},
		"league:late:2025-09-29:12":      {Action: enterYesterday, Date: leagueMonday, Moves: 12},
		"league:page:month:2":            {Action: turnPage, Period: league.Month, Page: 2},
		"league:forget":                  {Action: forgetPlayer},
		"league:remove:71":               {Action: removePlayer, Player: "71"},
	} {
		if got, ok := parsePress(id); !ok || got != want {
			t.Errorf("%s is read as %+v, %t", id, got, ok)
		}
	}
	for _, id := range []string{"", "enter", "league:", "league:enter:1", "league:correct:soon", "league:late:2025-09-29:x", "league:page:year:1", "league:remove:"} {
		if got, ok := parsePress(id); ok {
			t.Errorf("%q is read as %+v", id, got)
		}
	}
}
