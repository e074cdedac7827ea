package pages

import (
	"context"
	"net/http"
	"strconv"

	"former/board"
	"former/internal/link"
	"former/internal/wording"
	"former/puzzle"
)

// A stepsPage shows one move of a shortest game, or the cleared board after the last move.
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

// The parameters that number a step. Either keeps the visitor's own moves in the address, for the link back.
const (
	gameSteps   = "step"   // of a shortest game from the first position
	finishSteps = "finish" // of a shortest finish after the visitor's moves
)

// shownGame returns the game before its first step, the moves to show, and their heading.
func (v *visit) shownGame(g game, parameter string) (start game, moves []board.Cell, heading string, err error) {
	w := v.words.Steps
	if parameter == finishSteps {
		moves, err = v.finish(g)
		return g, moves, w.Finish, err
	}
	g.moves, g.steps = nil, nil
	p := g.puzzle
	if !p.Solved() {
		p, err = ask(v, v.AnswerTimeout, func(ctx context.Context) (puzzle.Puzzle, error) { return v.solve(ctx, p) })
	}
	if !p.Optimal() {
		return g, p.Moves, w.Unproven, err
	}
	return g, p.Moves, w.Shortest, err
}

func (v *visit) showStep(g game) error {
	back, parameter := anchor{v.words.Game.Back, v.link(g.page())}, gameSteps
	if v.query.Has(finishSteps) {
		parameter = finishSteps
	}
	start, moves, heading, err := v.shownGame(g, parameter)
	if err != nil {
		return v.showRefusal(err, back)
	}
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
		frame: v.gameFrame(g, pageOf(n)), Heading: heading, Step: min(start.made()+n, total), Steps: total,
		History: history(steps, start.made(), n, linkTo), Back: back.Link,
	}
	if n > 1 {
		page.Previous = linkTo(n - 1)
	}
	if n > len(steps) {
		page.Board = v.draw(board.Board{})
		page.Caption = caption{Text: w.Done.With(wording.Moves(v.language, total)), Tone: good, More: anchor{v.words.Game.Restart, v.link(g.alone().pageAfter(0))}}
		return v.render(http.StatusOK, "steps.html", page)
	}
	step := steps[n-1]
	page.Next, page.Board = linkTo(n+1), v.draw(step.Before)
	page.Board.mark(step.Cell, chosen).Link = page.Next
	page.Caption = caption{
		Text: v.words.Game.Played.With(page.Step, v.groupName(step.Before, step.Cell)),
		More: anchor{w.Branch, v.link(start.pageWith(moves[:n-1]...))},
	}
	return v.render(http.StatusOK, "steps.html", page)
}
