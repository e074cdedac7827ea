package slash

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"former/board"
	"former/internal/discord"
	"former/internal/message"
	"former/internal/puzzles"
	"former/internal/screenshot"
	"former/puzzle"
)

// screenshotsAtOnce bounds the memory that downloads hold.
const screenshotsAtOnce = 4

func (r request) command(i *discord.Interaction) (discord.Place, answer) {
	o, err := r.parse(i)
	if err != nil {
		return refuse(err)
	}
	place, layout := discord.Private, message.Revealing(r.cfg.Discord.Reveal)
	if o.show != "" {
		layout.Detail, layout.Cover = o.show, message.Open
	}
	if o.public {
		place, layout.Public, layout.Cover = discord.Public, true, message.Spoiler
	}
	return place, func(ctx context.Context) (message.Draft, error) {
		if o.date != 0 {
			return r.forDate(ctx, o, layout)
		}
		return r.forBoard(ctx, o, layout)
	}
}

func (r request) button(id string, under discord.Message) (discord.Place, answer) {
	press, ok := message.ParsePress(id)
	if !ok {
		return refuse(message.ErrButton)
	}
	place := discord.Private
	// A message that others see is never changed, whatever the id says.
	if press.InPlace && under.Private {
		place = discord.InPlace
	}
	return place, func(ctx context.Context) (m message.Draft, err error) {
		p := press.Position
		if press.Date != 0 {
			if err := r.allowDate(press.Date); err != nil {
				return m, err
			}
			if p, err = r.puzzle(ctx, press.Date); err != nil {
				return m, err
			}
			if !press.Matches(p) {
				return r.language.Outdated(press, p), nil
			}
		}
		return r.language.Pressed(press, p)
	}
}

func (r request) forDate(ctx context.Context, o options, layout message.Layout) (message.Draft, error) {
	p, err := r.puzzle(ctx, o.date)
	if err != nil {
		return message.Draft{}, err
	}
	if o.moves != nil {
		return r.review(ctx, p, o.moves, layout)
	}
	if o.date == r.today() {
		layout.Link = r.cfg.NRK.PageURL
	}
	if !p.Confirmed {
		layout.Caveat = message.Predicted
	}
	return r.language.Result(p, layout), nil
}

func (r request) forBoard(ctx context.Context, o options, layout message.Layout) (m message.Draft, err error) {
	if o.screenshot != nil {
		if o.board, err = r.read(ctx, *o.screenshot); err != nil {
			return m, err
		}
	}
	if o.moves != nil {
		m, err = r.review(ctx, puzzle.Puzzle{Board: o.board}, o.moves, layout)
	} else {
		m, err = r.position(ctx, o.board, layout)
	}
	return r.language.WithReading(m, o.board), err
}

func (r request) puzzle(ctx context.Context, date puzzle.Date) (puzzle.Puzzle, error) {
	if p, stored := r.puzzles.Stored(ctx, date); stored {
		return p, nil
	}
	if err := r.charge(); err != nil {
		return puzzle.Puzzle{}, err
	}
	return r.puzzles.Date(ctx, date)
}

func (r request) position(ctx context.Context, b board.Board, layout message.Layout) (m message.Draft, err error) {
	p, known := r.puzzles.Recent(b)
	if !known {
		if err := r.charge(); err != nil {
			return m, err
		}
		if p, err = r.puzzles.Position(ctx, b); err != nil {
			return m, err
		}
	}
	return r.language.Result(p, layout), nil
}

func (r request) review(ctx context.Context, p puzzle.Puzzle, moves []board.Cell, layout message.Layout) (message.Draft, error) {
	played, err := p.Board.Replay(moves)
	if err == nil {
		err = r.charge()
	}
	if err != nil {
		return message.Draft{}, err
	}
	review, err := r.puzzles.Review(ctx, p.Board, moves)
	if err != nil {
		return message.Draft{}, err
	}
	return r.language.Review(p.Date, played[len(played)-1].After, review, layout), nil
}

func (r request) read(ctx context.Context, attachment discord.Attachment) (board.Board, error) {
	if err := r.charge(); err != nil {
		return board.Board{}, err
	}
	if !r.screenshots.TryAcquire(1) {
		return board.Board{}, puzzles.ErrBusy
	}
	defer r.screenshots.Release(1)

	data, err := r.client.Download(ctx, attachment, screenshot.MaxBytes)
	if errors.Is(err, discord.ErrTooLarge) {
		return board.Board{}, screenshot.ErrTooLarge
	} else if err != nil {
		return board.Board{}, fmt.Errorf("%w: %w", message.ErrDownload, err)
	}
	r.decoding.Lock()
	defer r.decoding.Unlock()
	defer debug.FreeOSMemory() // an idle daemon would otherwise keep the pixels for minutes
	b, err := screenshot.Read(data)
	if b.Cleared() {
		err = cmp.Or(err, screenshot.ErrNoBoard)
	}
	return b, err
}
