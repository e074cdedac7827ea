package league

import (
	"maps"
	"slices"

	"former/puzzle"
)

// A judge turns tries into scores, one player at a time. A table may judge hundreds
// of thousands of tries, so no try costs a map's look-up, a sort or an allocation.
type judge struct {
	rules    Rules
	first    puzzle.Date
	pars     []*Par // by days since first; nil for a date that has no par
	unsolved map[puzzle.Date]bool
	buffer   []Score
}

func (h History) judge() *judge {
	j := &judge{rules: h.rules(), unsolved: map[puzzle.Date]bool{}}
	if dates := slices.Collect(maps.Keys(h.Pars)); len(dates) > 0 {
		j.first = slices.Min(dates)
		j.pars = make([]*Par, slices.Max(dates)-j.first+1)
	}
	for date, par := range h.Pars {
		j.pars[date-j.first] = &par
	}
	return j
}

// scores returns one player's scores, oldest first. The next call overwrites them.
func (j *judge) scores(tries []Try) []Score {
	scores := j.buffer[:0]
	for i := range tries {
		try := &tries[i]
		switch day := int(try.Date - j.first); {
		case day < 0 || day >= len(j.pars) || j.pars[day] == nil:
			j.unsolved[try.Date] = true
		case j.pars[day].Allows(try.Moves):
			scores = j.addScore(scores, try, j.pars[day])
		}
	}
	j.buffer = scores
	return scores
}

// unsolvedDates returns the dates of the tries that were left out for lack of a par, latest first.
func (j *judge) unsolvedDates() []puzzle.Date {
	dates := slices.Sorted(maps.Keys(j.unsolved))
	slices.Reverse(dates)
	return dates
}

// addScore keeps scores in order of date, with only the best of each date. Of two
// equal games, the game without help is the better.
func (j *judge) addScore(scores []Score, try *Try, par *Par) []Score {
	i := len(scores)
	for i > 0 && scores[i-1].Date >= try.Date {
		i--
	}
	switch {
	case i == len(scores):
		scores = append(scores, Score{})
	case scores[i].Date != try.Date:
		scores = slices.Insert(scores, i, Score{})
	default:
		if order := j.rules.Compare(*try, scores[i].Try); order > 0 || order == 0 && try.Helped {
			return scores
		}
	}
	scores[i].Try = *try
	scores[i].Over = max(try.Moves-par.Moves, 0) // a game may beat a par that is not proven
	return scores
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
