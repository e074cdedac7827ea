package coach

import (
	"context"
	"crypto/sha512"
	"fmt"
	"slices"

	"former/board"
	"former/solve"
)

// The pars that drills have.
const (
	EasiestDrill = 3
	HardestDrill = 8
)

// A Drill names an endgame whose best first click is rare and not obvious: at most a
// quarter of its groups keep par, and no largest group is among them.
type Drill struct{ Par, Number int }

func (d Drill) Valid() bool { return EasiestDrill <= d.Par && d.Par <= HardestDrill && d.Number >= 1 }

// drillShapes has, by par, the random positions among which drills are most common: about one in twenty.
var drillShapes = [...]struct{ columns, leastHeight, colours int }{
	3: {3, 3, 3}, 4: {4, 3, 3}, 5: {4, 4, 3}, 6: {5, 4, 3}, 7: {5, 3, 4}, 8: {6, 4, 4},
}

// Drill returns a valid drill's position, which is the first of its candidates that qualifies.
//
// Links to drills stay in use for good, so the position must never change. It depends only
// on [Drill.candidate] and on proven lengths, and not on which shortest game the solver finds.
func (a Asker) Drill(ctx context.Context, d Drill) (position board.Board, err error) {
	try := 0 // outlasts a turn in the queue
	err = a.search(ctx, func(ctx context.Context) error {
		for ; ; try++ {
			position = d.candidate(try)
			if found, err := d.qualifies(ctx, position); found || err != nil {
				return err
			}
		}
	})
	return position, err
}

// candidate takes its random numbers from a hash, which no release of Go can change.
func (d Drill) candidate(try int) board.Board {
	shape, hash := drillShapes[d.Par], sha512.Sum512(fmt.Append(nil, d.Par, d.Number, try))
	dice := hash[:]
	roll := func(sides int) (face int) {
		face, dice = int(dice[0])%sides, dice[1:]
		return face
	}
	var grid board.Grid
	left, firstColour := (board.Columns-shape.columns)/2, roll(4)
	for x := left; x < left+shape.columns; x++ {
		for row := range shape.leastHeight + roll(3) {
			grid[board.Rows-1-row][x] = board.Orange + board.Colour((firstColour+roll(shape.colours))%4)
		}
	}
	b, _ := board.New(grid) // no tile floats
	return b
}

func (d Drill) qualifies(ctx context.Context, b board.Board) (bool, error) {
	analysis, err := solve.NewAnalysis(b, solve.Options{Threads: 1, Memory: solve.MinMemory})
	if err != nil {
		return false, err
	}
	defer analysis.Close()
	totals, err := analysis.Totals(ctx, b)
	if err != nil || totals.Optimum != d.Par {
		return false, err
	}
	var sizes, keepingPar []int
	for _, click := range totals.Clicks {
		if sizes = append(sizes, len(b.Group(click.Cell))); click.Total == d.Par {
			keepingPar = append(keepingPar, len(b.Group(click.Cell)))
		}
	}
	return 4*len(keepingPar) <= len(sizes) && slices.Max(keepingPar) < slices.Max(sizes), nil
}
