package league

import (
	"iter"
	"maps"
	"slices"

	"former/puzzle"
)

// A History is what one server's league is worked out from.
type History struct {
	Tries  []Try // grouped by player; quickest if each player's are nearly in order of date
	Pars   map[puzzle.Date]Par
	Posted []puzzle.Date // when the server had a post, oldest first
}

// Unsolved returns the dates that have tries and no par, latest first. Those
// tries cannot be judged until their dates are added to Pars.
func (h History) Unsolved() []puzzle.Date {
	pars, unsolved := indexPars(h.Pars), map[puzzle.Date]bool{}
	for _, try := range h.Tries {
		if pars.on(try.Date) == nil {
			unsolved[try.Date] = true
		}
	}
	dates := slices.Sorted(maps.Keys(unsolved))
	slices.Reverse(dates)
	return dates
}

// scores yields each player who has scores, with the scores oldest first. The
// slice is used again for the next player.
func (h History) scores() iter.Seq2[string, []Score] {
	return func(yield func(string, []Score) bool) {
		pars := indexPars(h.Pars)
		var scores []Score
		for i, try := range h.Tries {
			if par := pars.on(try.Date); par != nil && par.Allows(try.Moves) {
				scores = addScore(scores, Score{try, max(try.Moves-par.Moves, 0)}) // a game may beat a par that is not proven
			}
			if playersLast := i+1 == len(h.Tries) || h.Tries[i+1].Player != try.Player; playersLast && len(scores) > 0 {
				if !yield(try.Player, scores) {
					return
				}
				scores = scores[:0]
			}
		}
	}
}

// addScore keeps scores in order of date, with only the best of each date. Of two
// equal games, the game without help is the better.
func addScore(scores []Score, score Score) []Score {
	i := len(scores)
	for i > 0 && scores[i-1].Date >= score.Date {
		i--
	}
	switch {
	case i == len(scores):
		return append(scores, score)
	case scores[i].Date != score.Date:
		return slices.Insert(scores, i, score)
	case score.Moves < scores[i].Moves, score.Moves == scores[i].Moves && !score.Helped:
		scores[i] = score
	}
	return scores
}

// A parIndex finds a date's par several times as fast as a map does.
type parIndex struct {
	first puzzle.Date
	pars  []*Par
}

func indexPars(pars map[puzzle.Date]Par) parIndex {
	dates := slices.Collect(maps.Keys(pars))
	if len(dates) == 0 {
		return parIndex{}
	}
	first := slices.Min(dates)
	index := parIndex{first, make([]*Par, slices.Max(dates)-first+1)}
	for date, par := range pars {
		index.pars[date-first] = &par
	}
	return index
}

// on returns nil for a date that has no par.
func (x parIndex) on(date puzzle.Date) *Par {
	if i := int(date - x.first); 0 <= i && i < len(x.pars) {
		return x.pars[i]
	}
	return nil
}

// A Profile is one player's figures for all time.
type Profile struct {
	Totals
	Streak Streak
	Scores []Score // oldest first
}

// Profile returns a player's figures. Scores dated after today count too, since a clock may be behind.
func (h History) Profile(player string, today puzzle.Date) Profile {
	for other, scores := range h.scores() {
		if other == player {
			return Profile{Totals: total(scores), Streak: streakOf(scores, h.Posted, today), Scores: scores}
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

// between returns the part of scores, which are oldest first, from one date through another.
func between(scores []Score, from, through puzzle.Date) []Score {
	for len(scores) > 0 && scores[len(scores)-1].Date > through {
		scores = scores[:len(scores)-1]
	}
	first := len(scores)
	for first > 0 && scores[first-1].Date >= from {
		first--
	}
	return scores[first:]
}
