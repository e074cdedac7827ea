package league

import "former/puzzle"

// A Streak counts dates played in a row.
type Streak struct{ Current, Best int }

// streakOf returns the streak of scores, given the dates that had a post; both are oldest
// first. Only a date that had a post and was not played breaks a streak. An unplayed today
// does not, unless a later date has been played.
func streakOf(scores []Score, posted []puzzle.Date, today puzzle.Date) (streak Streak) {
	for i := range scores {
		for date := scores[i].Date; len(posted) > 0 && posted[0] <= date; posted = posted[1:] {
			if posted[0] < date {
				streak.Current = 0
			}
		}
		streak.Current++
		streak.Best = max(streak.Best, streak.Current)
	}
	if len(posted) > 0 && posted[0] < today {
		streak.Current = 0
	}
	return streak
}

// Streaks returns the current streak of each player who has tries.
func (h History) Streaks(today puzzle.Date) map[string]int {
	streaks, j := map[string]int{}, newJudge(h.Pars)
	for tries := range h.byPlayer {
		streaks[tries[0].Player] = streakOf(j.scores(tries), h.Posted, today).Current
	}
	return streaks
}
