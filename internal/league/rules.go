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

func (h History) rules() Rules { return cmp.Or(h.Rules, DefaultRules) }

// weekday is quicker than going through time.Time. Date 0 was a Thursday.
func weekday(date puzzle.Date) time.Weekday { return (time.Weekday(date%7) + 7 + time.Thursday) % 7 }

// PointsOn reports whether a date is one of the days that give points.
func (r Rules) PointsOn(date puzzle.Date) bool { return r.Days.Has(weekday(date)) }

func (r Rules) givesPoints(s *Score) bool { return r.PointsOn(s.Date) && (r.Helped || !s.Helped) }

// apply marks those of one player's scores, oldest first, that give no points. Of
// two days with equal points, the earlier day is the better.
func (r Rules) apply(scores []Score) {
	for start := 0; start < len(scores); {
		sunday, end := scores[start].Date+puzzle.Date(7-weekday(scores[start].Date))%7, start
		var paid [DaysInWeek]*Score
		week := paid[:0]
		for ; end < len(scores) && scores[end].Date <= sunday; end++ {
			if scores[end].NoPoints = !r.givesPoints(&scores[end]); !scores[end].NoPoints {
				week = append(week, &scores[end])
			}
		}
		if len(week) > r.Best {
			slices.SortStableFunc(week, func(a, b *Score) int { return b.Points() - a.Points() })
			for _, dropped := range week[r.Best:] {
				dropped.NoPoints = true
			}
		}
		start = end
	}
}
