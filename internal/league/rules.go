package league

import (
	"cmp"
	"slices"
	"time"

	"former/internal/timetable"
	"former/puzzle"
)

// Rules are what a server's managers have chosen. The zero Rules stand for [DefaultRules].
type Rules struct {
	Days     timetable.Days // that give points
	Best     int            // only a player's best so many days of each ISO week give points
	Helped   bool           // whether a score with help gives points
	Reminder timetable.Time
}

// DaysInWeek is the greatest value of [Rules.Best], at which every day gives points.
const DaysInWeek = 7

var DefaultRules = Rules{Days: timetable.EveryDay, Best: DaysInWeek, Helped: true, Reminder: 20 * 60}

// Competition changes rules to those of a competition: the best five days of a week count, and a score with help gives no points.
func (r *Rules) Competition() { r.Best, r.Helped = 5, false }

func (h History) rules() Rules { return cmp.Or(h.Rules, DefaultRules) }

// weekday is quicker than going through time.Time. Date 0 was a Thursday.
func weekday(date puzzle.Date) time.Weekday { return (time.Weekday(date%7) + 7 + time.Thursday) % 7 }

// PointsOn reports whether a date is one of the days that give points.
func (r Rules) PointsOn(date puzzle.Date) bool { return r.Days.Has(weekday(date)) }

func (r Rules) givesPoints(try Try) bool { return r.PointsOn(try.Date) && (r.Helped || !try.Helped) }

// Compare orders two tries of one date, the better first. A try that gives
// points is better than a try that gives none, and otherwise the shorter is better.
func (r Rules) Compare(a, b Try) int {
	switch paidA, paidB := r.givesPoints(a), r.givesPoints(b); {
	case paidA == paidB:
		return a.Moves - b.Moves
	case paidA:
		return -1
	}
	return 1
}

// apply sets the net points of one player's scores, oldest first, and marks the scores that give no points.
// A week's best days are chosen once by points and once by net points. Of two equal days, the earlier is the better.
func (r Rules) apply(scores []Score) {
	setNet(scores)
	for _, week := range Week.split(scores) {
		var room [DaysInWeek]*Score
		paid := room[:0]
		for i := range week {
			if week[i].NoPoints = !r.givesPoints(week[i].Try); week[i].NoPoints {
				week[i].Net = 0
			} else {
				paid = append(paid, &week[i])
			}
		}
		if len(paid) <= r.Best {
			continue
		}
		slices.SortFunc(paid, func(a, b *Score) int { return cmp.Or(b.worth()-a.worth(), int(a.Date-b.Date)) })
		for _, dropped := range paid[r.Best:] {
			dropped.NoPoints = true
		}
		slices.SortFunc(paid, func(a, b *Score) int { return cmp.Or(b.Net-a.Net, int(a.Date-b.Date)) })
		for _, dropped := range paid[r.Best:] {
			dropped.Net = 0
		}
	}
}
