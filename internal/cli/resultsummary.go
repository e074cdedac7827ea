package cli

import (
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"former/puzzle"
)

// A rangeDate is what a summary needs of one date in a range.
type rangeDate struct {
	date   puzzle.Date
	moves  int
	proven bool
	games  *big.Int // the number of shortest games; nil if they were not counted
}

// printSummary prints statistics after a range of several dates. JSON output gets no
// summary, so that each of its lines stays a board.
func printSummary[R interface {
	result
	rangeDate() rangeDate
}](a *App, results []R) error {
	var dates []rangeDate
	for _, r := range results {
		if r.about().inRange {
			dates = append(dates, r.rangeDate())
		}
	}
	if len(dates) < 2 {
		return nil
	}
	_, err := fmt.Fprint(a.Stdout, "\n", spreadOfMoves(dates), spreadOfGames(dates))
	return err
}

func spreadOfMoves(dates []rangeDate) string {
	const longestBar = 40
	byMoves, sum, unproven, commonest := map[int][]puzzle.Date{}, 0, 0, 0
	for _, d := range dates {
		byMoves[d.moves] = append(byMoves[d.moves], d.date)
		sum, commonest = sum+d.moves, max(commonest, len(byMoves[d.moves]))
		if !d.proven {
			unproven++
		}
	}
	lengths := slices.Sorted(maps.Keys(byMoves))
	least, most := lengths[0], lengths[len(lengths)-1]

	var text strings.Builder
	fmt.Fprintf(&text, "%d dates, with a mean of %.1f moves.", len(dates), float64(sum)/float64(len(dates)))
	if unproven > 0 {
		fmt.Fprintf(&text, " For %d of them that is the best found, with no proof.", unproven)
	}
	text.WriteString("\n\nMoves  Dates\n")
	for moves := least; moves <= most; moves++ {
		n := len(byMoves[moves])
		bar := strings.Repeat("#", min(n, (n*longestBar+commonest-1)/commonest))
		fmt.Fprintln(&text, strings.TrimRight(fmt.Sprintf("%5d  %5d  %s", moves, n, bar), " "))
	}
	fmt.Fprintf(&text, "\nEasiest, at %s: %s\n", countMoves(least), listDates(byMoves[least]))
	fmt.Fprintf(&text, "Hardest, at %s: %s\n", countMoves(most), listDates(byMoves[most]))
	return text.String()
}

func spreadOfGames(dates []rangeDate) string {
	counted := slices.DeleteFunc(slices.Clone(dates), func(d rangeDate) bool { return d.games == nil })
	if len(counted) < 2 {
		return ""
	}
	byGames := func(a, b rangeDate) int { return a.games.Cmp(b.games) }
	most, least := slices.MaxFunc(counted, byGames), slices.MinFunc(counted, byGames)
	text := fmt.Sprintf("Most ways to par, with %s: %s\nFewest ways to par, with %s: %s\n",
		countGames(most.games), most.date, countGames(least.games), least.date)
	if len(counted) < len(dates) {
		text += fmt.Sprintf("That leaves out %d whose games were not counted.\n", len(dates)-len(counted))
	}
	return text
}
