package bot

import (
	"cmp"
	"context"
	"errors"
	"io"

	"former/board"
	"former/internal/coach"
	"former/internal/discord/message"
)

// readBoard returns the board that the player typed or sent, or a zero Reading if there is none.
func (r *request) readBoard(ctx context.Context, q question) (shown coach.Reading, err error) {
	switch {
	case q.board != nil:
		shown, err = r.readText(ctx, q)
	case q.screenshot != nil:
		shown, err = r.readScreenshot(ctx, q)
	default:
		return shown, nil
	}
	if err == nil && shown.Board.Cleared() {
		err = refusal(r.refusals().Game.Cleared)
	}
	return shown, err
}

// readText looks past the colours, since the same moves clear a date's board in any.
func (r *request) readText(ctx context.Context, q question) (coach.Reading, error) {
	shown, err := r.asker().ReadBoard(ctx, r.dates(q.date), *q.board)
	if err != nil || shown.Date != 0 {
		return shown, err
	}
	if err := r.charge(); err != nil {
		return shown, err
	}
	shown, err = r.asker().Recolour(ctx, r.dates(q.date), shown, board.Colourings(*q.board))
	switch {
	case !errors.Is(err, coach.ErrColours):
		return shown, err
	case q.date != 0 || r.withholds(ctx, r.today):
		return shown, refusal(r.refusals().Game.Digits)
	}
	return shown, nil // to be solved as it stands
}

// describe returns what the player should be told of how a board was read.
func describe(shown coach.Reading) message.Reading {
	return message.Reading{
		Board: shown.Board, Order: shown.Order, Date: cmp.Or(shown.Cropped, shown.Date), Cropped: shown.Cropped != 0,
		Recoloured: shown.Recoloured, Like: (*message.Likeness)(shown.Like),
	}
}

func (r *request) readScreenshot(ctx context.Context, q question) (coach.Reading, error) {
	if err := r.charge(); err != nil {
		return coach.Reading{}, err
	}
	file := &download{open: func() (io.ReadCloser, error) { return r.Client.Open(ctx, *q.screenshot) }}
	defer file.close()
	return r.asker().ReadScreenshot(ctx, r.dates(q.date), int64(q.screenshot.Size), file)
}

// A download starts at its first Read, so that a picture which waits for memory holds no connection.
type download struct {
	open func() (io.ReadCloser, error)
	body io.ReadCloser
}

func (d *download) Read(p []byte) (n int, err error) {
	if d.body == nil {
		if d.body, err = d.open(); err != nil {
			return 0, err
		}
	}
	return d.body.Read(p)
}

func (d *download) close() {
	if d.body != nil {
		d.body.Close()
	}
}

// readGame's refusals say how pairs of numbers were read, which may be the cause.
func (r *request) readGame(ctx context.Context, q question, shown board.Board) (coach.Game, error) {
	game, err := r.asker().ReadGame(ctx, r.dates(q.date), shown, *q.moves)
	if why, worded := r.explainInput(err); worded && game.Pairs != nil {
		err = refusal(why + "\n" + r.playerLanguage.Pairs(*game.Pairs))
	}
	return game, err
}
