package pages

import (
	"cmp"
	"context"
	"strconv"

	"former/board"
	"former/internal/advice"
	"former/internal/link"
	"former/internal/wording"
	"former/puzzle"
)

// A stepsPage shows one move of a shortest game, or the board after the last move.
type stepsPage struct {
	frame
	Heading        string
	Step, Steps    int
	Board          *drawing
	Caption        caption
	History        []pastMove
	Previous, Next string // "" at the ends
	Back           string // to the visitor's own game
}

// The parameters that number a step. Each keeps the visitor's own moves in the address, for the link back.
const (
	gameSteps   = "step"   // of a shortest game from the first position
	finishSteps = "finish" // of a shortest finish after the visitor's moves
	waySteps    = "way"    // of the way to the needed join that the reviewed game broke after the visitor's moves
)

var stepParameters = []string{waySteps, finishSteps, gameSteps}

// A shownGame is some moves to step through.
type shownGame struct {
	start   game // before the first step
	moves   []board.Cell
	heading string
	join    board.Tiles // that the moves bring together, as the tiles stand at the start; or none
	ending  string      // the caption after the last step, if the moves do not clear the board
}

func (v *visit) shownGame(g game, parameter string) (shownGame, error) {
	w := v.words.Steps
	switch parameter {
	case finishSteps:
		hint, err := v.hint(g)
		return shownGame{start: g, moves: hint.Finish, heading: w.Finish}, err
	case waySteps:
		m, _, err := v.mistakeHere(g)
		if m.Way == nil {
			return shownGame{}, cmp.Or(err, errAddress)
		}
		return shownGame{g, m.Way, w.Way, m.Tiles, advice.Together(v.language, m)}, nil
	}
	g.moves, g.steps = nil, nil
	p, err := g.puzzle, error(nil)
	if !p.Solved() {
		p, err = ask(v, v.AnswerTimeout, func(ctx context.Context) (puzzle.Puzzle, error) { return v.solve(ctx, p) })
	}
	if !p.Optimal() {
		return shownGame{start: g, moves: p.Moves, heading: w.Unproven}, err
	}
	return shownGame{start: g, moves: p.Moves, heading: w.Shortest}, err
}

func (v *visit) showStep(g game, parameter string) error {
	v.chooseWords(g.hasPar())
	back := anchor{v.words.Game.Back, v.link(g.page())}
	shown, err := v.shownGame(g, parameter)
	if err != nil {
		return v.showRefusal(err, back)
	}
	start, moves := shown.start, shown.moves
	steps, err := start.position().Replay(moves)
	if err != nil {
		return err
	}
	n, err := strconv.Atoi(v.query.Get(parameter))
	if err != nil || n < 1 || n > len(steps)+1 {
		return v.showRefusal(errAddress, back)
	}

	w, pageOf := v.words.Steps, func(n int) string { return link.With(g.page(), parameter, strconv.Itoa(n)) }
	linkTo, total := func(n int) string { return v.link(pageOf(n)) }, start.made()+len(steps)
	page := stepsPage{
		frame: v.gameFrame(g, pageOf(n)), Heading: shown.heading, Step: min(start.made()+n, total), Steps: total,
		History: history(steps, start.made(), n, linkTo), Back: back.Link,
	}
	page.Summary.Game = summarise(g, true, nil)
	if n > 1 {
		page.Previous = linkTo(n - 1)
	}
	position, join := start.position(), shown.join
	for _, step := range steps[:n-1] {
		position, join = step.After, join.After(step.Taken())
	}
	page.Board = v.draw(position)
	page.Board.markTiles(position, join)
	takeOver := anchor{w.Branch, v.link(start.pageWith(moves[:n-1]...))}
	switch {
	case n <= len(steps):
		page.Next = linkTo(n + 1)
		page.Board.mark(moves[n-1], chosen).Link = page.Next
		page.Caption = caption{Text: v.words.Game.Played.With(page.Step, v.groupName(position, moves[n-1])), More: takeOver}
	case position.Cleared():
		page.Caption = caption{Text: w.Done.With(wording.Moves(v.language, total)), Tone: good, More: anchor{v.words.Game.Restart, v.link(g.alone().pageAfter(0))}}
	default:
		page.Caption = caption{Text: shown.ending, Tone: good, More: takeOver}
	}
	return v.render(statusOK, "steps.html", page)
}
