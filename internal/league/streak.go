package league

import (
	"slices"

	"former/puzzle"
)

// A Streak counts dates played in a row.
type Streak struct{ Current, Best int }

// An Activity is the dates on which a server had a post, and those on which anyone there has a score. Both are oldest first.
type Activity struct{ Posted, Played []puzzle.Date }

// due returns the dates that a player must play to keep a streak. Before the
// server's first post, a date on which anyone has a score stands for a post.
func (a Activity) due() []puzzle.Date {
	if len(a.Posted) == 0 {
		return a.Played
	}
	first, _ := slices.BinarySearch(a.Played, a.Posted[0])
	return slices.Concat(a.Played[:first], a.Posted)
}

// GroupStreak counts the dates in a row, before today, on which somebody played.
func (a Activity) GroupStreak(today puzzle.Date) int {
	var scores []Score
	for _, date := range a.Played {
		if date < today {
			scores = append(scores, Score{Try: Try{Date: date}})
		}
	}
	return streakOf(scores, a.Posted, today).Current
}

// streakOf returns the streak of scores, given the dates that were due; both are oldest
// first. Only a date that was due and was not played breaks a streak. An unplayed today
// does not, unless a later date has been played.
func streakOf(scores []Score, due []puzzle.Date, today puzzle.Date) (streak Streak) {
	for i := range scores {
		for date := scores[i].Date; len(due) > 0 && due[0] <= date; due = due[1:] {
			if due[0] < date {
				streak.Current = 0
			}
		}
		streak.Current++
		streak.Best = max(streak.Best, streak.Current)
	}
	if len(due) > 0 && due[0] < today {
		streak.Current = 0
	}
	return streak
}

// Streaks returns the current streak of each player who has tries.
func (h History) Streaks(a Activity, today puzzle.Date) map[string]int {
	streaks, j, due := map[string]int{}, h.judge(), a.due()
	for tries := range h.byPlayer {
		streaks[tries[0].Player] = streakOf(j.scores(tries), due, today).Current
	}
	return streaks
}
