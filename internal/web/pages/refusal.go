package pages

import (
	"context"
	"errors"
	"net/http"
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
	if back.Link == "" && (status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable) {
		back = anchor{v.words.Site.Again, v.address}
	}
	return v.render(status, "refusal.html", refusalPage{v.frame(v.words.Refused.title(status), "/"), text, back})
}

// explain words an error, and never shows the error's own text. It logs an error
// that was not foreseen, and sets the page's RetryAfter if waiting will help.
func (v *visit) explain(err error) (status int, text string) {
	w := v.words.Refusal
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		err = screenshot.ErrTooLarge
	} else if errors.Is(err, context.DeadlineExceeded) {
		err = queue.ErrBusy
	}
	for _, known := range []struct {
		err    error
		status int
		text   string
	}{
		{ErrNoPage, http.StatusNotFound, w.Page},
		{errNoDate, http.StatusNotFound, w.Date},
		{errNoDrill, http.StatusNotFound, w.Drill.With(coach.EasiestDrill, coach.HardestDrill)},
		{ErrMethod, http.StatusMethodNotAllowed, w.Method},
		{errAddress, http.StatusBadRequest, w.Address},
		{errTooManyMoves, http.StatusBadRequest, w.Moves},
		{ErrNoFile, http.StatusBadRequest, w.File},
		{ErrLongText, http.StatusRequestEntityTooLarge, w.Long},
		{os.ErrDeadlineExceeded, http.StatusRequestTimeout, w.Slow},
		{ErrBrokenForm, http.StatusBadRequest, w.Broken},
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
		return http.StatusTooManyRequests, text
	case !foreseen:
		v.site.log.Error("cannot answer a web request", "error", err)
		return http.StatusInternalServerError, text
	case errors.Is(err, queue.ErrBusy), errors.Is(err, solve.ErrUnfinished), errors.Is(err, context.Canceled):
		return http.StatusServiceUnavailable, text
	case overBudget, errors.Is(err, screenshot.ErrTooLarge):
		return http.StatusRequestEntityTooLarge, text
	}
	return http.StatusBadRequest, text
}
