package pages

import (
	"context"
	"errors"
	"os"

	"former/internal/coach"
	"former/internal/coach/queue"
	"former/internal/reading"
	"former/internal/reading/screenshot"
	"former/internal/refusal"
	"former/solve"
)

// The reasons for which the pages, or whoever serves them, refuse a request.
var (
	ErrNoPage     = errors.New("no such page")
	ErrMethod     = errors.New("the method is not allowed")
	ErrNoFile     = errors.New("the form has no file")
	ErrLongText   = errors.New("the text is longer than any board")
	ErrBrokenForm = errors.New("the form cannot be read")

	errNoDate       = errors.New("the date is not offered")
	errNoDrill      = errors.New("no such drill")
	errAddress      = errors.New("a parameter cannot be read")
	errTooManyMoves = errors.New("the moves are longer than any game")
)

type refusalPage struct {
	frame
	Text string
	Back anchor // an optional link, shown beside the link to the archive
}

func (v *visit) showRefusal(err error, back anchor) error {
	status, text := v.explain(err)
	if back.Link == "" && (status == statusTooManyRequests || status == statusServiceUnavailable) {
		back = anchor{v.words.Site.Again, v.address}
	}
	return v.render(status, "refusal.html", refusalPage{v.frame(v.words.Refused.title(status), "/"), text, back})
}

// explain words an error, and never shows the error's own text. It logs an error
// that was not foreseen, and sets the page's RetryAfter if waiting will help.
func (v *visit) explain(err error) (status int, text string) {
	w := v.words.Refusal
	if errors.Is(err, screenshot.ErrTooLarge) { // which a failed transfer may wrap
		err = screenshot.ErrTooLarge
	} else if errors.Is(err, context.DeadlineExceeded) {
		err = queue.ErrBusy
	}
	for _, known := range []struct {
		err    error
		status int
		text   string
	}{
		{ErrNoPage, statusNotFound, w.Page},
		{errNoDate, statusNotFound, w.Date},
		{errNoDrill, statusNotFound, w.Drill.With(coach.EasiestDrill, coach.HardestDrill)},
		{ErrMethod, statusMethodNotAllowed, w.Method},
		{errAddress, statusBadRequest, w.Address},
		{errTooManyMoves, statusBadRequest, w.Moves},
		{ErrNoFile, statusBadRequest, w.File},
		{ErrLongText, statusRequestEntityTooLarge, w.Long},
		{os.ErrDeadlineExceeded, statusRequestTimeout, w.Slow},
		{ErrBrokenForm, statusBadRequest, w.Broken},
	} {
		if errors.Is(err, known.err) {
			return known.status, known.text
		}
	}

	asTyped := func(text string) string { return text } // the template escapes the text
	text, foreseen := refusal.Explain(refusal.OnPages, v.language, asTyped, err)
	_, overBudget := errors.AsType[*reading.MemoryError](err)
	switch seconds, mustWait := errors.AsType[queue.WaitError](err); {
	case mustWait:
		v.page.RetryAfter = int(seconds)
		return statusTooManyRequests, text
	case !foreseen:
		v.site.log.Error("cannot answer a web request", "error", err)
		return statusInternalServerError, text
	case errors.Is(err, queue.ErrBusy), errors.Is(err, solve.ErrUnfinished), errors.Is(err, context.Canceled):
		return statusServiceUnavailable, text
	case overBudget, errors.Is(err, screenshot.ErrTooLarge):
		return statusRequestEntityTooLarge, text
	}
	return statusBadRequest, text
}
