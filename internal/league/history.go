package league

import (
	"cmp"
	"slices"

	"former/puzzle"
)

// A History is what one server's league is worked out from.
type History struct {
	Tries  []Try
	Pars   map[puzzle.Date]Par
	Posted []puzzle.Date // when the server had a post, oldest first
}

// scores returns each player's scores up to a date, oldest first.
func (h History) scores(through puzzle.Date) map[string][]Score {
	byPlayer := map[string][]Score{}
	for _, try := range h.Tries {
		if par, known := h.Pars[try.Date]; known && par.Allows(try.Moves) && try.Date <= through {
			// A game may beat a par that is not proven.
			byPlayer[try.Player] = append(byPlayer[try.Player], Score{try, max(try.Moves-par.Moves, 0)})
		}
	}
	for player, scores := range byPlayer {
		slices.SortFunc(scores, byDateThenBest)
		byPlayer[player] = slices.CompactFunc(scores, func(a, b Score) bool { return a.Date == b.Date })
	}
	return byPlayer
}

func byDateThenBest(a, b Score) int {
	order := cmp.Or(cmp.Compare(a.Date, b.Date), cmp.Compare(a.Moves, b.Moves))
	switch {
	case order != 0 || a.Helped == b.Helped:
		return order
	case a.Helped:
		return 1
	}
	return -1
}

// A Profile is one player's figures for all time.
type Profile struct {
	Totals
	Streak Streak
	Scores []Score // oldest first
}

// Profile returns a player's figures as they stand today.
func (h History) Profile(player string, today puzzle.Date) Profile {
	scores := h.scores(today)[player]
	return Profile{Totals: total(scores), Streak: StreakOf(dates(scores), h.Posted, today), Scores: scores}
}

// MeanOver returns the mean distance from par, which is 0 with no scores.
func (p Profile) MeanOver() float64 {
	sum := 0
	for _, score := range p.Scores {
		sum += score.Over
	}
	return float64(sum) / float64(max(len(p.Scores), 1))
}

func dates(scores []Score) []puzzle.Date {
	dates := make([]puzzle.Date, len(scores))
	for i, score := range scores {
		dates[i] = score.Date
	}
	return dates
}
