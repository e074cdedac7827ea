package notify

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
func withinLimits(t *testing.T, d Message) discord.Content {
	t.Helper()
	m, err := d.Draw()
	length := len(utf16.Encode([]rune("<@&18446744073709551615>\n" + m.Text)))
	if err != nil || length > 2000 || len(m.Users) > 100 || strings.Contains(m.Text, "%!") {
		t.Errorf("%v, %d characters and %d pings:\n%s", err, length, len(m.Users), m.Text)
	}
	return m
}

func TestTheLeaguesMessagesFitWith500Players(t *testing.T) {
	for _, size := range []struct{ days, spread int }{{1, 1}, {1, 51}, {3, 5}, {31, 51}} {
		h, ids := crowdedLeague(500, size.days, size.spread)
		board, table := Scoreboard{Results: resultsOf(h), Live: true}, h.Table(league.Week, leagueMonday-1)
		board.Today = h.Day(leagueMonday - 1)
		tied := slices.Repeat([]league.Row{{Name: strings.Repeat("*", league.LongestName)}}, 500)
		board.Winners = []league.Winners{{Period: league.Year, Points: tied, Net: tied}, {Period: league.Month, Points: tied, Net: tied}}
		post := fullPost(board)
		post.Doubtful = true
		for _, l := range wording.Languages {
			m := withinLimits(t, revealing(l, config.RevealNextDay).Post(post))
			_, latest, found := strings.Cut(m.Text, wording.Capital(wording.Date(l, leagueMonday-1)))
			if !found || !strings.Contains(latest, ids[0]) || len(m.Users) > 0 {
				t.Errorf("the post should name yesterday's best, and ping nobody: %+v", m)
			}
			if m := withinLimits(t, speaking(l).Table(table)); !strings.Contains(m.Text, "**1.** <@"+ids[0]) || len(m.Users) > 0 {
				t.Errorf("the week's table should have the winner's row, and ping nobody: %+v", m)
			}
		}
	}
}

func TestACrowdedReminderTakesTurns(t *testing.T) {
	_, ids := crowdedLeague(500, 0, 1)
	pinged := map[string]bool{}
	for day := range puzzle.Date(10) {
		m := withinLimits(t, speaking(wording.English).Reminder(leagueMonday+day, ids))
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
		for kind, draft := range map[delivery.Kind]Message{
			delivery.Table:    speaking(l).Table(h.Table(league.Week, leagueMonday-1)),
			delivery.Reminder: speaking(l).Reminder(leagueMonday, ids),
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

func TestTheWeeksTableNamesItsWinners(t *testing.T) {
	table := league.Table{Period: league.Week, Date: leagueMonday - 1, Rows: []league.Row{
		{Player: "1", Name: "Åse", Rank: 1, Totals: league.Totals{Points: 29, Net: 30, Played: 3}},
		{Player: "2", Name: "@Bo", Rank: 2, Totals: league.Totals{Points: 1, Net: 31, Played: 1}},
	}}
	for l, want := range map[wording.Language]string{
		wording.English:   "🏆 Åse won, with 29 points.\n⚖️ \\@Bo won on net points, with 31.\n**1.** Åse **29** points · 3 days · 30 net\n**2.** \\@Bo **1** point · 1 day · 31 net",
		wording.Norwegian: "🏆 Åse vant, med 29 poeng.\n⚖️ \\@Bo vant på nettopoeng, med 31.\n**1.** Åse **29** poeng · 3 dager · 30 netto\n**2.** \\@Bo **1** poeng · 1 dag · 31 netto",
	} {
		if got := strings.Join(speaking(l).Table(table).Lines[1:], "\n"); got != want {
			t.Errorf("the table is\n%s\nwant\n%s", got, want)
		}
	}
	table.Rows = []league.Row{{Player: "1", Rank: 1, Totals: league.Totals{Played: 1}}}
	if got := speaking(wording.English).Table(table).String(); strings.ContainsAny(got, "🏆⚖") {
		t.Errorf("a week with no points has\n%s", got)
	}
}

func TestTheWeeksTableFitsWithTheLongestNames(t *testing.T) {
	table := league.Table{Period: league.Week, Date: leagueMonday - 1}
	for i := range 2000 {
		table.Rows = append(table.Rows, league.Row{
			Player: strings.Repeat("1", i+1), Name: "א" + strings.Repeat("*", league.LongestName), Rank: 1, Totals: league.Totals{Points: 36500, Net: 40000, Played: 3650},
			Handicap: league.Handicap{Tenths: 400, Known: true},
		})
	}
	for _, l := range wording.Languages {
		if m := withinLimits(t, speaking(l).Table(table)); !strings.Contains(m.Text, "**1.** ") {
			t.Errorf("the week's table has no row:\n%s", m.Text)
		}
	}
}
