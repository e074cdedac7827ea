package former

import (
	"context"
	"errors"
	"io"

	"former/board"
	"former/internal/bot"
	"former/internal/message"
	"former/internal/reading"
	"former/internal/refusal"
)

// readBoard returns the board that the player typed or sent, or a zero Reading if there is none.
func (r *request) readBoard(ctx context.Context, q question) (shown reading.Reading, err error) {
	switch {
	case q.board != nil:
		shown, err = r.readText(ctx, q)
	case q.screenshot != nil:
		shown, err = r.readScreenshot(ctx, q)
	default:
		return shown, nil
	}
	if err == nil && shown.Board.Cleared() {
		err = reading.ErrCleared
	}
	return shown, err
}

// readText reads a typed board. It also tries other assignments of the colours,
// since a date's board has the same solution however its colours are named.
func (r *request) readText(ctx context.Context, q question) (reading.Reading, error) {
	shown, err := r.reader.Board(ctx, r.scope(q.date), *q.board)
	if err != nil || shown.Date != 0 {
		return shown, err
	}
	if err := r.Charge(); err != nil {
		return shown, err
	}
	shown, err = r.reader.Recolour(ctx, r.asker(), r.scope(q.date), shown, board.Colourings(*q.board))
	switch {
	case !errors.Is(err, reading.ErrColours):
		return shown, err
	case q.date != 0 || r.withholds(ctx, r.Today):
		return shown, bot.Refusal(readingWords.In(r.PlayerLanguage).Refusal.Digits)
	}
	return shown, nil // the board is solved as typed
}

func (r *request) readScreenshot(ctx context.Context, q question) (reading.Reading, error) {
	if err := r.Charge(); err != nil {
		return reading.Reading{}, err
	}
	file := &download{open: func() (io.ReadCloser, error) { return r.Client.Open(ctx, *q.screenshot) }}
	defer file.close()
	shown, err := r.reader.Screenshot(ctx, r.asker(), r.scope(q.date), int64(q.screenshot.Size), file)
	if errors.Is(err, reading.ErrTransfer) && ctx.Err() == nil {
		r.Log.Warn("cannot download a screenshot", "error", err)
	}
	return shown, err
}

// A download starts at its first Read, so that no connection is held while a screenshot waits for memory.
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

// readGame reads the typed moves. A refusal says how pairs of numbers were read, since that may be the cause.
func (r *request) readGame(ctx context.Context, q question, shown board.Board) (reading.Game, error) {
	game, err := r.reader.Game(ctx, r.scope(q.date), shown, *q.moves)
	if why, worded := refusal.Explain(refusal.InDiscord, r.PlayerLanguage, message.Quote, err); worded && game.Pairs != nil {
		err = bot.Refusal(why + "\n" + pairsNotice(r.PlayerLanguage, *game.Pairs))
	}
	return game, err
}
