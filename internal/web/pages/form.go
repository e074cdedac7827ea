package pages

import (
	"context"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"strconv"
	"strings"

	"former/board"
	"former/internal/coach"
	"former/internal/reading/screenshot"
	"former/internal/web/link"
	"former/puzzle"
)

const (
	formPage = "/board"

	// maxTyped is room for the largest form of a board: the game page's own JSON.
	maxTyped = 256 << 10
	// maxUpload allows for what a browser sends round a file.
	maxUpload = screenshot.MaxBytes + 16<<10
)

// A form takes a screenshot or a typed board.
type form struct {
	Action  string
	MaxFile int
	Typed   string
	Refusal string
}

type formAlone struct {
	frame
	form
}

func (v *visit) form() form { return form{Action: v.link(formPage), MaxFile: screenshot.MaxBytes} }

func (v *visit) showForm() error {
	return v.render(http.StatusOK, "form.html", formAlone{v.frame(v.words.Form.Title, formPage), v.form()})
}

// readForm sends the browser on to the board, or shows the form again with what
// was typed and why it was refused.
func (v *visit) readForm() error {
	page := formAlone{v.frame(v.words.Form.Title, formPage), v.form()}
	var (
		reading coach.Reading
		err     error
	)
	// With the latest offered date as today, no answer can name a later one.
	dates := coach.Dates{Today: v.latest()}
	if strings.HasPrefix(v.r.Header.Get("Content-Type"), "multipart/") {
		reading, err = v.readPicture(dates)
	} else if page.Typed, err = v.typed(); err == nil {
		reading, err = ask(v, v.site.answerTimeout, func(ctx context.Context) (coach.Reading, error) {
			return v.solver.ReadBoard(ctx, dates, page.Typed)
		})
	}
	if err == nil && reading.Board.Cleared() {
		err = errCleared
	}
	if err != nil {
		r := v.refusalOf(err)
		page.Refusal = r.text
		return v.render(r.status, "form.html", page)
	}
	http.Redirect(v.w, v.r, v.link(readingPage(reading)), http.StatusSeeOther)
	return nil
}

func (v *visit) typed() (string, error) {
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, maxTyped)
	err := v.r.ParseForm()
	if _, tooLong := errors.AsType[*http.MaxBytesError](err); tooLong {
		return "", errLongText
	} else if err != nil {
		return "", fmt.Errorf("%w: %w", errBrokenForm, err)
	}
	return v.r.PostForm.Get("board"), nil
}

// readPicture leaves the file on the connection until the memory budget has room for it.
func (v *visit) readPicture(dates coach.Dates) (coach.Reading, error) {
	if v.r.ContentLength > maxUpload {
		return coach.Reading{}, screenshot.ErrTooLarge
	}
	if err := v.allowance.spend(upload); err != nil {
		return coach.Reading{}, err
	}
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, maxUpload)
	file, err := firstFile(v.r)
	if err != nil {
		return coach.Reading{}, err
	}
	ctx, cancel := context.WithTimeout(v.r.Context(), v.site.uploadTimeout+v.site.answerTimeout)
	defer cancel()
	return v.solver.ReadScreenshot(ctx, dates, min(v.r.ContentLength, screenshot.MaxBytes), file)
}

func firstFile(r *http.Request) (*multipart.Part, error) {
	parts, err := r.MultipartReader()
	for err == nil {
		var part *multipart.Part
		if part, err = parts.NextPart(); err == nil && part.FileName() != "" {
			return part, nil
		}
	}
	if err == io.EOF { //nolint:errorlint // wrapped, it means that the form was cut short
		return nil, errNoFile
	}
	return nil, fmt.Errorf("%w: %w", errBrokenForm, err)
}

// readingPage returns the address of a board, with what [visit.notice] should tell of it.
func readingPage(r coach.Reading) string {
	page := link.Path(puzzle.Puzzle{Date: r.Date, Board: r.Board}, nil)
	switch {
	case r.Cropped != 0:
		return with(page, "cropped", r.Cropped.String())
	case r.Like != nil:
		return with(page, "like", r.Like.Date.String())
	case r.Order != board.RowsDown:
		return with(page, "order", strconv.Itoa(int(r.Order)))
	}
	return page
}

// notice says how a board from the form was understood, if that was in doubt.
func (v *visit) notice() string {
	w := v.words.Form
	if date, ok := parseDate(v.query.Get("cropped")); ok {
		return w.Cropped.With(v.date(date))
	}
	if date, ok := parseDate(v.query.Get("like")); ok {
		return w.Like.With(v.date(date))
	}
	if order, err := strconv.Atoi(v.query.Get("order")); err == nil && 0 <= order && order < len(w.Orders) {
		return w.Reordered.With(w.Orders[order])
	}
	return ""
}
