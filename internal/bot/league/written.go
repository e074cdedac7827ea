package league

import (
	"cmp"
	"context"
	"errors"
	"time"

	"former/internal/bot"
	"former/internal/discord"
	"former/internal/league"
	"former/internal/message"
	"former/internal/scores"
	"former/internal/wording"
	"former/puzzle"
)

// recordMessage answers the command in a message's menu. The score gets the date of the message, unless its text names another.
func (r *request) recordMessage(ctx context.Context) (message.Draft, error) {
	m := r.Message
	if err := r.checkOwnMessage(); err != nil {
		return message.Draft{}, err
	}
	sent := scores.Request{ID: m.ID, Server: r.Server, Player: r.User, Sent: m.Time}
	try, err := r.scores.Record(ctx, r.change(), scores.Paste{Request: sent, Channel: m.Channel, Text: m.Text, Edited: m.Edited})
	return r.answerTry(ctx, try, err)
}

func (r *request) checkOwnMessage() error {
	switch m := r.Message; {
	case m.Author != r.User || m.FromBot:
		return bot.Refusal(r.refusals().Message.Others)
	case m.Forwarded:
		return bot.Refusal(r.refusals().Message.Forwarded)
	}
	return nil
}

// pictureForm asks for the score in a message that has a picture and no number. Any other message gets the zero Form.
func pictureForm(asked *bot.Request) (discord.Form, error) {
	r, m, l := &request{Request: asked}, asked.Message, asked.PlayerLanguage
	date := puzzle.DateAt(m.Time)
	if _, err := league.ReadStated(m.Text, date, date); !m.HasPicture || !errors.Is(err, league.ErrNoResult) {
		return discord.Form{}, nil
	}
	w := scoreWords.In(l).Form
	submit := press{Action: enterPicture, Written: m.Time.UnixMilli()}
	form := discord.Form{ID: submit.id(), Title: w.Enter.With(wording.Date(l, date)), Label: w.Label, Placeholder: w.Example}
	return form, cmp.Or(r.checkLeague(), r.checkOwnMessage(), worded(r.Log, l, scores.CheckDate(r.change(), date)))
}

// submitPicture answers the form of pictureForm. Help that came after the picture does not mark the score.
func (r *request) submitPicture(ctx context.Context) (message.Draft, error) {
	sent := time.UnixMilli(r.press.Written)
	result, err := r.typedResult(puzzle.DateAt(sent))
	if err != nil {
		return message.Draft{}, err
	}
	return r.enter(ctx, scores.Report{Date: result.Date, Moves: result.Moves, Source: r.ID, Written: sent})
}

// submitScore answers the form of My score. A press for a date that is closed opens no form, and gets a button for today.
func (r *request) submitScore(ctx context.Context) (message.Draft, error) {
	if r.Kind == discord.ButtonPress {
		m := message.Text(r.refusals().Date.Closed)
		m.Buttons = []discord.Button{press{Action: enterScore, Date: r.Today}.button(scoreWords.In(r.Language()).Buttons.ForToday)}
		return m, nil
	}
	result, err := r.typedResult(r.dateToScore())
	if err != nil {
		return message.Draft{}, err
	}
	return r.enter(ctx, r.report(result.Date, result.Moves))
}

// correctedMoves reads the form of Correct, which changes only its own date.
func (r *request) correctedMoves() (int, error) {
	result, err := r.typedResult(r.press.Date)
	if err == nil && result.Date != r.press.Date {
		err = r.otherDate(r.press.Date)
	}
	return result.Moves, err
}

// typedResult reads a form that scores a date. "I går" is always the day before today, and
// only today's form may name another date than its own.
func (r *request) typedResult(date puzzle.Date) (league.Result, error) {
	switch results, err := league.ReadStated(r.Text, r.Today, date); {
	case err != nil:
		return league.Result{}, err
	case len(results) > 1:
		return league.Result{}, league.ErrSeveralResults
	case date != r.Today && results[0].Date != date:
		return league.Result{}, r.otherDate(date)
	default:
		return results[0], nil
	}
}

func (r *request) otherDate(date puzzle.Date) error {
	return bot.Refusal(r.refusals().Date.Other.With(wording.Date(r.PlayerLanguage, date)))
}
