package league

import (
	"math"

	"former/puzzle"
)

// A History is what one server's league is worked out from.
type History struct {
	Tries []Try // grouped by player; quickest if each player's tries are nearly in date order
	Pars  map[puzzle.Date]Par
	Rules Rules
	Names map[string]string // by player, as far as they are known
}

// Unsolved returns the dates that have tries and no par, latest first. Those
// tries cannot be judged until their dates are added to Pars.
func (h History) Unsolved() []puzzle.Date {
	j := h.judge()
	for tries := range h.byPlayer {
		j.scores(tries)
	}
	return j.unsolvedDates()
}

// byPlayer yields each player's tries.
func (h History) byPlayer(yield func([]Try) bool) {
	start := 0
	for end := 1; end <= len(h.Tries); end++ {
		if end == len(h.Tries) || h.Tries[end].Player != h.Tries[start].Player {
			if !yield(h.Tries[start:end]) {
				return
			}
			start = end
		}
	}
}

// A Profile is one player's figures for all time.
type Profile struct {
	Totals
	Handicap Handicap
	Scores   []Score // oldest first
}

// Profile returns a player's figures. Scores dated after today count too, since a clock may be behind.
func (h History) Profile(player string) Profile {
	for tries := range h.byPlayer {
		if tries[0].Player == player {
			scores := h.judge().scores(tries)
			h.rules().apply(scores)
			return Profile{Handicap: handicapOf(scores, math.MaxInt), Totals: total(scores), Scores: scores}
		}
	}
	return Profile{}
}

// MeanOver returns the mean distance from par, which is 0 with no scores.
func (p Profile) MeanOver() float64 {
	sum := 0
	for _, score := range p.Scores {
		sum += score.Over
	}
	return float64(sum) / float64(max(len(p.Scores), 1))
}
