package web

import (
	"context"
	"net/http"
	"strconv"

	"former/internal/link"
	"former/puzzle"
)

// A stepsPage shows one move of a shortest game.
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

// stepPage keeps the visitor's moves in the address, as the way back.
func stepPage(g game, step int) string { return with(g.page(), "step", strconv.Itoa(step)) }

func (v *visit) showStep(g game) (err error) {
	back := anchor{v.words.Game.Back, v.link(g.page())}
	p := g.puzzle
	if !p.Solved() {
		p, err = ask(v, v.site.answerTimeout, func(ctx context.Context) (puzzle.Puzzle, error) { return v.solve(ctx, p) })
		if err != nil {
			return v.showRefusal(err, back)
		}
	}
	steps, err := p.Board.Replay(p.Moves)
	if err != nil {
		return err
	}
	n, err := strconv.Atoi(v.query.Get("step"))
	if err != nil || n < 1 || n > len(steps) {
		return v.showRefusal(errAddress, back)
	}

	w, linkTo := v.words.Steps, func(n int) string { return v.link(stepPage(g, n)) }
	page := stepsPage{
		frame: v.frame(v.title(p), stepPage(g, n)), Heading: w.Shortest, Step: n, Steps: len(steps),
		Board: v.draw(steps[n-1].Before), History: history(steps, n, linkTo), Back: back.Link,
	}
	if !p.Optimal() {
		page.Heading = w.Unproven
	}
	if n > 1 {
		page.Previous = linkTo(n - 1)
	}
	if n < len(steps) {
		page.Next = linkTo(n + 1)
	}
	clicked := page.Board.mark(steps[n-1].Cell, chosen)
	clicked.Link = page.Next
	page.Caption = caption{
		Text: v.words.Game.Played.With(n, v.words.group(steps[n-1].Before, steps[n-1].Cell)),
		More: anchor{w.Branch, v.link(link.Path(p, p.Moves[:n-1]))},
	}
	return v.render(http.StatusOK, "steps.html", page)
}
