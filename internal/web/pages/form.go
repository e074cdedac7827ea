package pages

import (
	"context"
	"io"
	"strconv"

	"former/board"
	"former/internal/dates"
	"former/internal/link"
	"former/internal/reading"
	"former/internal/reading/screenshot"
	"former/internal/wording"
	"former/puzzle"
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

func (v *visit) form() form { return form{Action: v.link(FormPath), MaxFile: screenshot.MaxBytes} }

// showForm shows the form on a page of its own, with the typed text and the reason for any refusal.
func (v *visit) showForm(typed string, refused error) error {
	page, status := formAlone{v.frame(v.words.Form.Title, FormPath), v.form()}, statusOK
	if page.Typed = typed; refused != nil {
		status, page.Refusal = v.explain(refused)
	}
	return v.render(status, "form.html", page)
}

// A Submission is what a visitor sent with the form.
type Submission struct {
	Typed   string
	Picture io.Reader // nil for a typed board; not read until the memory budget has room
	Size    int64     // an upper bound on Picture's bytes; 0 if unknown
	Err     error     // why the form did not arrive
}

// Submit sends the visitor on to the board that was read, or shows the form again.
func (s *Site) Submit(ctx context.Context, r Request, sent Submission) Page {
	return s.visit(ctx, r, func(v *visit) error {
		read, err := v.read(sent)
		if err == nil && read.Board.Cleared() {
			err = reading.ErrCleared
		}
		if err != nil {
			return v.showForm(sent.Typed, err)
		}
		if !v.offered(read.Date) {
			read.Date = 0
		}
		v.page = Page{Status: statusSeeOther, Location: v.link(readingPage(read))}
		return nil
	})
}

func (v *visit) read(sent Submission) (reading.Reading, error) {
	scope := v.scope(0)
	switch {
	case sent.Err != nil:
		return reading.Reading{}, sent.Err
	case sent.Picture != nil:
		return v.site.reader.Screenshot(v.ctx, v.Asker, scope, sent.Size, sent.Picture)
	}
	if err := v.pay(); err != nil { // a typed board is compared with every date's
		return reading.Reading{}, err
	}
	return ask(v, v.AnswerTimeout, func(ctx context.Context) (reading.Reading, error) {
		return v.site.reader.Board(ctx, scope, sent.Typed)
	})
}

// readingPage returns the address of a board that was read, with the parameter that [visit.notice] needs.
func readingPage(r reading.Reading) string {
	page := link.Path(puzzle.Puzzle{Date: r.Date, Board: r.Board}, nil)
	switch {
	case r.Cropped != 0:
		return link.With(page, "cropped", r.Cropped.String())
	case r.Like != nil:
		return link.With(page, "like", r.Like.Date.String())
	case r.Order != board.RowsDown:
		return link.With(page, "order", strconv.Itoa(int(r.Order)))
	}
	return page
}

// notice says how a board from the form was understood, if that was in doubt.
func (v *visit) notice() string {
	w := v.words.Form
	if date := dates.ParseISO(v.query.Get("cropped")); date != 0 {
		return w.Cropped.With(wording.Date(v.language, date))
	}
	if date := dates.ParseISO(v.query.Get("like")); date != 0 {
		return w.Like.With(wording.Date(v.language, date))
	}
	if order, err := strconv.Atoi(v.query.Get("order")); err == nil && 0 <= order && order < len(w.Orders) {
		return w.Reordered.With(w.Orders[order])
	}
	return ""
}
