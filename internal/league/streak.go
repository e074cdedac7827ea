package league

import (
	"slices"

	"former/puzzle"
)

// A Streak counts dates played in a row.
type Streak struct{ Current, Best int }

// StreakOf takes dates oldest first. Only a date that had a post and was not
// played breaks a streak, and today does not: it can still be played.
func StreakOf(played, posted []puzzle.Date, today puzzle.Date) Streak {
	postBetween := func(after, before puzzle.Date) bool {
		next, _ := slices.BinarySearch(posted, after+1)
		return next < len(posted) && posted[next] < before
	}
	var streak Streak
	var last puzzle.Date
	for _, date := range played {
		if postBetween(last, date) {
			streak.Current = 0
		}
		streak.Current++
		streak.Best, last = max(streak.Best, streak.Current), date
	}
	if postBetween(last, today) {
		streak.Current = 0
	}
	return streak
}
