// Package lesson holds what the coach teaches, for the packages that word it and draw it.
// Each plan and each reason is true of every shortest game from its position.
package lesson

import "former/board"

// A Plan is a needed join: tiles that every shortest game takes in one click.
// The tiles stay the plan after they have been brought together, until they go.
type Plan struct {
	Position board.Board
	Tiles    board.Tiles // none if the position has no needed join, or if Unproven
	Ready    bool        // the tiles are together, and a click on them keeps the optimum
	Unproven bool        // a limit stopped the search for the plan
}

// Groups returns the number of groups that the plan's tiles now lie in.
func (p Plan) Groups() int { return p.Position.GroupsOf(p.Tiles) }

func (p Plan) Colour() board.Colour { return p.Position.At(p.Tiles.First()) }

// A Hint is a move that keeps the optimum.
type Hint struct {
	Finish []board.Cell // a shortest game from the position, which starts with the move
	Plan   Plan         // that the move serves, or the zero Plan
	Way    int          // how many of Finish's moves bring the plan's tiles together; 0 if the move takes those tiles
}

// A Mistake is a move that lost ground. All its cells are those of the position before the move.
type Mistake struct {
	board.Step
	Number int        // of the move, from 1
	Lost   int        // how many moves longer the best game became
	Better board.Cell // a click that would have lost nothing, which is the first of Way if there is a way

	Reason Reason
	Tiles  board.Tiles  // that the reason is about: the needed join, or else the move's group
	Way    []board.Cell // the fewest moves, all keeping the optimum, that bring the needed join together; or nil
}

// A Reason is what every shortest game does with the tiles that a mistake took.
type Reason int

const (
	// OnlyCost means that no other reason holds, or that a limit came before a proof.
	OnlyCost Reason = iota
	// BreaksJoin means that the move took part of a needed join.
	BreaksJoin
	// GoesWithOthers means that each click that takes any of the move's tiles also takes other tiles.
	GoesWithOthers
	// TooEarly means that the move's tiles go in one click, but never in the first.
	TooEarly
)
