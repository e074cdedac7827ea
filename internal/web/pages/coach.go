package pages

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"former/internal/advice"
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

var answers = map[question]func(*visit, *playPage, game) (caption, error){
	parQuestion:   (*visit).answerPar,
	planQuestion:  (*visit).answerPlan,
	hintQuestion:  (*visit).answerHint,
	costsQuestion: (*visit).answerCosts,
	whyQuestion:   (*visit).answerWhy,
}

// switches are the questions that stay on, and the only questions that can be asked together. Their captions are shown in this order.
var switches = []question{parQuestion, planQuestion, costsQuestion}

func parseQuestions(text string) (asked []question, err error) {
	if _, known := answers[question(text)]; known {
		return []question{question(text)}, nil
	} else if text == "" {
		return nil, nil
	}
	names := strings.Split(text, ",")
	asked = slices.DeleteFunc(slices.Clone(switches), func(q question) bool { return !slices.Contains(names, string(q)) })
	if len(asked) != len(names) {
		return nil, errAddress
	}
	return asked, nil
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
		b := questionLink{Question: q, Key: w.Key, On: slices.Contains(asked, q), Switch: slices.Contains(switches, q)}
		var next []question
		for _, other := range switches {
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

// answer adds the answers to some questions to a page. Several answers share one caption.
func (v *visit) answer(page *playPage, g game, asked []question) error {
	var shared caption
	for _, q := range asked {
		c, err := answers[q](v, page, g)
		if err != nil {
			return err
		} else if len(asked) > 1 {
			c.Text = cmp.Or(c.brief, c.Text)
		}
		shared = caption{Text: strings.TrimSpace(shared.Text + " " + c.Text), Cells: shared.Cells + c.Cells, Tone: cmp.Or(shared.Tone, c.Tone), More: cmp.Or(shared.More, c.More)}
	}
	page.Caption = cmp.Or(shared, page.Caption)
	return nil
}

func (v *visit) answerPar(page *playPage, g game) (caption, error) {
	rated, err := ask(v, v.AnswerTimeout, func(ctx context.Context) (puzzle.Review, error) {
		return v.asker(g.puzzle).Rate(ctx, g.puzzle.Board, g.moves)
	})
	if err != nil {
		return caption{}, err
	}
	page.Par = strconv.Itoa(g.par(rated))
	return v.parCaption(g, rated), nil
}

// parCaption says whether par is still on. If a move has lost par, the caption leads to the first such move's reason.
func (v *visit) parCaption(g game, review puzzle.Review) caption {
	w := v.words.Coach
	best := g.origin.made + review.BestTotal()
	if best == g.par(review) {
		text := w.On.With(wording.Moves(v.language, len(review.Finish)))
		if g.date() == 0 {
			text = strings.TrimSpace(text + " " + v.describeOrigin(g).Text)
		}
		return caption{Text: text, brief: w.Brief.On, Tone: good}
	}
	c := caption{Text: w.Gone.With(best), brief: w.Brief.Gone, Tone: bad}
	if first := slices.IndexFunc(review.Moves, func(m puzzle.ReviewedMove) bool { return m.Lost > 0 }); first >= 0 {
		c.More = anchor{w.Retry.With(g.origin.made + first + 1), v.link(retryPage(g, first+1))}
	}
	return c
}

func (v *visit) answerPlan(page *playPage, g game) (caption, error) {
	plan, err := ask(v, v.AnswerTimeout, func(ctx context.Context) (lesson.Plan, error) {
		return v.asker(g.puzzle).Plan(ctx, g.puzzle.Board, g.moves)
	})
	if err != nil {
		return caption{}, err
	}
	page.Board.markTiles(g.position(), plan.Tiles)
	return caption{Text: advice.Plan(v.language, plan), Cells: link.Moves(plan.Tiles.Cells())}, nil
}

func (v *visit) hint(g game) (lesson.Hint, error) {
	return ask(v, v.AnswerTimeout, func(ctx context.Context) (lesson.Hint, error) {
		return v.asker(g.puzzle).Hint(ctx, g.puzzle.Board, g.moves)
	})
}

func (v *visit) answerHint(page *playPage, g game) (caption, error) {
	hint, err := v.hint(g)
	if err != nil {
		return caption{}, err
	}
	hinted := page.Board.mark(hint.Finish[0], chosen)
	c := caption{
		Text: v.words.Coach.Hint.With(hinted.Name, g.made()+len(hint.Finish)),
		More: anchor{v.words.Steps.Show, v.link(link.With(g.page(), finishSteps, "1"))},
	}
	if purpose := advice.Purpose(v.language, hint); purpose != "" {
		c.Text = v.words.Coach.Play.With(hinted.Cell, g.made()+len(hint.Finish)) + " " + purpose
	}
	if hint.Way > 0 {
		page.Board.markTiles(g.position(), hint.Plan.Tiles)
	}
	return c, nil
}

func (v *visit) answerCosts(page *playPage, g game) (caption, error) {
	totals, err := ask(v, v.AnswerTimeout, func(ctx context.Context) (puzzle.Totals, error) {
		return v.asker(g.puzzle).Totals(ctx, g.puzzle.Board, g.position())
	})
	if err != nil {
		return caption{}, err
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
	return caption{Text: w.Costs.With(g.made() + totals.Optimum), brief: w.Brief.Costs}, nil
}

// answerWhy shows nothing unless the reviewed game lost ground in this very position.
func (v *visit) answerWhy(page *playPage, g game) (caption, error) {
	m, found, err := v.mistakeHere(g)
	if !found {
		return caption{}, err
	}
	page.Board.markMistake(m)
	g.moves = g.reviewed
	return caption{
		Text: advice.Mistake(v.language, m), Cells: link.Moves(m.Tiles.Cells()),
		More: anchor{v.words.Ending.Show, v.showMeLink(g, m)},
	}, nil
}
