package former

import (
	"context"

	"former/internal/advice"
	"former/internal/coach/lesson"
	"former/internal/discord"
	"former/internal/message"
	"former/internal/wording"
)

var planWords = wording.Load[struct {
	Proven   string
	Unproven struct{ Source, None string }
	Lesson   struct {
		Plan, Both, Early string
		Replay            wording.Phrase
	}
}]("plan")

func plan(l wording.Language, s message.Subject) message.Draft {
	m := message.Text(message.Title(l, s.Day()))
	addPlan(l, &m, s, message.Open)
	return m
}

// addPlan adds the plan of the subject's own solution, so that the hints carry that plan out.
func addPlan(l wording.Language, m *message.Draft, s message.Subject, cover message.Cover) {
	w, p := planWords.In(l), lesson.PlanOf(s.Board, s.Moves)
	sentence, source := advice.Plan(l, p), w.Proven
	if !s.Optimal() {
		source = w.Unproven.Source
		if !p.Exists() {
			sentence = w.Unproven.None
		}
	}
	m.Add(cover.Over(sentence))
	if p.Exists() {
		m.Add(message.Small(source))
		m.Pictures, m.ShowsMoveOf = append(m.Pictures, planPicture(l, s.Board, p, cover)), s.Day()
	}
	m.Buttons = buttonsFromHint(l, s, 1)
}

// answerLesson answers the button under a score's receipt with the date's plan, and a link to
// replay its board with the coach. While the board can be scored, it first says that both count as help.
func (r *request) answerLesson(ctx context.Context, press message.Press) message.Draft {
	l, s := r.Language(), press.Subject
	w, address := planWords.In(l).Lesson, r.playURL(s.Puzzle, nil)
	if s.Consent || len(r.scorableDates(ctx, s.Date)) == 0 {
		m := plan(l, s)
		if address != "" {
			m.Add(w.Replay.With(address))
			m.ShowsMoveOf = s.Date
		}
		return m
	}

	warning := w.Plan
	if address != "" {
		warning = w.Both
	}
	m := message.Text(message.Title(l, s.Date), warning)
	if r.withholds(ctx, s.Date) {
		m.Add(w.Early)
	}
	m.Buttons = []discord.Button{confirmButton(l, press)}
	return m
}
