package league

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"former/internal/dates"
	"former/internal/discord"
	"former/internal/league"
	"former/internal/message"
	"former/internal/wording"
	"former/puzzle"
)

var tableWords = wording.Load[struct {
	Title, Week, Page wording.Phrase

	OfYear     wording.Phrase `yaml:"of_year"`
	AllTime    string         `yaml:"all_time"`
	NotYou     wording.Phrase `yaml:"not_you"`
	NobodyThen string         `yaml:"nobody_then"`
	Handicap   struct {
		Title, Missing wording.Phrase
		Legend, Nobody string
	}

	Net struct {
		Title  wording.Phrase
		Legend string
	}
	Periods            map[league.Period]string
	Rankings           map[ranking]string
	Nobody             wording.Phrase
	Previous, Next, Me string
}]("league-table")

// rowsOfPage is what a phone shows without scrolling. So many rows fit in a message with any names.
const rowsOfPage = 15

// A ranking is what a table is sorted by. These strings are also the values of the option "by".
type ranking string

const (
	byPoints   ranking = "points"
	byNet      ranking = "net"
	byHandicap ranking = "handicap"
)

var rankings = []ranking{byPoints, byNet, byHandicap}

func (r *request) table(ctx context.Context) (m message.Draft, err error) {
	period, _ := r.Option("period")
	by, _ := r.Option("by")
	date := cmp.Or(r.press.Date, r.Today)
	if option, dated := r.Option("date"); dated {
		if date, err = r.ParseDate(option.Text); err != nil {
			return m, err
		}
	}
	r.seeAsker(ctx)
	table, err := r.scores.Table(ctx, r.Server, cmp.Or(league.Period(period.Text), r.press.Period, league.Week), date)
	if err != nil {
		return m, err
	}
	view := tableView{Table: table, by: cmp.Or(ranking(by.Text), r.press.By, byPoints), language: r.Language(), today: r.Today, command: r.Client.Mention("former-help")}
	return view.page(r.press.Page, r.User, r.Name), nil
}

// A tableView is a table as it is asked for.
type tableView struct {
	league.Table
	by       ranking
	language wording.Language
	today    puzzle.Date
	command  string // the mention of /former-help
}

// page is one page of the standings, counted from 0. The asker's own row is added
// if it is on another page. A page number out of range gives the nearest page.
func (v tableView) page(page int, asker, askerName string) message.Draft {
	w := tableWords.In(v.language)
	title, missing, legend := w.Title, w.NotYou, ""
	switch v.by {
	case byNet:
		v.Table, title, legend = v.ByNet(), w.Net.Title, w.Net.Legend
	case byHandicap:
		v.Table, title, missing, legend = v.ByHandicap(), w.Handicap.Title, w.Handicap.Missing, w.Handicap.Legend
	}
	m := message.Text(title.With(v.periodName(v.Date)))
	if len(v.Rows) == 0 {
		return v.empty(m)
	}
	pages := slices.Collect(slices.Chunk(v.Rows, rowsOfPage))
	page = min(max(page, 0), len(pages)-1)
	own := slices.IndexFunc(v.Rows, func(row league.Row) bool { return row.Player == asker })

	if own >= 0 && own/rowsOfPage < page {
		m.Add(v.row(v.Rows[own], asker), "…")
	}
	for _, row := range pages[page] {
		m.Add(v.row(row, asker))
	}
	switch {
	case own < 0:
		m.Add(message.Small(missing.With(message.Player(asker, askerName))))
	case own/rowsOfPage > page:
		m.Add("…", v.row(v.Rows[own], asker))
	}
	if legend != "" {
		m.Add(message.Small(legend))
	}

	if len(pages) > 1 {
		m.Add(message.Small(w.Page.With(page+1, len(pages))))
		m.Buttons = []discord.Button{v.button(w.Previous, v.Date, page-1, page > 0), v.button(w.Next, v.Date, page+1, page+1 < len(pages))}
	}
	m.Buttons = append(m.Buttons, v.otherTables()...)
	return m
}

// empty adds to a title why the table has no rows.
func (v tableView) empty(m message.Draft) message.Draft {
	switch w := tableWords.In(v.language); {
	case v.by == byHandicap:
		m.Add(w.Handicap.Nobody)
	case v.Period.Start(v.Date) != v.Period.Start(v.today):
		m.Add(w.NobodyThen)
	default:
		m.Add(w.Nobody.With(v.command))
		m.Buttons = []discord.Button{message.MyScoreButton(v.language, v.today)}
	}
	m.Buttons = append(m.Buttons, v.otherTables()...)
	return m
}

// otherTables returns a row of buttons with the periods before and after, a row with the other kinds of period, and a row
// with the other rankings and the asker's own page. A period from before the game, or a period that has not begun, is disabled.
func (v tableView) otherTables() (buttons []discord.Button) {
	w := tableWords.In(v.language)
	var neighbours, periods, others []discord.Button
	if v.Period != league.AllTime {
		before, after := v.Period.Start(v.Date)-1, v.Period.End(v.Date)+1
		neighbours = []discord.Button{
			v.button("◀ "+wording.Capital(v.periodName(before)), before, 0, dates.HasBoard(before)),
			v.button(wording.Capital(v.periodName(after))+" ▶", after, 0, after <= v.today),
		}
	}
	for _, period := range league.Periods {
		if period != v.Period {
			periods = append(periods, press{Action: turnPage, Period: period, Date: v.Date, By: v.by}.button(w.Periods[period]))
		}
	}
	for _, by := range rankings {
		if by != v.by {
			others = append(others, press{Action: turnPage, Period: v.Period, Date: v.Date, By: by}.button(w.Rankings[by]))
		}
	}
	for _, row := range [][]discord.Button{neighbours, periods, append(others, press{Action: showOwnPage}.button(w.Me))} {
		if len(row) > 0 {
			row[0].NewRow = true
		}
		buttons = append(buttons, row...)
	}
	return buttons
}

func (v tableView) button(label string, date puzzle.Date, page int, enabled bool) discord.Button {
	b := press{Action: turnPage, Period: v.Period, Page: page, Date: date, By: v.by}.button(label)
	b.Disabled = !enabled
	return b
}

// periodName names the period that holds date. A week's year is given only if it is not this year.
func (v tableView) periodName(date puzzle.Date) string {
	w, day := tableWords.In(v.language), date.Midnight()
	switch v.Period {
	case league.AllTime:
		return w.AllTime
	case league.Year:
		return fmt.Sprint(day.Year())
	case league.Month:
		return fmt.Sprint(wording.Month(v.language, day.Month()), " ", day.Year())
	}
	year, week := day.ISOWeek()
	if thisYear, _ := v.today.Midnight().ISOWeek(); year != thisYear {
		return w.OfYear.With(week, year)
	}
	return w.Week.With(week)
}

// row words a row, and marks the asker's own.
func (v tableView) row(row league.Row, asker string) string {
	line := message.PointsRow(v.language, row)
	switch v.by {
	case byNet:
		line = message.NetRow(v.language, row)
	case byHandicap:
		line = message.HandicapRow(v.language, row)
	}
	if row.Player == asker {
		line += " ←"
	}
	return line
}
