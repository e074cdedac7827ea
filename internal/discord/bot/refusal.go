package bot

import (
	"context"
	"errors"

	"former/board"
	"former/fetch"
	"former/internal/coach"
	"former/internal/discord/message"
	"former/internal/reading/screenshot"
	"former/solve"
)

// A refusal is an error that is already worded, in the player's language.
type refusal string

func (why refusal) Error() string { return string(why) }

func (r *request) refusals() *message.Refusals { return r.playerLanguage.Refusals() }

// unknownOption refuses a command or an option that the bot does not take in that form.
func (r *request) unknownOption(name string) refusal {
	return refusal(r.refusals().Bot.Option.With(message.Quote(name)))
}

func (r *request) refuseOption(name string) error { return r.refuse(string(r.unknownOption(name))) }

// explain words an error for the player. One that was not foreseen is logged, and its text never shown.
func (r *request) explain(err error) string {
	if why, ok := errors.AsType[refusal](err); ok {
		return string(why)
	}
	if why, ok := r.explainInput(err); ok {
		return why
	}
	if errors.Is(err, coach.ErrTransfer) && r.working.Err() == nil {
		r.Log.Warn("cannot download a screenshot", "error", err)
	}
	w := r.refusals()
	for _, known := range []struct {
		err error
		why string
	}{
		{context.Canceled, w.Bot.Restarting},
		{coach.ErrBusy, w.Bot.Busy},
		{solve.ErrUnfinished, w.Bot.Unfinished},
		{fetch.ErrTooEarly, w.Date.Early},
		{coach.ErrTransfer, w.Picture.Download},
		{screenshot.ErrFormat, w.Picture.Format},
		{screenshot.ErrTooLarge, w.Picture.Large},
		{screenshot.ErrNoBoard, w.Picture.None},
		{screenshot.ErrSeveral, w.Picture.Several},
		{screenshot.ErrMoving, w.Picture.Moving},
		{screenshot.ErrCovered, w.Picture.Covered},
		{screenshot.ErrCutOff, w.Picture.Cut},
		{screenshot.ErrUnclear, w.Picture.Unclear},
		{screenshot.ErrTurned, w.Picture.Turned},
		{screenshot.ErrColumns, w.Picture.Columns},
	} {
		if errors.Is(err, known.err) {
			return known.why
		}
	}
	r.Log.Error("a request from Discord failed", "error", err)
	return w.Bot.Fault
}

// explainInput words the errors that carry details of what the player sent.
func (r *request) explainInput(err error) (string, bool) {
	l, w := r.playerLanguage, r.refusals()
	if e, ok := errors.AsType[*board.ParseError](err); ok {
		return l.BadBoard(e), true
	}
	if e, ok := errors.AsType[*board.MoveError](err); ok {
		return w.Move.Unknown.With(e.Move, message.Quote(e.Text)), true
	}
	if e, ok := errors.AsType[*board.EmptyClickError](err); ok {
		return w.Move.Empty.With(e.Move, e.Cell), true
	}
	if e, ok := errors.AsType[*coach.WrongDateError](err); ok {
		return w.Game.OtherDate.With(l.Date(e.Given), l.Date(e.Fits), e.Fits), true
	}
	if _, ok := errors.AsType[*coach.MemoryError](err); ok {
		return w.Picture.Large, true
	}
	if e, ok := errors.AsType[*coach.MisreadError](err); ok {
		return w.Picture.Misread.With(l.Likeness(message.Likeness(*e)), e.Date), true
	}
	return "", false
}
