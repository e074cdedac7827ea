package league

import "slices"

// A score's net points are its points after the player's allowance, so that any player can win a period.

// setNet gives each of one player's scores, oldest first, the net points that it has before the server's rules.
func setNet(scores []Score) {
	over := 0 // the sum for the latest HandicapScores scores before scores[i]
	for i := range scores {
		scores[i].Net = pointsAtPar
		if earlier := min(i, HandicapScores); earlier >= fewestHandicapScores {
			scores[i].Net = max(pointsAtPar-scores[i].Over+allowance(over, earlier), 1)
		}
		if over += scores[i].Over; i >= HandicapScores {
			over -= scores[i-HandicapScores].Over
		}
	}
}

// allowance is nine tenths of the mean moves over par, with a half rounded up. With
// the whole mean as their allowance, the weakest players would win most often.
func allowance(over, scores int) int { return (18*over + 10*scores) / (20 * scores) }

// ByNet returns the table ranked by net points.
func (t Table) ByNet() Table {
	t.Rows = slices.Clone(t.Rows)
	rank(t.Rows, func(row Row) int { return -row.Net })
	return t
}
