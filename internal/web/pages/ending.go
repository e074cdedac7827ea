package pages

import (
	"context"
	"strconv"
	"time"

	"former/internal/coach"
	"former/puzzle"
)

// An ending is what the page shows in place of a cleared board.
type ending struct {
	Verdict  string
	AtPar    bool
	Mistakes []mistake
	Review   string // the address that asks for the review, if Mistakes is not yet known
	Shortest string // the address of a shortest game
}

// A mistake is a move that lost ground.
type mistake struct {
	Board        *drawing
	Lost, Better string
	Position     string
}

// showEnding shows how a cleared game went. It waits for the review for v.Patience, or for
// v.AnswerTimeout if the visitor asked for the review.
func (v *visit) showEnding(page *playPage, g game, asked bool) error {
	e := &ending{Verdict: v.words.Ending.Cleared, Shortest: v.link(stepPage(g, 1))}
	page.Ending = e
	if g.puzzle.Solved() && g.puzzle.Optimal() {
		if v.compareWithPar(page, len(g.puzzle.Moves)); e.AtPar {
			return nil
		}
	}
	e.Review = v.link(with(g.page(), "coach", string(parQuestion)))
	limit := v.AnswerTimeout
	if !asked {
		page.Pending, limit = e.Review, v.Patience
	}
	if limit == 0 {
		return nil
	}
	review, err := v.review(g, limit)
	if err != nil && asked {
		return err
	} else if err == nil {
		page.Pending, e.Review, e.Mistakes = "", "", v.mistakes(g, review.Review)
		v.compareWithPar(page, review.Optimum)
		for i, move := range review.Moves {
			page.History[i].Lost = move.Lost
		}
	}
	return nil
}

func (v *visit) compareWithPar(page *playPage, par int) {
	over := page.Moves - par
	page.Par, page.Ending.AtPar, page.Ending.Verdict = strconv.Itoa(par), over == 0, v.words.Ending.Over.With(over)
	if over == 0 {
		page.Ending.Verdict = v.words.Ending.Par
	}
}

func (v *visit) review(g game, limit time.Duration) (coach.Review, error) {
	return ask(v, limit, func(ctx context.Context) (coach.Review, error) {
		return v.Asker.Review(ctx, g.puzzle.Board, g.moves)
	})
}

func (v *visit) mistakes(g game, review puzzle.Review) (all []mistake) {
	w := v.words.Ending
	for i, move := range review.Moves {
		if move.Lost == 0 {
			continue
		}
		d := v.draw(g.steps[i].Before)
		d.mark(move.Cell, wrong)
		d.mark(move.Better, chosen)
		all = append(all, mistake{
			Board: d, Lost: w.Lost.With(i+1, move.Lost), Better: w.Better.With(move.Better, move.Cell),
			Position: v.link(g.pageAfter(i)),
		})
	}
	return all
}
