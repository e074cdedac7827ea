package message

import (
	"fmt"
	"strings"

	"former/internal/discord"
	"former/internal/league"
	"former/internal/wording"
	"former/puzzle"
)

// leagueWords are the phrases that the league's scheduled messages share with the league's replies.
var leagueWords = wording.Load[struct {
	MyScore                string         `yaml:"my_score"`
	BestFound              wording.Phrase `yaml:"best_found"`
	Net                    wording.Phrase
	RowNet                 wording.Phrase `yaml:"row_net"`
	Par, More              wording.Phrase
	Table, Helped, Decimal string
	RowPoints              wording.Counted `yaml:"row_points"`
	Points, Days           wording.Counted
}]("league")

// MyScoreButton asks a player for a date's score. Package bot/league reads the id.
func MyScoreButton(l wording.Language, date puzzle.Date) discord.Button {
	return discord.Button{Label: leagueWords.In(l).MyScore, ID: "league:enter:" + date.String()}
}

// TableButton opens the table of the week that holds a date or, if date is zero, of the
// week in which the button is pressed. Package bot/league reads the id.
func TableButton(l wording.Language, date puzzle.Date) discord.Button {
	b := discord.Button{Label: leagueWords.In(l).Table, ID: "league:page:week:0"}
	if date != 0 {
		b.ID += ":" + date.String() + ":points"
	}
	return b
}

// HelpMark follows the name of a player who had help from the bot.
const HelpMark = "💡"

// HelpLegend explains HelpMark.
func HelpLegend(l wording.Language) string { return Small(HelpMark + " " + leagueWords.In(l).Helped) }

// ShortPar gives a date's par in a few words, or the best length found if the length is unproven.
func ShortPar(l wording.Language, par league.Par) string {
	w := leagueWords.In(l)
	if par.Proven() {
		return w.Par.With(par.Moves)
	}
	return w.BestFound.With(par.Moves)
}

func Points(l wording.Language, n int) string { return leagueWords.In(l).Points.Of(n) }

// PointsRow words a row of a table that is ranked by points.
func PointsRow(l wording.Language, row league.Row) string {
	w := leagueWords.In(l)
	return tableRow(l, row, w.RowPoints.Of(row.Points)) + " · " + w.Net.With(row.Net)
}

// NetRow words a row of a table that is ranked by net points.
func NetRow(l wording.Language, row league.Row) string {
	return tableRow(l, row, leagueWords.In(l).RowNet.With(row.Net))
}

// HandicapRow words a row of a table that is ranked by handicap.
func HandicapRow(l wording.Language, row league.Row) string {
	return tableRow(l, row, Bold(OneDecimal(l, row.Handicap.Moves()))) + " · " + leagueWords.In(l).Net.With(row.Net)
}

// tableRow gives the rank in bold, since Discord would otherwise read the rows as a numbered list and renumber a tie.
func tableRow(l wording.Language, row league.Row, figure string) string {
	return fmt.Sprintf("**%d.** %s %s · %s", row.Rank, Player(row.Player, row.Name), figure, leagueWords.In(l).Days.Of(row.Played))
}

func OneDecimal(l wording.Language, number float64) string {
	return strings.Replace(fmt.Sprintf("%.1f", number), ".", leagueWords.In(l).Decimal, 1)
}

// AndMore ends a list that leaves n items out.
func AndMore(l wording.Language, n int) string { return leagueWords.In(l).More.With(n) }

// Few is how many items a list in a sentence usually has.
const Few = 5

// FirstFew lists at most few items, and counts the rest.
func FirstFew(l wording.Language, items []string, few int) string {
	if len(items) <= few {
		return strings.Join(items, ", ")
	}
	return strings.Join(items[:few], ", ") + " " + AndMore(l, len(items)-few)
}

// Players is [FirstFew] for the names in a table's rows.
func Players(l wording.Language, rows []league.Row, few int) string {
	names := make([]string, len(rows))
	for i, row := range rows {
		names[i] = Player(row.Player, row.Name)
	}
	return FirstFew(l, names, few)
}
