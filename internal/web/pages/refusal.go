package pages

import (
	"context"
	"errors"
	"math"
	"net/http"
	"os"
	"strconv"
	"time"

	"former/board"
	"former/internal/coach"
	"former/internal/discord/message"
	"former/internal/reading/screenshot"
	"former/internal/wording"
	"former/solve"
)

var (
	errNoPage       = errors.New("no such page")
	errNoDate       = errors.New("the date is not offered")
	errMethod       = errors.New("the method is not allowed")
	errAddress      = errors.New("a parameter cannot be read")
	errTooManyMoves = errors.New("the moves are longer than any game")
	errCleared      = errors.New("the board is empty")
	errNoFile       = errors.New("the form has no file")
	errLongText     = errors.New("the text is longer than any board")
	errBrokenForm   = errors.New("the form cannot be read")
)

var refusalWords = wording.Load[struct {
	Site struct {
		Page, Date, Method, Address, Busy, Unfinished, Stopping, Fault string
		Wait                                                           wording.Phrase
	}
	Moves struct {
		Many           string
		Unknown, Empty wording.Phrase
	}
	Form  struct{ File, Long, Slow, Broken string }
	Board struct {
		message.BoardRefusals `yaml:",inline"`
		Cleared               string
	}
	Picture struct {
		Memory, None, Columns string
		Large, Misread, Row   wording.Phrase
	}
}]("web-refusal")

// A refusal tells a visitor why there is no answer.
type refusal struct {
	status int
	text   string
}

type refusalPage struct {
	frame
	Text string
	Back anchor // a way back beside the one to the archive, if there is one
}

func (v *visit) refuse(err error) {
	if err := v.showRefusal(err, anchor{}); err != nil {
		v.site.log.Error("cannot draw a web page", "error", err)
		http.Error(v.w, http.StatusText(http.StatusInternalServerError), http.StatusInternalServerError)
	}
}

func (v *visit) showRefusal(err error, back anchor) error {
	r := v.refusalOf(err)
	return v.render(r.status, "refusal.html", refusalPage{v.frame(v.words.Refused.title(r.status), "/"), r.text, back})
}

// refusalOf words an error, and never shows its own text. It logs an error that
// is not the visitor's doing, and sets Retry-After if waiting will help.
func (v *visit) refusalOf(err error) refusal {
	w, asInDiscord := refusalWords.In(v.language), message.Language(v.language).Refusals().Picture
	if wait, ok := errors.AsType[waitError](err); ok {
		seconds := max(1, int(math.Ceil(time.Duration(wait).Seconds())))
		v.w.Header().Set("Retry-After", strconv.Itoa(seconds))
		return refusal{http.StatusTooManyRequests, w.Site.Wait.With(seconds)}
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		err = screenshot.ErrTooLarge
	}
	for _, known := range []struct {
		err    error
		status int
		text   string
	}{
		{errNoPage, http.StatusNotFound, w.Site.Page},
		{errNoDate, http.StatusNotFound, w.Site.Date},
		{errMethod, http.StatusMethodNotAllowed, w.Site.Method},
		{errAddress, http.StatusBadRequest, w.Site.Address},
		{errTooManyMoves, http.StatusBadRequest, w.Moves.Many},
		{errCleared, http.StatusBadRequest, w.Board.Cleared},
		{errNoFile, http.StatusBadRequest, w.Form.File},
		{errLongText, http.StatusRequestEntityTooLarge, w.Form.Long},
		{os.ErrDeadlineExceeded, http.StatusRequestTimeout, w.Form.Slow},
		{errBrokenForm, http.StatusBadRequest, w.Form.Broken},
		{coach.ErrTransfer, http.StatusBadRequest, w.Form.Broken},
		{coach.ErrBusy, http.StatusServiceUnavailable, w.Site.Busy},
		{solve.ErrUnfinished, http.StatusServiceUnavailable, w.Site.Unfinished},
		{context.DeadlineExceeded, http.StatusServiceUnavailable, w.Site.Busy},
		{context.Canceled, http.StatusServiceUnavailable, w.Site.Stopping},
		{screenshot.ErrTooLarge, http.StatusRequestEntityTooLarge, w.Picture.Large.With(screenshot.MaxBytes >> 20)},
		{screenshot.ErrFormat, http.StatusBadRequest, asInDiscord.Format},
		{screenshot.ErrNoBoard, http.StatusBadRequest, w.Picture.None},
		{screenshot.ErrSeveral, http.StatusBadRequest, asInDiscord.Several},
		{screenshot.ErrMoving, http.StatusBadRequest, asInDiscord.Moving},
		{screenshot.ErrCovered, http.StatusBadRequest, asInDiscord.Covered},
		{screenshot.ErrCutOff, http.StatusBadRequest, asInDiscord.Cut},
		{screenshot.ErrUnclear, http.StatusBadRequest, asInDiscord.Unclear},
		{screenshot.ErrTurned, http.StatusBadRequest, asInDiscord.Turned},
		{screenshot.ErrColumns, http.StatusBadRequest, w.Picture.Columns},
	} {
		if errors.Is(err, known.err) {
			return refusal{known.status, known.text}
		}
	}
	if _, ok := errors.AsType[*coach.MemoryError](err); ok {
		return refusal{http.StatusRequestEntityTooLarge, w.Picture.Memory}
	}
	if e, ok := errors.AsType[*coach.MisreadError](err); ok && e.RowMissing {
		return refusal{http.StatusBadRequest, w.Picture.Row.With(v.date(e.Date))}
	} else if ok {
		return refusal{http.StatusBadRequest, w.Picture.Misread.With(v.date(e.Date), v.words.tiles(e.Cells))}
	}
	if e, ok := errors.AsType[*board.MoveError](err); ok {
		return refusal{http.StatusBadRequest, w.Moves.Unknown.With(e.Move, e.Text)}
	}
	if e, ok := errors.AsType[*board.EmptyClickError](err); ok {
		return refusal{http.StatusBadRequest, w.Moves.Empty.With(e.Move, e.Cell)}
	}
	if e, ok := errors.AsType[*board.ParseError](err); ok {
		asTyped := func(text string) string { return text } // the template escapes it
		return refusal{http.StatusBadRequest, w.Board.Explain(e, asTyped)}
	}
	v.site.log.Error("cannot answer a web request", "route", v.r.Pattern, "error", err)
	return refusal{http.StatusInternalServerError, w.Site.Fault}
}
