package pages

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"former/board"
	"former/internal/advice"
	"former/internal/coach"
	"former/internal/coach/lesson"
	"former/internal/link"
	"former/internal/wording"
	"former/puzzle"
)

// A question is a value of the URL parameter "coach". A move's link never has the
// parameter, so that a move never waits for the coach.
type question string

const (
	parQuestion   question = "par"
	planQuestion  question = "plan"
	hintQuestion  question = "hint"
	costsQuestion question = "costs"
	whyQuestion   question = "why" // about the move that the reviewed game made here
)

var answers = map[question]func(*visit, *playPage, game) error{
	parQuestion:   (*visit).answerPar,
	planQuestion:  (*visit).answerPlan,
	hintQuestion:  (*visit).answerHint,
	costsQuestion: (*visit).answerCosts,
	whyQuestion:   (*visit).answerWhy,
}

// bothSwitches are the only questions that can be asked together. The later answer's caption is shown.
var bothSwitches = []question{costsQuestion, parQuestion}

func parseQuestions(text string) ([]question, error) {
	switch _, known := answers[question(text)]; {
	case known:
		return []question{question(text)}, nil
	case text == "":
		return nil, nil
	case text == "par,costs", text == "costs,par":
		return bothSwitches, nil
	}
	return nil, errAddress
}

func asking(page string, questions ...question) string {
	names := make([]string, len(questions))
	for i, q := range questions {
		names[i] = string(q)
	}
	return link.With(page, "coach", strings.Join(names, ","))
}

// A questionLink asks a question. If On is set, the answer is showing, and the link hides the answer.
type questionLink struct {
	anchor
	Question question
	Key      string
	On       bool
	Switch   bool // the script asks the question again after each move
}

func (v *visit) questionLinks(g game, asked []question) []questionLink {
	button := func(q question, w questionWords) questionLink {
		b := questionLink{Question: q, Key: w.Key, On: slices.Contains(asked, q), Switch: slices.Contains(bothSwitches, q)}
		var next []question
		for _, other := range bothSwitches {
			if b.Switch && other != q && slices.Contains(asked, other) {
				next = append(next, other)
			}
		}
		if !b.On {
			next = append(next, q)
		}
		b.anchor = anchor{w.Name, v.link(asking(g.page(), next...))}
		return b
	}
	w := v.words.Coach.Ask
	return []questionLink{button(parQuestion, w.Par), button(planQuestion, w.Plan), button(hintQuestion, w.Hint), button(costsQuestion, w.Costs)}
}

func (v *visit) answerPar(page *playPage, g game) error {
	review, err := v.review(g, v.AnswerTimeout)
	if err == nil {
		page.Par, page.Caption = strconv.Itoa(g.par(review)), v.parCaption(g, review)
	}
	return err
}

// parCaption says whether par is still on. If a move has lost par, the caption leads to the first such move's reason.
func (v *visit) parCaption(g game, review coach.Review) caption {
	w := v.words.Coach
	best := g.origin.made + review.BestTotal()
	if best == g.par(review) {
		text := w.On.With(wording.Moves(v.language, len(review.Finish)))
		if g.date() == 0 {
			text = strings.TrimSpace(text + " " + v.describeOrigin(g).Text)
		}
		return caption{Text: text, Tone: good}
	}
	c := caption{Text: w.Gone.With(best), Tone: bad}
	if first := slices.IndexFunc(review.Moves, func(m puzzle.ReviewedMove) bool { return m.Lost > 0 }); first >= 0 {
		c.More = anchor{w.Retry.With(g.origin.made + first + 1), v.link(retryPage(g, first+1))}
	}
	return c
}

func (v *visit) answerPlan(page *playPage, g game) error {
	plan, err := ask(v, v.AnswerTimeout, func(ctx context.Context) (lesson.Plan, error) {
		return v.Asker.Plan(ctx, g.puzzle.Board, g.position())
	})
	if err == nil {
		page.Board.markTiles(g.position(), plan.Cells)
		page.Caption = caption{Text: advice.Plan(v.language, plan), Cells: link.Moves(plan.Cells)}
	}
	return err
}

func (v *visit) finish(g game) ([]board.Cell, error) {
	return ask(v, v.AnswerTimeout, func(ctx context.Context) ([]board.Cell, error) {
		return v.Asker.Finish(ctx, g.puzzle.Board, g.position())
	})
}

func (v *visit) answerHint(page *playPage, g game) error {
	finish, err := v.finish(g)
	if err != nil {
		return err
	}
	hinted := page.Board.mark(finish[0], chosen)
	page.Caption = caption{
		Text: v.words.Coach.Hint.With(hinted.Name, g.made()+len(finish)),
		More: anchor{v.words.Steps.Show, v.link(link.With(g.page(), finishSteps, "1"))},
	}
	return nil
}

// totals rates every click in a game's position. The visitor's allowance is charged only if the totals are not stored.
func (v *visit) totals(g game) (puzzle.Totals, error) {
	if len(g.moves) > 0 {
		return ask(v, v.AnswerTimeout, func(ctx context.Context) (puzzle.Totals, error) {
			return v.Asker.Totals(ctx, g.puzzle.Board, g.position())
		})
	}
	if totals, ok := v.site.calendar.StoredTotals(v.ctx, g.puzzle); ok {
		return totals, nil
	}
	return ask(v, v.AnswerTimeout, func(ctx context.Context) (puzzle.Totals, error) {
		return v.site.calendar.FirstTotals(ctx, v.Asker, g.puzzle)
	})
}

func (v *visit) answerCosts(page *playPage, g game) error {
	totals, err := v.totals(g)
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
	page.Caption = caption{Text: w.Costs.With(g.made() + totals.Optimum)}
	return nil
}

// answerWhy shows nothing unless the reviewed game lost ground in this very position.
func (v *visit) answerWhy(page *playPage, g game) error {
	number := len(g.moves) + 1
	if number > len(g.reviewed) || !slices.Equal(g.reviewed[:number-1], g.moves) {
		return nil
	}
	g.moves = g.reviewed[:number]
	review, err := v.review(g, v.AnswerTimeout)
	for _, m := range review.Mistakes {
		if m.Number == number {
			page.Board.markMistake(m)
			page.Caption = caption{Text: advice.Why(v.language, m) + " " + v.words.Ending.Better.With(m.Better(), m.Cell), Cells: link.Moves(m.Others)}
		}
	}
	return err
}
