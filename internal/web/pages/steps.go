package pages

import (
	"context"
	"net/http"
	"strconv"

	"former/board"
	"former/internal/web/link"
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

// stepPage returns the address of a step. The address keeps the visitor's own moves, for the link back.
func stepPage(g game, step int) string { return with(g.page(), "step", strconv.Itoa(step)) }

func (v *visit) showStep(g game) (err error) {
	back := anchor{v.words.Game.Back, v.link(g.page())}
	p := g.puzzle
	if !p.Solved() {
		p, err = ask(v, v.AnswerTimeout, func(ctx context.Context) (puzzle.Puzzle, error) { return v.solve(ctx, p) })
		if err != nil {
			return v.showRefusal(err, back)
		}
	}
	steps, err := p.Board.Replay(p.Moves)
	if err != nil {
		return err
	}
	n, err := strconv.Atoi(v.query.Get("step"))
	if err != nil || n < 1 || n > len(steps)+1 {
		return v.showRefusal(errAddress, back)
	}

	w, linkTo := v.words.Steps, func(n int) string { return v.link(stepPage(g, n)) }
	page := stepsPage{
		frame: v.frame(v.title(p), stepPage(g, n)), Heading: w.Shortest, Step: min(n, len(steps)), Steps: len(steps),
		History: history(steps, n, linkTo), Back: back.Link,
	}
	if !p.Optimal() {
		page.Heading = w.Unproven
	}
	if n > 1 {
		page.Previous = linkTo(n - 1)
	}
	if n > len(steps) {
		page.Board = v.draw(board.Board{})
		page.Caption = caption{Text: w.Done.With(wording.Moves(v.language, len(steps))), Tone: good, More: anchor{v.words.Game.Restart, v.link(g.pageAfter(0))}}
		return v.render(http.StatusOK, "steps.html", page)
	}
	step := steps[n-1]
	page.Next, page.Board = linkTo(n+1), v.draw(step.Before)
	page.Board.mark(step.Cell, chosen).Link = page.Next
	page.Caption = caption{
		Text: v.words.Game.Played.With(n, v.groupName(step.Before, step.Cell)),
		More: anchor{w.Branch, v.link(link.Path(p, p.Moves[:n-1]))},
	}
	return v.render(http.StatusOK, "steps.html", page)
}
