package league

import (
	"cmp"
	"slices"

	"former/puzzle"
)

// A Day is one date's scores, best first.
type Day struct {
	Date   puzzle.Date
	Par    Par
	Scores []Score
}

// Day returns the scores of a date.
func (h History) Day(date puzzle.Date) Day {
	day := Day{Date: date, Par: h.Pars[date]}
	j := newJudge(h.Pars)
	for tries := range h.byPlayer {
		day.Scores = append(day.Scores, between(j.scores(tries), date, date)...)
	}
	slices.SortFunc(day.Scores, func(a, b Score) int {
		return cmp.Or(cmp.Compare(a.Moves, b.Moves), compareIDs(a.Player, b.Player))
	})
	return day
}

// A Standing is where a player is on one date.
type Standing struct {
	Date     puzzle.Date
	Par      Par
	Score    Score // zero if no try counts
	Rank, Of int   // by points, among those who played
	Aside    int   // the moves of their best try that the board rules out, or 0
}

// Tried reports whether the player has a try, be it one that does not count.
func (s Standing) Tried() bool { return s.Score.Moves > 0 || s.Aside > 0 }

// Standing returns where a player is on a date.
func (h History) Standing(player string, date puzzle.Date) Standing {
	day := h.Day(date)
	s := Standing{Date: date, Par: day.Par, Of: len(day.Scores)}
	if i := slices.IndexFunc(day.Scores, func(score Score) bool { return score.Player == player }); i >= 0 {
		s.Score = day.Scores[i]
		s.Rank = 1 + slices.IndexFunc(day.Scores, func(score Score) bool { return score.Points() == s.Score.Points() })
	}
	for _, try := range h.Tries {
		if try.Player == player && try.Date == date && !day.Par.Allows(try.Moves) && (s.Aside == 0 || try.Moves < s.Aside) {
			s.Aside = try.Moves
		}
	}
	return s
}

// A View is the league as one player sees it: their figures, and where they
// stand on the dates that are open.
type View struct {
	Profile
	Today, Yesterday Standing
}

// Results are what a post tells of the dates since the one before.
type Results struct {
	Days   []Day // on which somebody played, oldest first
	Streak int   // the group's: dates in a row on which somebody played
}
