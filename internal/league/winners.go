package league

import (
	"iter"
	"slices"

	"former/puzzle"
)

// Winners are the rows that have the most points in a period, and those that have the most net points.
type Winners struct {
	Period      Period
	Date        puzzle.Date // a date in the period
	Points, Net []Row       // empty if nobody has any
}

func (t Table) Winners() Winners {
	return Winners{
		Period: t.Period, Date: t.Date,
		Points: slices.DeleteFunc(slices.Clone(t.Rows), func(row Row) bool { return row.Rank > 1 || row.Points == 0 }),
		Net:    slices.DeleteFunc(t.ByNet().Rows, func(row Row) bool { return row.Rank > 1 || row.Net == 0 }),
	}
}

// Wins count the periods that a player has won, alone or with others.
type Wins struct{ Weeks, Months, Years int }

// Wins returns a player's wins by points and by net points, in the periods that ended before today.
func (h History) Wins(player string, today puzzle.Date) (points, net Wins) {
	type span struct {
		period Period
		end    puzzle.Date
	}
	best, own, j := map[span]Totals{}, map[span]Totals{}, h.judge()
	for tries := range h.byPlayer {
		scores := j.scores(tries)
		h.rules().apply(scores)
		for _, period := range []Period{Week, Month, Year} {
			for end, within := range period.split(scores) {
				s, sum := span{period, end}, total(within)
				best[s] = Totals{Points: max(best[s].Points, sum.Points), Net: max(best[s].Net, sum.Net)}
				if tries[0].Player == player && end < today {
					own[s] = sum
				}
			}
		}
	}
	for s, sum := range own {
		if sum.Points > 0 && sum.Points == best[s].Points {
			points.add(s.period)
		}
		if sum.Net > 0 && sum.Net == best[s].Net {
			net.add(s.period)
		}
	}
	return points, net
}

func (w *Wins) add(period Period) {
	switch period {
	case Week:
		w.Weeks++
	case Month:
		w.Months++
	default:
		w.Years++
	}
}

// split yields the last date of each period that has scores, with the period's scores. The scores must be oldest first.
func (p Period) split(scores []Score) iter.Seq2[puzzle.Date, []Score] {
	return func(yield func(puzzle.Date, []Score) bool) {
		for len(scores) > 0 {
			end, n := p.End(scores[0].Date), 1
			for n < len(scores) && scores[n].Date <= end {
				n++
			}
			if !yield(end, scores[:n]) {
				return
			}
			scores = scores[n:]
		}
	}
}
