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
	case r.isForReplacedBoard(ctx, press):
		press.Subject = message.Subject{Puzzle: puzzle.Puzzle{Date: press.Subject.From}}
		err := r.lookUp(ctx, &press.Subject)
		return outdated(r.Language(), press), err
	case !press.InRange():
		return message.Draft{}, r.UnknownButton()
	case press.View == message.LessonView:
		return r.answerLesson(ctx, press)
	case !press.Subject.Consent && r.withholds(ctx, press.Subject.Day()):
		return confirmation(r.Language(), press), nil
	}
	return r.view(ctx, press)
}

// isForReplacedBoard reports whether a button holds a solution of a board that its date no longer has.
func (r *request) isForReplacedBoard(ctx context.Context, press message.Press) bool {
	s := press.Subject
	if s.From == 0 || s.Made > 0 || press.View.OfOwnGame() {
		return false
	}
	now, err := r.calendar.Known(ctx, s.From)
	return err == nil && now.Board != s.Board
}

// lookUp checks a button's date. For a date's button it also fills in the solution, which the id leaves out.
func (r *request) lookUp(ctx context.Context, s *message.Subject) (err error) {
	if s.Day() == 0 {
		return nil
	}
	if err = r.AllowDate(s.Day()); err == nil && s.Date != 0 {
		s.Puzzle, err = r.calendar.Solved(ctx, r.asker(), s.Date)
	}
	return err
}

func (r *request) view(ctx context.Context, press message.Press) (m message.Draft, err error) {
	l, s := r.Language(), press.Subject
	m = message.Text(message.Title(l, s.Day()))
	switch press.View {
	case message.PlanView:
		err = r.addPlan(ctx, &m, s, message.Open)
	case message.HintView:
		press.InPlace = true
		r.addHint(ctx, &m, press, message.Open)
	case message.StepsView:
		m = stepsPage(l, s, press.Number)
	case message.SolutionView:
		return r.result(ctx, s, message.Layout{Detail: message.Solution})
	case message.ReviewView:
		return r.answerReview(ctx, s, message.Layout{Detail: message.Details[press.Number]})
	case message.MistakeView, message.WayView:
		return r.answerMistake(ctx, press)
	default:
		totals, err := r.askerAbout(s).Totals(ctx, s.Board, message.Steps(s.Puzzle)[press.Number-1].Before)
		return totalsReply(l, s, press.Number, totals), err
	}
	return m, err
}
