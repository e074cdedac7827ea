package league

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"former/internal/bot"
	"former/internal/discord"
	"former/internal/league"
	"former/internal/message"
	"former/internal/scores"
	"former/internal/wording"
	"former/puzzle"
)

// scoreOption answers /former with the option score.
func (r *request) scoreOption(ctx context.Context) (m message.Draft, err error) {
	moves, date := 0, r.Today
	for _, option := range r.Options {
		switch option.Name {
		case "score":
			if moves = option.Integer; option.Type != discord.IntegerOption {
				return m, league.ErrNoResult
			}
		case "date":
			// A date that is too early or too late is let through, since the league gives its
			// own reason for refusing it.
			if date, err = r.ParseDate(option.Text); date == 0 {
				return m, err
			}
		case "public": // ignored: the receipt has the button Tell the channel
		default:
			return m, bot.Refusal(r.refusals().Change.Mixed)
		}
	}
	return r.enter(ctx, r.report(date, moves))
}

// scoreForm is what a press of My score or Correct opens. The form's title and id both
// hold the date that it scores, so midnight may pass while the form is open.
func scoreForm(asked *bot.Request) (discord.Form, error) {
	r, err := newRequest(asked, nil)
	if err != nil {
		return discord.Form{}, err
	}
	l, submit := r.PlayerLanguage, r.press
	submit.Date = r.dateToScore()
	if submit.Action == enterScore && errors.Is(scores.CheckDate(r.change(), submit.Date), league.ErrClosed) {
		return discord.Form{}, nil // submitScore offers today instead
	}
	w := scoreWords.In(l).Form
	title := w.Enter
	if submit.Action == correctScore {
		title = w.Correct
	}
	form := discord.Form{ID: submit.id(), Title: title.With(wording.Date(l, submit.Date)), Label: w.Label, Placeholder: w.Example}
	return form, cmp.Or(r.checkLeague(), worded(r.Log, l, scores.CheckDate(r.change(), submit.Date)))
}

// dateToScore returns the date in the pressed button's id, or else the date of the buttons beside the pressed button, or else today.
func (r *request) dateToScore() puzzle.Date {
	date := r.press.Date
	for _, b := range r.Message.Buttons {
		beside, _ := message.ParsePress(b.ID)
		date = cmp.Or(date, beside.Subject.Date)
	}
	return cmp.Or(date, puzzle.DateAt(r.Time))
}

func (r *request) enterYesterday(ctx context.Context) (message.Draft, error) {
	return r.enter(ctx, r.report(r.press.Date-1, r.press.Moves))
}

// report uses the host's clock and not Discord's, since the host's clock also
// timed any moves that the player was shown.
func (r *request) report(date puzzle.Date, moves int) scores.Report {
	return scores.Report{Date: date, Moves: moves, Source: r.ID, Written: time.Now()}
}

// enter stores a try from a command, a form or a button, and returns the receipt.
func (r *request) enter(ctx context.Context, try scores.Report) (message.Draft, error) {
	_, err := r.scores.Enter(ctx, r.change(), try)
	return r.answerTry(ctx, try, err)
}

// answerTry gives the receipt for a try, or else its refusal. A try below today's par may be yesterday's.
func (r *request) answerTry(ctx context.Context, try scores.Report, refusal error) (message.Draft, error) {
	if below, ok := errors.AsType[league.BelowParError](refusal); ok && below.Date == r.Today {
		return orYesterday(r.Language(), worded(r.Log, r.Language(), refusal).Error(), r.Today, below.Moves), nil
	} else if refusal != nil {
		return message.Draft{}, refusal
	}
	return r.acknowledge(ctx, try, entered)
}

func (r *request) correct(ctx context.Context) (message.Draft, error) {
	moves, err := r.correctedMoves()
	if err != nil {
		return message.Draft{}, err
	}
	try := r.report(r.press.Date, moves)
	if err := r.scores.Correct(ctx, r.change(), try); err != nil {
		return message.Draft{}, err
	}
	return r.acknowledge(ctx, try, kept)
}

// A change is what has just happened to the try that a receipt is about.
type change int

const (
	entered change = iota
	kept           // on its date, perhaps with another number of moves
	moved          // from the other open date
)

// acknowledge gives the receipt even while the bot stops, since the try is stored by now. Only a new try can pass
// other players. The receipt's button moves the try to the other open date, and is an undo if the try was moved from there.
func (r *request) acknowledge(ctx context.Context, try scores.Report, last change) (message.Draft, error) {
	l := r.Language()
	outcome, err := r.scores.Receipt(context.WithoutCancel(ctx), r.Server, r.User, try, r.Today)
	if last != entered {
		outcome.Climb.Passed = nil
	}
	labels := scoreWords.In(l).Buttons
	m := message.Text(receipt(l, try, outcome, r.Today)...)
	m.Buttons = append(changeButtons(try.Date, labels.Correct, labels.Withdraw), moveButton(l, try, r.Today, last))
	onward := []discord.Button{message.TableButton(l, try.Date), lessonButton(l, r.Config().Web, r.Today, try.Date)}
	if outcome.Score.Moves > 0 {
		onward = slices.Insert(onward, 1, press{Action: tellChannel, Date: try.Date}.button(labels.Tell))
	}
	onward[0].NewRow = true
	m.Buttons = append(m.Buttons, onward...)
	return m, err
}

func (r *request) withdraw(ctx context.Context) (message.Draft, error) {
	if found, err := r.scores.Withdraw(ctx, r.change(), r.press.Date); err != nil || !found {
		return message.Draft{}, cmp.Or(err, scores.ErrNoScore)
	}
	return message.Text(scoreWords.In(r.Language()).Withdrawn.With(wording.Date(r.Language(), r.press.Date))), nil
}

func (r *request) tellChannel(ctx context.Context) (message.Draft, error) {
	standing, err := r.scores.Tell(ctx, r.change(), r.press.Date)
	if errors.Is(err, scores.ErrTold) {
		err = bot.Refusal(scoreWords.In(r.PlayerLanguage).ToldBefore)
	}
	if err != nil {
		return message.Draft{}, err
	}
	return announcement(r.Language(), standing, cmp.Or(r.Name, standing.Score.Name)), nil
}
