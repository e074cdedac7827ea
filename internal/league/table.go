package league

import (
	"cmp"
	"iter"
	"slices"

	"former/puzzle"
)

// A Table ranks those who played in a period.
type Table struct {
	Period Period
	Date   puzzle.Date // a date in the period
	Rows   []Row       // best first
}

// A Row is one player's line in a table.
type Row struct {
	Player string
	Rank   int // players with equal points share a rank: 1, 1, 3
	Totals
	Streak int // the current streak, however long ago it began
}

// Totals sum up a player's scores.
type Totals struct {
	Points int
	Played int
	AtPar  int
	Helped int
}

// Table returns the standings of the period that holds today. The period's later
// dates count too, since a clock may be behind.
func (h History) Table(period Period, today puzzle.Date) Table {
	table, _ := h.TableOf(h.byPlayer, period, today)
	return table
}

// TableOf is [History.Table] and [History.Unsolved] for tries that are too many
// to hold in h, and come one player at a time.
func (h History) TableOf(byPlayer iter.Seq[[]Try], period Period, today puzzle.Date) (_ Table, unsolved []puzzle.Date) {
	start, end, j := period.Start(today), period.end(today), newJudge(h.Pars)
	var rows []Row
	for tries := range byPlayer {
		scores := j.scores(tries)
		if within := between(scores, start, end); len(within) > 0 {
			rows = append(rows, Row{Player: within[0].Player, Totals: total(within), Streak: streakOf(scores, h.Posted, today).Current})
		}
	}
	slices.SortFunc(rows, func(a, b Row) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), compareIDs(a.Player, b.Player))
	})
	for i := range rows {
		rows[i].Rank = i + 1
		if i > 0 && rows[i].Points == rows[i-1].Points {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return Table{Period: period, Date: today, Rows: rows}, j.unsolvedDates()
}

func total(scores []Score) Totals {
	t := Totals{Played: len(scores)}
	for _, score := range scores {
		t.Points += score.Points()
		if score.Over == 0 {
			t.AtPar++
		}
		if score.Helped {
			t.Helped++
		}
	}
	return t
}
