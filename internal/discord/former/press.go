package bot

import (
	"context"

	"former/internal/discord/api"
	"former/internal/discord/message"
)

// pressGuide answers a button that leads through a solution.
func (r *request) pressGuide() error {
	press, ok := message.ParsePress(r.CustomID)
	if !ok || r.Kind != api.ButtonPress {
		return r.refuse(r.refusals().Bot.Button)
	}
	place := api.Private
	// A message that others see is never changed, whatever the id says.
	if press.InPlace && r.Message.Private {
		place = api.InPlace
	}
	return r.answer(place, r.markingHelp(func(ctx context.Context) (message.Draft, error) {
		if err := r.lookUp(ctx, &press.Subject); err != nil {
			return message.Draft{}, err
		}
		switch {
		case press.Outdated():
			return r.language().Outdated(press), nil
		case !press.InRange():
			return message.Draft{}, refusal(r.refusals().Bot.Button)
		case !press.Subject.Consent && r.withholds(ctx, press.Subject.Day()):
			return r.language().Question(press), nil
		}
		return r.view(ctx, press)
	}))
}

// lookUp checks a button's date, and adds the solution that a date's id leaves out.
func (r *request) lookUp(ctx context.Context, s *message.Subject) (err error) {
	if s.Day() == 0 {
		return nil
	}
	if err = r.allowDate(s.Day()); err == nil && s.Date != 0 {
		s.Puzzle, err = r.solved(ctx, s.Date)
	}
	return err
}

func (r *request) view(ctx context.Context, press message.Press) (message.Draft, error) {
	l, s := r.language(), press.Subject
	switch press.View {
	case message.HintView:
		return l.Hint(s, press.Number), nil
	case message.StepsView:
		return l.Steps(s, press.Number), nil
	case message.SolutionView:
		return l.Result(s, message.Layout{Detail: message.Solution}), nil
	}
	if err := r.charge(); err != nil {
		return message.Draft{}, err
	}
	if press.View == message.ReviewView {
		return r.review(ctx, s, message.Layout{Detail: message.Details[press.Number]})
	}
	totals, err := r.asker().Totals(ctx, s.Board, press.Position())
	if err != nil {
		return message.Draft{}, err
	}
	return l.Totals(s, press.Number, totals), nil
}
