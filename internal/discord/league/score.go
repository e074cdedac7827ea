package bot

import (
	"context"
	"errors"
	"time"

	"former/internal/discord/api"
	"former/internal/discord/message"
	"former/internal/league"
	"former/internal/league/scores"
	"former/puzzle"
)

// score is /former with the score option.
func (r *request) score() (err error) {
	moves, date := 0, r.today
	for _, option := range r.Options {
		switch {
		case option.Name == "score" && option.Type == api.IntegerOption:
			moves = option.Integer
		case option.Name == "score":
			return r.refuse(r.leagueRefusals().Moves.None)
		case option.Name == "date":
			// The league has its own reasons against a date that is too early or too late.
			if date, err = r.parseDate(option.Text); date == 0 {
				return r.refuse(r.explain(err))
			}
		case option.Name != "public": // which Tell the channel does
			return r.refuse(r.leagueRefusals().Change.Mixed)
		}
	}
	return r.enter(api.Private, r.report(date, moves))
}

// report times the number by the bot's clock, as the moves that were shown are.
func (r *request) report(date puzzle.Date, moves int) scores.Report {
	return scores.Report{Date: date, Moves: moves, Source: r.ID, Written: time.Now()}
}

// recordMessage is the message command. The score is dated as the message is.
func (r *request) recordMessage() error {
	m, w := r.Message, r.leagueRefusals()
	moves, err := league.ReadNumber(m.Text)
	switch {
	case m.Author != r.User || m.FromBot:
		return r.refuse(w.Message.Others)
	case m.Forwarded:
		return r.refuse(w.Message.Forwarded)
	case err != nil:
		return r.refuseChange(err)
	}
	return r.enter(api.Private, scores.Report{Date: puzzle.DateAt(m.Time), Moves: moves, Source: m.ID, Written: m.Time})
}

func (r *request) pressScore(press message.LeaguePress) error {
	switch press.Action {
	case message.EnterScore, message.CorrectScore:
		if r.Kind == api.FormSubmit {
			return r.submitScore(press)
		}
		return r.askForScore(press)
	case message.WithdrawScore:
		return r.withdraw(press.Date)
	case message.MoveToYesterday:
		return r.move(press.Source, press.Date-1)
	case message.EnterYesterday:
		return r.enter(r.replacing(), r.report(press.Date-1, press.Moves))
	default:
		return r.tellChannel(press.Date)
	}
}

func (r *request) askForScore(press message.LeaguePress) error {
	if err := scores.CheckDate(r.change(), press.Date); err != nil && press.Action == message.CorrectScore {
		return r.refuseChange(err)
	}
	form := r.playerLanguage.ScoreForm(press)
	return r.showForm(api.Form{ID: form.ID, Title: form.Title, Label: form.Label, Placeholder: form.Example})
}

func (r *request) submitScore(press message.LeaguePress) error {
	moves, err := league.ReadNumber(r.Text)
	switch {
	case err != nil:
		return r.refuseChange(err)
	case press.Action == message.EnterScore:
		return r.enter(api.Private, r.report(r.today, moves))
	}
	return r.answerChange(r.replacing(), func(ctx context.Context) (message.Draft, error) {
		report := r.report(press.Date, moves)
		if err := r.Scores.Correct(ctx, r.change(), report); err != nil {
			return message.Draft{}, err
		}
		return r.receipt(ctx, report)
	})
}

func (r *request) enter(place api.Place, report scores.Report) error {
	return r.answerChange(place, func(ctx context.Context) (message.Draft, error) {
		_, err := r.Scores.Enter(ctx, r.change(), report)
		if below, ok := errors.AsType[league.BelowParError](err); ok && report.Date == r.today {
			return r.language().OrYesterday(belowPar(r.language(), below), r.today, report.Moves), nil
		}
		if err != nil {
			return message.Draft{}, err
		}
		return r.receipt(ctx, report)
	})
}

func (r *request) move(source string, to puzzle.Date) error {
	return r.answerChange(r.replacing(), func(ctx context.Context) (message.Draft, error) {
		moves, err := r.Scores.Move(ctx, r.change(), source, to)
		if err != nil {
			return message.Draft{}, err
		}
		return r.receipt(ctx, scores.Report{Date: to, Moves: moves, Source: source})
	})
}

// receipt is given even as the bot stops: the score is stored by now.
func (r *request) receipt(ctx context.Context, entered scores.Report) (message.Draft, error) {
	ctx = context.WithoutCancel(ctx)
	standing, err := r.Scores.Standing(ctx, r.Server, r.User, entered.Date)
	if err != nil {
		return message.Draft{}, err
	}
	streak, err := r.Scores.Streak(ctx, r.Server, r.User, r.today)
	return r.language().Receipt(message.Receipt{Standing: standing, Streak: streak, Today: r.today, Moves: entered.Moves, Source: entered.Source}), err
}

func (r *request) withdraw(date puzzle.Date) error {
	return r.answerChange(r.replacing(), func(ctx context.Context) (message.Draft, error) {
		found, err := r.Scores.Withdraw(ctx, r.change(), date)
		if err == nil && !found {
			err = scores.ErrNoScore
		}
		return r.language().Withdrawn(date), err
	})
}

func (r *request) tellChannel(date puzzle.Date) error {
	return r.answerChange(api.Public, func(ctx context.Context) (message.Draft, error) {
		standing, err := r.Scores.Standing(ctx, r.Server, r.User, date)
		if err == nil && standing.Score.Moves == 0 {
			err = scores.ErrNoScore
		}
		return r.language().Told(standing), err
	})
}
