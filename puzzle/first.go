package puzzle

import (
	"slices"

	"former/board"
)

// A First is what is known of a board before its first move. Either part may be known without the other.
type First struct {
	Totals   Totals        // zero if the totals are not known
	Joins    []board.Tiles // the needed joins
	HasJoins bool          // whether the needed joins are known; a board may have none
}

// JoinsFit reports whether each join is tiles of one colour in two or more of b's groups.
func JoinsFit(b board.Board, joins []board.Tiles) bool {
	return !slices.ContainsFunc(joins, func(join board.Tiles) bool {
		other := func(c board.Cell) bool { return b.At(c) == board.Empty || b.At(c) != b.At(join.First()) }
		return slices.ContainsFunc(join.Cells(), other) || b.GroupsOf(join) < 2
	})
}
