package message

import (
	"fmt"
	"slices"
	"strings"

	"former/internal/league"
	"former/internal/wording"
	"former/puzzle"
)

var tableWords = wording.Load[struct {
	Week, Month, Winner, Winners, Page wording.Phrase

	AllTime  string         `yaml:"all_time"`
	LastWeek wording.Phrase `yaml:"last_week"`
	NotYou   wording.Phrase `yaml:"not_you"`
	Points   counted

	Legend, Streak, Nobody, Previous, Next string
}]("league-table")

// rowsOfPage is what a phone shows without scrolling.
const rowsOfPage = 15

// Table is one page of the standings, counted from 0, with the asker's own row
// wherever it stands. A page that is not there gives the nearest.
func (l Language) Table(t league.Table, page int, asker string) Draft {
	w := in(l, tableWords)
	m := text(l.tableTitle(t))
	if len(t.Rows) == 0 {
		m.add(w.Nobody)
		m.buttons = []Button{l.myScore()}
		return m
	}
	pages := slices.Collect(slices.Chunk(t.Rows, rowsOfPage))
	page = min(max(page, 0), len(pages)-1)
	own := slices.IndexFunc(t.Rows, func(row league.Row) bool { return row.Player == asker })

	if own >= 0 && own/rowsOfPage < page {
		m.add(tableRow(t.Rows[own], asker), "…")
	}
	for _, row := range pages[page] {
		m.add(tableRow(row, asker))
	}
	switch {
	case own < 0:
		m.add(small(w.NotYou.With(mention(asker))))
	case own/rowsOfPage > page:
		m.add("…", tableRow(t.Rows[own], asker))
	}
	m.add(l.tableLegend(t.Rows))

	if len(pages) > 1 {
		m.add(small(w.Page.With(page+1, len(pages))))
		turn := func(label string, to int) Button {
			b := LeaguePress{Action: TurnPage, Period: t.Period, Page: to}.button(label)
			b.Disabled = to < 0 || to == len(pages)
			return b
		}
		m.buttons = []Button{turn(w.Previous, page-1), turn(w.Next, page+1)}
	}
	return m
}

func (l Language) tableTitle(t league.Table) string {
	w, day := in(l, tableWords), t.Date.Midnight()
	switch {
	case t.Period == league.Week:
		_, week := day.ISOWeek()
		return w.Week.With(week)
	case t.Period == league.AllTime:
		return w.AllTime
	case l == Norwegian:
		return w.Month.With(puzzle.NorwegianMonth(day.Month()), day.Year())
	}
	return w.Month.With(day.Month(), day.Year())
}

// tableRow uses no code block, where a mention would not show as a name. Its
// rank is bold, or Discord would take it for a list's and renumber a tie.
func tableRow(row league.Row, asker string) string {
	parts := []string{fmt.Sprintf("**%d.** %s **%d** · 📅%d", row.Rank, mention(row.Player), row.Points, row.Played)}
	for _, figure := range []struct {
		symbol string
		count  int
	}{{"🎯", row.AtPar}, {"🔥", row.Streak}, {helpMark, row.Helped}} {
		if figure.count > 0 {
			parts = append(parts, fmt.Sprint(figure.symbol, figure.count))
		}
	}
	if row.Player == asker {
		parts = append(parts, "←")
	}
	return strings.Join(parts, " ")
}

func (l Language) tableLegend(rows []league.Row) string {
	w := in(l, tableWords)
	legend := w.Legend
	if slices.ContainsFunc(rows, func(row league.Row) bool { return row.Streak > 0 }) {
		legend += " · " + w.Streak
	}
	if slices.ContainsFunc(rows, func(row league.Row) bool { return row.Helped > 0 }) {
		legend += " · " + in(l, resultWords).Helped
	}
	return small(legend)
}

// WeeklyTable is a finished week's table, which must have a row, and its winner.
func (l Language) WeeklyTable(t league.Table) Draft {
	w := in(l, tableWords)
	var winners []string
	for _, row := range t.Rows {
		if row.Rank == 1 {
			winners = append(winners, row.Player)
		}
	}
	won := w.Winner
	if len(winners) > 1 {
		won = w.Winners
	}
	named := mentions(winners[:min(len(winners), rowsOfPage)])
	return longest(min(len(t.Rows), 2*rowsOfPage), func(n int) Draft {
		m := text(l.weeklyTitle(t.Date), won.With(l.andMore(named, len(winners)), w.Points.of(t.Rows[0].Points)))
		for _, row := range t.Rows[:n] {
			m.add(tableRow(row, ""))
		}
		if n < len(t.Rows) {
			m.add("… " + l.andMore(nil, len(t.Rows)-n))
		}
		m.add(l.tableLegend(t.Rows[:n]))
		return m
	})
}

func (l Language) weeklyTitle(date puzzle.Date) string {
	year, week := date.Midnight().ISOWeek()
	return in(l, tableWords).LastWeek.With(week, year)
}
