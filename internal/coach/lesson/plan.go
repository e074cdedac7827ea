package lesson

import "former/board"

// A Plan is the large group that a shortest game builds.
type Plan struct {
	Game   []board.Cell // a shortest game from the position
	Move   int          // the click of Game that takes the group, from 1; 0 if no click joins any groups
	Colour board.Colour
	Cells  []board.Cell // where the group's tiles stand in the position
}

// PlanOf finds the click of a game that joins the most of a position's groups. Among
// such clicks it takes the click with the most tiles, and then the earliest.
func PlanOf(position board.Board, game []board.Cell) Plan {
	plan, most := Plan{Game: game}, 1
	for i, tiles := range takenBy(position, game) {
		groups := 0
		for rest := tiles; len(rest) > 0; groups++ {
			rest = without(rest, position.Group(rest[0]))
		}
		if groups > most || groups == most && plan.Exists() && len(tiles) > len(plan.Cells) {
			plan.Move, plan.Colour, plan.Cells, most = i+1, position.At(tiles[0]), tiles, groups
		}
	}
	return plan
}

// Exists reports whether the game joins any groups.
func (p Plan) Exists() bool { return p.Move > 0 }
