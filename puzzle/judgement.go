package puzzle

import "former/board"

// A Verdict judges a game from one later position, without the moves made.
type Verdict struct {
	Optimum   int          // the fewest moves that clear the first board
	ReachedIn int          // the fewest moves that lead from there to the position
	Finish    []board.Cell // a shortest solution of the position
}

// Remaining returns the fewest moves that clear the position.
func (v Verdict) Remaining() int { return len(v.Finish) }

// BestTotal returns the length of the shortest whole game that passes through the position.
func (v Verdict) BestTotal() int { return v.ReachedIn + v.Remaining() }

// A Judgement is the verdict on a position, with the board that it comes from.
type Judgement struct {
	Verdict
	Start, Position board.Board

	Date Date   // Start's date; zero if Start has no date
	Also []Date // earlier dates whose boards can lead to Position too, latest first
}
