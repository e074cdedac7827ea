package league

import (
	"testing"

	"former/internal/league"
)

func TestTheLeaguesButtonIDsKeepTheirForm(t *testing.T) {
	for id, want := range map[string]press{
		"league:enter":                   {Action: enterScore},
		"league:correct:2025-09-29":      {Action: correctScore, Date: leagueMonday},
		"league:withdraw:2025-09-29":     {Action: withdrawScore, Date: leagueMonday},
		"league:tell:2025-09-29":         {Action: tellChannel, Date: leagueMonday},
		"league:yesterday:2025-09-29:42": {Action: askForYesterday, Date: leagueMonday, Source: "42"},
		"league:late:2025-09-29:12":      {Action: enterYesterday, Date: leagueMonday, Moves: 12},
		"league:page:month:2":            {Action: turnPage, Period: league.Month, Page: 2},
		"league:forget":                  {Action: forgetPlayer},
		"league:remove:71":               {Action: removePlayer, Player: "71"},
	} {
		if got, ok := parsePress(id); !ok || got != want {
			t.Errorf("%s is read as %+v, %t", id, got, ok)
		}
	}
	for _, id := range []string{"", "enter", "league:", "league:enter:1", "league:correct:soon", "league:late:2025-09-29:x", "league:page:decade:1", "league:remove:"} {
		if got, ok := parsePress(id); ok {
			t.Errorf("%q is read as %+v", id, got)
		}
	}
}

func TestTheIDsOfFormsGamesAndPastTablesKeepTheirForm(t *testing.T) {
	for id, want := range map[string]press{
		"league:enter:2025-09-29":                {Action: enterScore, Date: leagueMonday},
		"league:count:2025-09-29:14:42:1000:71":  {Action: countGame, Date: leagueMonday, Moves: 14, Source: "42", Written: 1000, Player: "71"},
		"league:page:week:1:2025-09-29:handicap": {Action: turnPage, Period: league.Week, Page: 1, Date: leagueMonday, By: byHandicap},
	} {
		if got, ok := parsePress(id); !ok || got != want {
			t.Errorf("%s is read as %+v, %t", id, got, ok)
		}
	}
	for _, id := range []string{"league:count:2025-09-29:14", "league:page:week:1:2025-09-29:luck", "league:page:week:1:soon:points"} {
		if got, ok := parsePress(id); ok {
			t.Errorf("%q is read as %+v", id, got)
		}
	}
}
