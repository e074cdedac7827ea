package league

import (
	"slices"
	"sort"

	"former/puzzle"
)

const (
	// HandicapScores is how many of a player's latest scores the handicap is the mean of.
	HandicapScores       = 14
	fewestHandicapScores = 3
)

// A Handicap is the mean of moves over par in a player's latest scores. Lower is better.
type Handicap struct {
	Tenths int
	Known  bool // false with too few scores
}

func (h Handicap) Moves() float64 { return float64(h.Tenths) / 10 }

// handicapOf takes a player's scores, oldest first, and uses those through a date. A half is rounded up.
func handicapOf(scores []Score, through puzzle.Date) Handicap {
	end := sort.Search(len(scores), func(i int) bool { return scores[i].Date > through })
	latest, sum := scores[max(end-HandicapScores, 0):end], 0
	if len(latest) < fewestHandicapScores {
		return Handicap{}
	}
	for _, score := range latest {
		sum += score.Over
	}
	return Handicap{Tenths: (20*sum + len(latest)) / (2 * len(latest)), Known: true}
}

// ByHandicap returns the table's players who have a handicap, lowest first.
func (t Table) ByHandicap() Table {
	t.Rows = slices.DeleteFunc(slices.Clone(t.Rows), func(row Row) bool { return !row.Handicap.Known })
	rank(t.Rows, func(row Row) int { return row.Handicap.Tenths })
	return t
}
