package league

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"former/internal/daily/delivery"
	"former/internal/discord/api"
	"former/internal/discord/message"
	"former/internal/league"
	"former/internal/wording"
)

var tableWords = wording.Load[struct {
	Week, Month, Winner, Winners, Page wording.Phrase

	AllTime string         `yaml:"all_time"`
	NotYou  wording.Phrase `yaml:"not_you"`
	Points  wording.Counted

	Legend, Streak, Nobody, Previous, Next string
}]("league-table")

// rowsOfPage is what a phone shows without scrolling.
const rowsOfPage = 15

func (r *request) table(ctx context.Context) (message.Draft, error) {
	period, _ := r.Option("period")
	table, err := r.scores.Table(ctx, r.Server, cmp.Or(league.Period(period.Text), r.press.Period, league.Week), r.Today)
	return tablePage(r.Language(), table, r.press.Page, r.User), err
}

// tablePage is one page of the standings, counted from 0. The asker's own row is
// added if it is on another page. A page number out of range gives the nearest page.
func tablePage(l wording.Language, t league.Table, page int, asker string) message.Draft {
	w := tableWords.In(l)
	m := message.Text(tableTitle(l, t))
	if len(t.Rows) == 0 {
		m.Add(w.Nobody)
		m.Buttons = []api.Button{myScoreButton(l)}
		return m
	}
	pages := slices.Collect(slices.Chunk(t.Rows, rowsOfPage))
	page = min(max(page, 0), len(pages)-1)
	own := slices.IndexFunc(t.Rows, func(row league.Row) bool { return row.Player == asker })

	if own >= 0 && own/rowsOfPage < page {
		m.Add(tableRow(t.Rows[own], asker), "…")
	}
	for _, row := range pages[page] {
		m.Add(tableRow(row, asker))
	}
	switch {
	case own < 0:
		m.Add(message.Small(w.NotYou.With(mention(asker))))
	case own/rowsOfPage > page:
		m.Add("…", tableRow(t.Rows[own], asker))
	}
	m.Add(tableLegend(l, t.Rows))

	if len(pages) > 1 {
		m.Add(message.Small(w.Page.With(page+1, len(pages))))
		turn := func(label string, to int) api.Button {
			b := press{Action: turnPage, Period: t.Period, Page: to}.button(label)
			b.Disabled = to < 0 || to == len(pages)
			return b
		}
		m.Buttons = []api.Button{turn(w.Previous, page-1), turn(w.Next, page+1)}
	}
	return m
}

func tableTitle(l wording.Language, t league.Table) string {
	w, day := tableWords.In(l), t.Date.Midnight()
	switch t.Period {
	case league.Week:
		_, week := day.ISOWeek()
		return w.Week.With(week)
	case league.AllTime:
		return w.AllTime
	}
	return w.Month.With(wording.Month(l, day.Month()), day.Year())
}

// tableRow uses no code block, where a mention would not show as a name. The rank is bold,
// since Discord would otherwise read the rows as a numbered list and renumber a tie.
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

func tableLegend(l wording.Language, rows []league.Row) string {
	w := tableWords.In(l)
	legend := w.Legend
	if slices.ContainsFunc(rows, func(row league.Row) bool { return row.Streak > 0 }) {
		legend += " · " + w.Streak
	}
	if slices.ContainsFunc(rows, func(row league.Row) bool { return row.Helped > 0 }) {
		legend += " · " + resultWords.In(l).Helped
	}
	return message.Small(legend)
}

// WeeklyTable words a finished week's table and its winners. The table must have at least one row.
func WeeklyTable(l wording.Language, t league.Table) message.Draft {
	w := tableWords.In(l)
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
	return longest(min(len(t.Rows), 2*rowsOfPage), func(n int) message.Draft {
		m := message.Text(message.Opening(l, delivery.Table, t.Date+1), won.With(andMore(l, named, len(winners)), w.Points.Of(t.Rows[0].Points)))
		for _, row := range t.Rows[:n] {
			m.Add(tableRow(row, ""))
		}
		if n < len(t.Rows) {
			m.Add("… " + andMore(l, nil, len(t.Rows)-n))
		}
		m.Add(tableLegend(l, t.Rows[:n]))
		return m
	})
}
