package league

import "iter"

// AllScores gives every score, one player at a time, with each player's oldest first.
func (h History) AllScores() iter.Seq[Score] {
	return func(yield func(Score) bool) {
		j := h.judge()
		for tries := range h.byPlayer {
			for _, score := range j.scores(tries) {
				if !yield(score) {
					return
				}
			}
		}
	}
}
