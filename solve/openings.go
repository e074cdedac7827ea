package solve

import (
	"context"

	"former/board"
	"former/puzzle"
)

// Openings tells how hard a board is.
type Openings = puzzle.Openings

// CountOpenings counts the first clicks on b that lead to a solution of
// optimum moves, the proven fewest. At a limit it returns [ErrUnfinished].
func CountOpenings(ctx context.Context, b board.Board, optimum int, options Options) (Openings, error) {
	options, err := options.complete()
	if err != nil {
		return Openings{}, err
	}
	p := newProver(newGame(b), options)
	defer p.close()

	var openings Openings
	for _, m := range p.game.moves(&whole, p.game.start, nil) {
		best, err := p.clears(ctx, m.after, optimum-1)
		if err != nil {
			return Openings{}, err
		}
		openings.All++
		if best {
			openings.Best++
		}
	}
	return openings, nil
}
