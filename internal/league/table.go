package league

import (
	"cmp"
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
	Player, Name string // Name is "" until it is known
	Rank         int    // players with equal figures share a rank: 1, 1, 3
	Totals

	Handicap Handicap // at the end of the period
}

// Totals sum up a player's scores.
type Totals struct {
	Points int
	Net    int
	Played int
	AtPar  int
	Helped int
}

// Table returns the standings of the period that holds date. The period's later
// dates count too, since a clock may be behind.
func (h History) Table(period Period, date puzzle.Date) Table {
	start, end, j := period.Start(date), period.End(date), h.judge()
	var rows []Row
	for tries := range h.byPlayer {
		scores := j.scores(tries)
		if within := between(scores, start, end); len(within) > 0 {
			h.rules().apply(scores)
			player := within[0].Player
			rows = append(rows, Row{Player: player, Name: h.Names[player], Totals: total(within), Handicap: handicapOf(scores, end)})
		}
	}
	rank(rows, func(row Row) int { return -row.Points })
	return Table{Period: period, Date: date, Rows: rows}
}

// rank sorts rows by a figure, lowest first, and gives equal figures one rank.
func rank(rows []Row, figure func(Row) int) {
	slices.SortFunc(rows, func(a, b Row) int { return cmp.Or(cmp.Compare(figure(a), figure(b)), CompareIDs(a.Player, b.Player)) })
	for i := range rows {
		rows[i].Rank = i + 1
		if i > 0 && figure(rows[i]) == figure(rows[i-1]) {
			rows[i].Rank = rows[i-1].Rank
		}
	}
}

func total(scores []Score) Totals {
	t := Totals{Played: len(scores)}
	for _, score := range scores {
		t.Points += score.Points()
		t.Net += score.Net
		if score.Over == 0 {
			t.AtPar++
		}
		if score.Helped {
			t.Helped++
		}
	}
	return t
}
