package pages

import (
	"context"
	"slices"
	"strconv"

	"former/board"
	"former/internal/wording"
	"former/puzzle"
)

// A question is a value of the URL parameter "coach". A move's link never has the
// parameter, so that a move never waits for the coach.
type question string

const (
	parQuestion   question = "par"
	hintQuestion  question = "hint"
	costsQuestion question = "costs"
)

var answers = map[question]func(*visit, *playPage, game) error{
	parQuestion:   (*visit).answerPar,
	hintQuestion:  (*visit).answerHint,
	costsQuestion: (*visit).answerCosts,
}

// A questionLink asks a question. If On is set, the answer is showing, and the link hides the answer.
type questionLink struct {
	anchor
	Question question
	On       bool
}

func (v *visit) questionLinks(g game, asked question) []questionLink {
	button := func(q question, text string) questionLink {
		if q == asked {
			return questionLink{anchor{text, v.link(g.page())}, q, true}
		}
		return questionLink{anchor{text, v.link(with(g.page(), "coach", string(q)))}, q, false}
	}
	w := v.words.Coach.Ask
	return []questionLink{button(parQuestion, w.Par), button(hintQuestion, w.Hint), button(costsQuestion, w.Costs)}
}

func (v *visit) answerPar(page *playPage, g game) error {
	review, err := v.review(g, v.AnswerTimeout)
	if err != nil {
		return err
	}
	w := v.words.Coach
	page.Par = strconv.Itoa(review.Optimum)
	firstMistake := slices.IndexFunc(review.Moves, func(m puzzle.ReviewedMove) bool { return m.Lost > 0 })
	if firstMistake < 0 {
		page.Caption = caption{Text: w.On.With(wording.Moves(v.language, len(review.Finish))), Tone: good}
		return nil
	}
	page.Caption = caption{
		Text: w.Gone.With(review.BestTotal()), Tone: bad,
		More: anchor{w.Retry.With(firstMistake + 1), v.link(g.pageAfter(firstMistake))},
	}
	return nil
}

func (v *visit) answerHint(page *playPage, g game) error {
	finish, err := ask(v, v.AnswerTimeout, func(ctx context.Context) ([]board.Cell, error) {
		return v.Asker.Finish(ctx, g.puzzle.Board, g.position())
	})
	if err != nil {
		return err
	}
	hinted := page.Board.mark(finish[0], chosen)
	page.Caption = caption{
		Text: v.words.Coach.Hint.With(hinted.Name, len(g.moves)+len(finish)),
		More: anchor{v.words.Steps.Show, v.link(stepPage(g, 1))},
	}
	return nil
}

func (v *visit) answerCosts(page *playPage, g game) error {
	totals, err := ask(v, v.AnswerTimeout, func(ctx context.Context) (puzzle.Totals, error) {
		return v.Asker.Totals(ctx, g.puzzle.Board, g.position())
	})
	if err != nil {
		return err
	}
	w := v.words.Coach
	for _, click := range totals.Clicks {
		group := page.Board.groupAt(click.Cell)
		if cost := click.Total - totals.Optimum; cost > 0 {
			group.Cost, group.Name = "+"+strconv.Itoa(cost), w.Costly.With(group.Name, wording.Moves(v.language, cost))
		} else {
			group.Cost, group.Name, group.Mark = "0", w.Free.With(group.Name), costless
		}
	}
	page.Board.Dimmed = true
	page.Caption = caption{Text: w.Costs.With(len(g.moves) + totals.Optimum)}
	return nil
}
