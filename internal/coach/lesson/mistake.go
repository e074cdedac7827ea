package lesson

import (
	"slices"

	"former/board"
)

// A Mistake is a move that lost ground, with what a shortest game does instead.
// All its cells are those of the position before the move.
type Mistake struct {
	board.Step
	Number int // of the move, from 1
	Lost   int // how many moves longer the best game became

	Game   []board.Cell // a shortest game from Before
	Reason Reason
	Move   int          // the click of Game that the reason is about, from 1
	Own    int          // how many of the mistake's tiles that click takes
	Others []board.Cell // the other tiles that the reason is about
}

// A Reason is what a shortest game does with the tiles that a mistake took.
type Reason string

const (
	// Joins means that the game takes some or all of the tiles in one click with Others.
	Joins Reason = "joins"
	// Supports means that the game takes Others in one click while some of the tiles are still in
	// place. After the mistake and the game's earlier clicks, Others are not one group.
	Supports Reason = "supports"
	// Waits means that the game takes none of the tiles before its click number Move.
	Waits Reason = "waits"
)

// Explain compares a move that lost ground with a shortest game from the position before the move.
func Explain(step board.Step, number, lost int, game []board.Cell) Mistake {
	m := Mistake{Step: step, Number: number, Lost: lost, Game: game}
	afterMistake := newReplay(step.Before)
	own, clicks := afterMistake.click(step.Cell), takenBy(step.Before, game)

	for i, tiles := range clicks {
		others := without(tiles, own)
		if len(others) < len(tiles) && (m.Move == 0 || len(others) > len(m.Others)) {
			m.Move, m.Own, m.Others = i+1, len(tiles)-len(others), others
		}
	}
	if len(m.Others) > 0 {
		m.Reason = Joins
		return m
	}

	// No click mixes the mistake's tiles with others, so the game's other clicks are tried after the mistake.
	for i, tiles := range clicks {
		if slices.Contains(own, tiles[0]) {
			continue
		}
		taken := afterMistake.click(afterMistake.cellOf(tiles[0]))
		if len(without(tiles, taken)) > 0 {
			m.Reason, m.Move, m.Own, m.Others = Supports, i+1, 0, tiles
			return m
		} else if len(taken) > len(tiles) {
			break // the two games have parted
		}
	}
	m.Reason = Waits
	return m
}

// Better returns a click that would have lost nothing.
func (m Mistake) Better() board.Cell { return m.Game[0] }
