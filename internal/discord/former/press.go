package former

import (
	"context"

	"former/internal/discord/api"
	"former/internal/discord/bot"
	"former/internal/discord/message"
)

func placeOfPress(r *bot.Request) api.Place {
	if press, _ := message.ParsePress(r.CustomID); press.InPlace {
		return bot.Replacing(r)
	}
	return api.Private
}

// answerPress answers a button for a plan, a hint, steps, a solution, totals or a review.
func (r *request) answerPress(ctx context.Context) (message.Draft, error) {
	press, ok := message.ParsePress(r.CustomID)
	if !ok || r.Kind != api.ButtonPress {
		return message.Draft{}, r.UnknownButton()
	}
	switch err := r.lookUp(ctx, &press.Subject); {
	case err != nil:
		return message.Draft{}, err
	case press.Outdated():
		return outdated(r.Language(), press), nil
	case !press.InRange():
		return message.Draft{}, r.UnknownButton()
	case press.View == message.LessonView:
		return r.answerLesson(ctx, press), nil
	case !press.Subject.Consent && r.withholds(ctx, press.Subject.Day()):
		return confirmation(r.Language(), press), nil
	}
	return r.view(ctx, press)
}

// lookUp checks a button's date. For a date's button it also fills in the solution, which the id leaves out.
func (r *request) lookUp(ctx context.Context, s *message.Subject) (err error) {
	if s.Day() == 0 {
		return nil
	}
	if err = r.AllowDate(s.Day()); err == nil && s.Date != 0 {
		s.Puzzle, err = r.solved(ctx, s.Date)
	}
	return err
}

func (r *request) view(ctx context.Context, press message.Press) (message.Draft, error) {
	l, s := r.Language(), press.Subject
	switch press.View {
	case message.PlanView:
		return plan(l, s), nil
	case message.HintView:
		return hint(l, s, press.Number), nil
	case message.StepsView:
		return stepsPage(l, s, press.Number), nil
	case message.SolutionView:
		return result(l, s, message.Layout{Detail: message.Solution}), nil
	case message.ReviewView, message.ListedReviewView:
		return r.answerReview(ctx, s, message.Layout{Detail: message.Details[press.Number]}, press.View)
	case message.MistakeView:
		return r.answerMistake(ctx, s, press.Number)
	}
	if err := r.Charge(); err != nil {
		return message.Draft{}, err
	}
	totals, err := r.asker().Totals(ctx, s.Board, message.Steps(s.Puzzle)[press.Number-1].Before)
	if err != nil {
		return message.Draft{}, err
	}
	return totalsReply(l, s, press.Number, totals), nil
}
