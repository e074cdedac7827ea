// Package refusal tells a player why a board, a game or a picture gets no answer.
// Discord and the web pages share the reasons, and each has its own phrases for some.
package refusal

import (
	"context"
	"errors"

	"former/board"
	"former/internal/coach/queue"
	"former/internal/formula"
	"former/internal/reading"
	"former/internal/reading/screenshot"
	"former/internal/wording"
	"former/solve"
)

// Words hold a phrase for each reason.
type Words struct {
	Solver struct {
		Fault, Restarting, Busy, Unfinished string
		Wait                                wording.Phrase
	}
	Game struct {
		Early, Cleared string
		OtherDate      wording.Phrase `json:"other_date" yaml:"other_date"`
	}
	Move  struct{ Unknown, Empty wording.Phrase }
	Board struct {
		Length, Colour, Fifth, Floating, Unfilled, Zero, Rows, Cells wording.Phrase
		Columns, Broken, None                                        string
	}
	Picture struct {
		Download, Format, Large, Memory, None, Several string
		Moving, Covered, Cut, Unclear, Turned, Columns string
		Misread                                        wording.Phrase
	}
	Like struct{ Tile, Tiles, Row wording.Phrase }
}

// The phrases for Discord and for the web pages.
var (
	InDiscord = wording.Load[Words]("refusal")
	OnPages   = wording.Load[Words]("refusal", "web-refusal")
)

// Explain words an error. What the player typed goes through quote. For an error
// that was not foreseen, Explain apologises without the error's text, and reports false.
func Explain(words wording.Topic[Words], l wording.Language, quote func(string) string, err error) (why string, foreseen bool) {
	w := words.In(l)
	if seconds, ok := errors.AsType[queue.WaitError](err); ok {
		return w.Solver.Wait.With(int(seconds)), true
	}
	if e, ok := errors.AsType[*board.ParseError](err); ok {
		return w.badBoard(e, quote), true
	}
	if e, ok := errors.AsType[*board.MoveError](err); ok {
		return w.Move.Unknown.With(e.Move, quote(e.Text)), true
	}
	if e, ok := errors.AsType[*board.EmptyClickError](err); ok {
		return w.Move.Empty.With(e.Move, e.Cell), true
	}
	if e, ok := errors.AsType[*reading.WrongDateError](err); ok {
		return w.Game.OtherDate.With(wording.Date(l, e.Given), wording.Date(l, e.Fits), e.Fits), true
	}
	if _, ok := errors.AsType[*reading.MemoryError](err); ok {
		return w.Picture.Memory, true
	}
	if e, ok := errors.AsType[*reading.MisreadError](err); ok {
		return w.Picture.Misread.With(w.Likeness(l, reading.Likeness(*e)), e.Date), true
	}
	for _, known := range []struct {
		err error
		why string
	}{
		{context.Canceled, w.Solver.Restarting},
		{queue.ErrBusy, w.Solver.Busy},
		{solve.ErrUnfinished, w.Solver.Unfinished},
		{formula.ErrTooEarly, w.Game.Early},
		{reading.ErrCleared, w.Game.Cleared},
		{reading.ErrTransfer, w.Picture.Download},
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
			return known.why, true
		}
	}
	return w.Solver.Fault, false
}

func (w *Words) badBoard(e *board.ParseError, quote func(string) string) string {
	switch e.Cause {
	case board.RowLength:
		return w.Board.Length.With(e.Row, e.Count)
	case board.UnknownColour:
		return w.Board.Colour.With(e.Row, quote(e.Text))
	case board.FifthColour:
		return w.Board.Fifth.With(e.Row, quote(e.Text))
	case board.FloatingTile:
		return w.Board.Floating.With(e.Row, e.Cell)
	case board.EmptyColumn:
		return w.Board.Unfilled.With(e.Cell.String()[:1], e.Row, e.Cell)
	case board.BrokenArray:
		return w.Board.Broken
	case board.AmbiguousZero:
		return w.Board.Zero.With(e.Row)
	case board.RowCount:
		return w.Board.Rows.With(e.Count)
	case board.CellCount:
		return w.Board.Cells.With(e.Count)
	case board.ColumnWise:
		return w.Board.Columns
	}
	return w.Board.None
}

// Likeness describes a board that is nearly a date's, as a part of a sentence.
func (w *Words) Likeness(l wording.Language, like reading.Likeness) string {
	switch w, date := w.Like, wording.Date(l, like.Date); {
	case like.RowMissing:
		return w.Row.With(date)
	case like.Cells == 1:
		return w.Tile.With(date)
	default:
		return w.Tiles.With(date, like.Cells)
	}
}
