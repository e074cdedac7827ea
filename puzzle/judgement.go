package puzzle

import "former/board"

// A Judgement is the verdict on a position, with the board that it comes from.
type Judgement struct {
	Verdict
	Start, Position board.Board

	Date Date   // of Start; zero if it has none
	Also []Date // earlier dates whose boards can lead to Position too, latest first
}
