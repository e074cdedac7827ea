package former

import (
	"context"

	"former/internal/bot"
	"former/internal/discord"
	"former/internal/message"
	"former/puzzle"
)

func placeOfPress(r *bot.Request) discord.Place {
	if press, _ := message.ParsePress(r.CustomID); press.InPlace {
		return bot.Replacing(r)
	}
	return discord.Private
}

// answerPress answers a button for a plan, a hint, steps, a solution, totals or a review.
func (r *request) answerPress(ctx context.Context) (message.Draft, error) {
	press, ok := message.ParsePress(r.CustomID)
	if !ok || r.Kind != discord.ButtonPress {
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
	case message.ReviewView:
		return r.answerReview(ctx, s, message.Layout{Detail: message.Details[press.Number]})
	case message.MistakeView:
		return r.answerMistake(ctx, s, press.Number)
	}
	totals, err := r.totals(ctx, s.Puzzle, press.Number)
	if err != nil {
		return message.Draft{}, err
	}
	return totalsReply(l, s, press.Number, totals), nil
}

// totals rates every click before a move of p's solution, counted from 1. The player's
// allowance is charged only if the totals are not stored.
func (r *request) totals(ctx context.Context, p puzzle.Puzzle, move int) (puzzle.Totals, error) {
	if move == 1 {
		if totals, ok := r.calendar.StoredTotals(ctx, p); ok {
			return totals, nil
		}
	}
	if err := r.Charge(); err != nil {
		return puzzle.Totals{}, err
	}
	if move == 1 {
		return r.calendar.FirstTotals(ctx, r.asker(), p)
	}
	return r.asker().Totals(ctx, p.Board, message.Steps(p)[move-1].Before)
}
