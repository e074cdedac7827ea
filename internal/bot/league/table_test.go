package league

import (
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"former/internal/league"
	"former/internal/message"
	"former/internal/wording"
	"former/puzzle"
)

var leagueMonday = puzzle.NewDate(2025, time.September, 29)

func TestEveryTableFitsWithTheLongestNames(t *testing.T) {
	table := league.Table{Period: league.Month, Date: leagueMonday - 1}
	for i := range 2000 {
		table.Rows = append(table.Rows, league.Row{
			Player: strings.Repeat("1", i+1), Name: "א" + strings.Repeat("*", league.LongestName), Rank: 1000, Totals: league.Totals{Points: 36500, Net: 40000, Played: 3650},
			Handicap: league.Handicap{Tenths: 400, Known: true},
		})
	}
	for _, l := range wording.Languages {
		for _, by := range rankings {
			for _, asker := range []string{"1", "2"} {
				withinLimits(t, tableView{table, by, l, leagueMonday, ""}.page(100, asker, table.Rows[0].Name))
			}
		}
	}
}

func TestEveryPageHasTheAskerOnce(t *testing.T) {
	table := league.Table{Period: league.Week, Date: leagueMonday - 1}
	for i := range 500 {
		table.Rows = append(table.Rows, league.Row{Player: fmt.Sprintf("1%019d", i), Rank: i + 1})
	}
	asker := table.Rows[250].Player
	for _, l := range wording.Languages {
		for _, page := range []int{-1, 10, 99} {
			if text := withinLimits(t, tableView{table, byPoints, l, leagueMonday, ""}.page(page, asker, "")); strings.Count(text, asker) != 1 {
				t.Errorf("page %d should have the asker once:\n%s", page, text)
			}
		}
	}
}

// withinLimits returns a draft's text, which must fit in a message.
func withinLimits(t *testing.T, m message.Draft) string {
	t.Helper()
	text := m.String()
	if length := len(utf16.Encode([]rune(text))); length > 2000 || strings.Contains(text, "%!") {
		t.Errorf("%d characters:\n%s", length, text)
	}
	return text
}
