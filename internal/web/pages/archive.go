package pages

import (
	"context"
	"fmt"
	"slices"
	"time"

	"former/internal/coach"
	"former/internal/link"
	"former/internal/wording"
	"former/puzzle"
)

const monthFormat = "2006-01"

// An archivePage is a month of dates, and the form.
type archivePage struct {
	frame
	form
	Latest      anchor
	LatestBoard *drawing
	Drills      []drillLength
	Progress    string

	Month          string
	Previous, Next string // "" beyond the offered dates
	Weeks          [][]day
	Years          []year
}

// Difficulties names each difficulty, for the calendar's legend.
func (p archivePage) Difficulties() map[puzzle.Difficulty]string {
	names := map[puzzle.Difficulty]string{}
	for d := puzzle.Easy; d <= puzzle.Hard; d++ {
		names[d] = wording.Difficulty(p.Language, d)
	}
	return names
}

// A day is a square of the calendar. The zero day lies outside the month.
type day struct {
	Number     int
	Date       puzzle.Date
	Link, Name string // "" if the date is not offered
	Par        string
	Difficulty puzzle.Difficulty
}

type year struct {
	Number int
	Months [12]anchor // a month with no offered date has no link
}

// A month is held as its first day, at midnight in UTC.
type month struct{ time.Time }

func monthOf(date puzzle.Date) month {
	year, number, _ := date.Midnight().Date()
	return month{time.Date(year, number, 1, 0, 0, 0, 0, time.UTC)}
}

func (m month) add(months int) month { return month{m.AddDate(0, months, 0)} }

func (m month) first() puzzle.Date { return puzzle.NewDate(m.Date()) }

func (m month) last() puzzle.Date { return m.add(1).first() - 1 }

func (m month) page() string { return link.With("/", "month", m.Format(monthFormat)) }

// monthLink returns "" for a month with no offered date.
func (v *visit) monthLink(m month) string {
	if m.first() > v.latest() || !v.offered(min(m.last(), v.latest())) {
		return ""
	}
	return v.link(m.page())
}

func (v *visit) archive() error {
	m := monthOf(v.latest())
	if v.query.Has("month") {
		first, err := time.Parse(monthFormat, v.query.Get("month"))
		if err != nil {
			return errAddress
		}
		m = month{first}
	}
	if v.monthLink(m) == "" {
		return errNoDate
	}
	name := fmt.Sprintf("%s %d", wording.Capital(wording.Month(v.language, m.Month())), m.Year())
	latest := v.known(puzzle.Puzzle{Date: v.latest()})
	page := archivePage{
		frame: v.frame(name, m.page()), form: v.form(), Month: name,
		Latest:   anchor{wording.Date(v.language, latest.Date), v.link(game{puzzle: latest}.page())},
		Previous: v.monthLink(m.add(-1)), Next: v.monthLink(m.add(1)), Years: v.years(), LatestBoard: v.draw(latest.Board),
		Drills: v.drillLinks(), Progress: v.link(progressPage),
	}

	page.Summary.Archive = &archiveSummary{
		Latest: latest.Date.String(), UntilMidnight: time.Until((v.today + 1).Midnight()).Milliseconds(),
	}

	offered := v.puzzlesOf(m)
	if missing := v.unrated(offered); len(missing) > 0 {
		v.await(m.page(), v.Patience, func(ctx context.Context) { v.rate(ctx, missing) })
		if offered = v.puzzlesOf(m); len(v.unrated(offered)) > 0 {
			page.Pending = v.link(m.page())
		}
	}
	page.Weeks = v.weeks(m, offered)
	return v.render(statusOK, "archive.html", page)
}

// puzzlesOf returns what is known of a month's offered dates.
func (v *visit) puzzlesOf(m month) (all []puzzle.Puzzle) {
	for date := m.first(); date <= m.last(); date++ {
		if v.offered(date) {
			all = append(all, v.known(puzzle.Puzzle{Date: date}))
		}
	}
	return all
}

func (v *visit) unrated(all []puzzle.Puzzle) (missing []puzzle.Date) {
	for _, p := range all {
		if !p.Solved() || p.Optimal() && v.site.calendar.Improvable(p) {
			missing = append(missing, p.Date)
		}
	}
	return missing
}

// rate solves the missing dates and counts their openings. Every date is solved first, since
// solving is several times quicker than counting. Unfinished work is left to the next visit.
func (v *visit) rate(ctx context.Context, missing []puzzle.Date) {
	for _, find := range []func(context.Context, coach.Asker, puzzle.Date) (puzzle.Puzzle, error){v.site.calendar.Solved, v.site.calendar.Rated} {
		for _, date := range missing {
			if _, err := find(ctx, v.Asker, date); err != nil {
				return
			}
		}
	}
}

func (v *visit) weeks(m month, offered []puzzle.Puzzle) [][]day {
	blanks := (int(m.Weekday()) + 6) % 7 // weeks start on Monday
	length := int(m.last()-m.first()) + 1
	days := make([]day, (blanks+length+6)/7*7)
	for i := range length {
		days[blanks+i].Number = i + 1
	}
	w := v.words.Archive
	for _, p := range offered {
		d := &days[blanks+int(p.Date-m.first())]
		d.Link, d.Name, d.Par, d.Difficulty = v.link(game{puzzle: p}.page()), wording.Date(v.language, p.Date), parOf(p), p.Openings.Difficulty()
		d.Date = p.Date
		if d.Par != "" {
			d.Name = w.Solved.With(d.Name, d.Par)
		}
		if d.Difficulty != puzzle.Unrated {
			d.Name = w.Rated.With(d.Name, wording.Difficulty(v.language, d.Difficulty), p.Openings.Best, p.Openings.All)
		}
	}
	return slices.Collect(slices.Chunk(days, 7))
}

// years lists the months of each year that has an offered date, the latest first.
func (v *visit) years() (years []year) {
	for m := monthOf(v.latest()); v.monthLink(m) != ""; m = m.add(-1) {
		if len(years) == 0 || m.Month() == time.December {
			y := year{Number: m.Year()}
			for i, name := range v.words.Archive.Months {
				y.Months[i].Text = name
			}
			years = append(years, y)
		}
		years[len(years)-1].Months[m.Month()-1].Link = v.monthLink(m)
	}
	return years
}
