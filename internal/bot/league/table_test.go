package league

import (
	"strings"
	"testing"

	"former/internal/league"
	"former/internal/wording"
)

func TestEveryTableFitsWithTheLongestNames(t *testing.T) {
	table := league.Table{Period: league.Month, Date: leagueMonday - 1}
	for i := range 2000 {
		table.Rows = append(table.Rows, league.Row{
			Player: strings.Repeat("1", i+1), Name: "א" + strings.Repeat("*", league.LongestName), Rank: 1000, Totals: league.Totals{Points: 36500, Played: 3650},
			Handicap: league.Handicap{Tenths: 400, Known: true}, HandicapBefore: league.Handicap{Tenths: 500, Known: true},
		})
	}
	for _, l := range wording.Languages {
		for _, by := range []ranking{byPoints, byHandicap} {
			for _, asker := range []string{"1", "2"} {
				withinLimits(t, tableView{table, by, l, leagueMonday}.page(100, asker, table.Rows[0].Name))
			}
		}
	}
	for i := range table.Rows {
		table.Rows[i].Rank = 1
	}
	for _, l := range wording.Languages {
		if m := withinLimits(t, WeeklyTable(l, table)); !strings.Contains(m.Text, "**1.** ") {
			t.Errorf("the week's table has no row:\n%s", m.Text)
		}
	}
}

func TestTheWeeksTableNamesItsWinnerAndMostImproved(t *testing.T) {
	handicap := func(tenths int) league.Handicap { return league.Handicap{Tenths: tenths, Known: true} }
	table := league.Table{Period: league.Week, Date: leagueMonday - 1, Rows: []league.Row{
		{Player: "1", Name: "Åse", Rank: 1, Totals: league.Totals{Points: 29, Played: 3}, Handicap: handicap(3), HandicapBefore: handicap(4)},
		{Player: "2", Name: "@Bo", Rank: 2, Totals: league.Totals{Points: 1, Played: 1}, Handicap: handicap(25), HandicapBefore: handicap(31)},
	}}
	for l, want := range map[wording.Language]string{
		wording.English:   "🏆 Åse won, with 29 points.\n📈 Most improved handicap: \\@Bo (3.1 → 2.5)\n**1.** Åse **29** points · 3 days\n**2.** \\@Bo **1** point · 1 day",
		wording.Norwegian: "🏆 Åse vant, med 29 poeng.\n📈 Størst framgang i handikap: \\@Bo (3,1 → 2,5)\n**1.** Åse **29** poeng · 3 dager\n**2.** \\@Bo **1** poeng · 1 dag",
	} {
		if got := strings.Join(WeeklyTable(l, table).Lines[1:], "\n"); got != want {
			t.Errorf("the table is\n%s\nwant\n%s", got, want)
		}
	}
	table.Rows = []league.Row{{Player: "1", Rank: 1, Totals: league.Totals{Played: 1}}}
	if got := WeeklyTable(wording.English, table).String(); strings.ContainsAny(got, "🏆📈") {
		t.Errorf("a week with no points and no handicap has\n%s", got)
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
