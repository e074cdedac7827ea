package league

import (
	"slices"

	"former/puzzle"
)

// A Record counts the dates that two players have both played, as the first player won, drew or lost them.
type Record struct{ Won, Drawn, Lost int }

// Record compares two players' scores, which are oldest first.
func (r Rules) Record(own, rivals []Score) (record Record) {
	for _, score := range own {
		i, both := slices.BinarySearchFunc(rivals, score.Date, func(s Score, date puzzle.Date) int { return int(s.Date - date) })
		if !both {
			continue
		}
		switch order := r.Compare(score.Try, rivals[i].Try); {
		case order < 0:
			record.Won++
		case order > 0:
			record.Lost++
		default:
			record.Drawn++
		}
	}
	return record
}

// A Climb is what a try did for its player in the week's table.
type Climb struct {
	Own    Row   // zero if the player is not in the table
	Next   []Row // the players in the next place above, if there is such a place
	Passed []Row // the players who were ahead or level without the try, and are now behind
	Of     int   // how many players the table has
}

// Climb compares the week's table with what the table would be without the try that has a player, a date and a
// number of moves. A try that is not the day's score passes nobody. h must hold the date's whole week.
func (h History) Climb(player string, date puzzle.Date, moves int) (c Climb) {
	rows := h.Table(Week, date).Rows
	c.Own, c.Of = rowOf(rows, player), len(rows)
	if score := h.Standing(player, date).Score; score.Moves == moves {
		i := slices.Index(h.Tries, score.Try)
		h.Tries = slices.Concat(h.Tries[:i], h.Tries[i+1:])
	}
	before := rowOf(h.Table(Week, date).Rows, player)
	for _, row := range rows {
		switch {
		case row.Points > c.Own.Points && len(c.Next) > 0 && row.Rank == c.Next[0].Rank:
			c.Next = append(c.Next, row)
		case row.Points > c.Own.Points:
			c.Next = []Row{row}
		case row.Points < c.Own.Points && row.Points >= max(before.Points, 1):
			c.Passed = append(c.Passed, row)
		}
	}
	return c
}

func rowOf(rows []Row, player string) Row {
	if i := slices.IndexFunc(rows, func(row Row) bool { return row.Player == player }); i >= 0 {
		return rows[i]
	}
	return Row{}
}
