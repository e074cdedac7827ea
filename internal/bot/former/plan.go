package former

import (
	"context"

	"former/internal/advice"
	"former/internal/discord"
	"former/internal/message"
	"former/internal/wording"
)

var planWords = wording.Load[struct {
	Proven string
	Lesson struct {
		Plan, Both, Early string
		Replay            wording.Phrase
	}
}]("plan")

// addPlan adds the plan of the subject's board.
func (r *request) addPlan(ctx context.Context, m *message.Draft, s message.Subject, cover message.Cover) error {
	start, played := s.Game(0)
	plan, err := r.askerAbout(s).Plan(ctx, start, played)
	if err != nil {
		return err
	}
	l := r.Language()
	m.Add(cover.Over(advice.Plan(l, plan)))
	if plan.Tiles != 0 {
		m.Add(message.Small(planWords.In(l).Proven))
		m.Pictures, m.ShowsMoveOf = append(m.Pictures, planPicture(l, plan, cover)), s.Day()
	}
	m.Buttons = buttonsFromHint(l, s, 1)
	return nil
}

// answerLesson answers the button under a score's receipt with the date's plan, and a link to
// replay its board with the coach. While the board can be scored, it first says that both count as help.
func (r *request) answerLesson(ctx context.Context, press message.Press) (message.Draft, error) {
	l, s := r.Language(), press.Subject
	w, address := planWords.In(l).Lesson, r.playURL(s.Puzzle, nil)
	if s.Consent || len(r.scorableDates(ctx, s.Date)) == 0 {
		m := message.Text(message.Title(l, s.Date))
		err := r.addPlan(ctx, &m, s, message.Open)
		if address != "" {
			m.Add(w.Replay.With(address))
			m.ShowsMoveOf = s.Date
		}
		return m, err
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
	return m, nil
}
