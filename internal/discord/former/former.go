package bot

import (
	"cmp"
	"context"
	"errors"

	"former/board"
	"former/internal/coach"
	"former/internal/discord/api"
	"former/internal/discord/message"
	"former/internal/web/link"
	"former/puzzle"
	"former/solve"
)

// formerFeature is /former, and the buttons under its answers and the daily post.
func (*Bot) formerFeature() feature {
	return feature{
		commands: []command{{Command: formerCommand(), handle: (*request).former, suggest: (*request).suggestDates}},
		press:    (*request).pressGuide,
	}
}

func (r *request) former() error {
	q, err := r.question()
	if err != nil {
		return r.refuse(r.explain(err))
	}
	place := api.Private
	if q.public {
		place = api.Public
	}
	return r.answer(place, r.markingHelp(func(ctx context.Context) (message.Draft, error) {
		shown, err := r.readBoard(ctx, q)
		if err != nil {
			return message.Draft{}, err
		}
		if shown.Like != nil && r.withholds(ctx, shown.Like.Date) { // its solution is much the same
			r.place = api.Private
		}
		m, reading, err := r.answerQuestion(ctx, q, shown)
		reading.KeptPrivate = q.public && !r.public()
		return r.language().WithReading(m, reading), err
	}))
}

func (r *request) answerQuestion(ctx context.Context, q question, shown coach.Reading) (m message.Draft, reading message.Reading, err error) {
	reading = describe(shown)
	switch {
	case q.moves != nil:
		var game coach.Game
		if game, err = r.readGame(ctx, q, shown.Board); err == nil {
			reading.Pairs, reading.AfterMoves = game.Pairs, game.LedTo
			m, err = r.answerGame(ctx, q, game)
		}
	case shown.Board.Cleared():
		m, err = r.answerDate(ctx, q, cmp.Or(q.date, r.today))
	case shown.Date != 0:
		m, err = r.answerDate(ctx, q, shown.Date)
	default:
		m, err = r.answerPosition(ctx, q, shown.Board)
	}
	return m, reading, err
}

func (r *request) answerDate(ctx context.Context, q question, date puzzle.Date) (message.Draft, error) {
	p, err := r.solved(ctx, date)
	if err != nil {
		return message.Draft{}, err
	}
	layout := r.layout(ctx, q, date, false)
	if date == r.today {
		layout.Link = r.cfg.NRK.PageURL
	}
	if !p.Confirmed {
		layout.Caveat = message.Predicted
	}
	layout.PlayURL = r.playURL(p, nil)
	return r.language().Result(message.Subject{Puzzle: p}, layout), nil
}

// answerPosition gives a verdict if a date's board leads to the position, and otherwise solves it.
func (r *request) answerPosition(ctx context.Context, q question, at board.Board) (message.Draft, error) {
	if err := r.charge(); err != nil {
		return message.Draft{}, err
	}
	judgement, err := r.judge(ctx, q.date, at)
	if err != nil {
		return message.Draft{}, err
	}
	layout := r.layout(ctx, q, judgement.Date, true)
	layout.PlayURL = r.positionURL(judgement.Date, at, nil)
	if judgement.Date != 0 {
		return r.language().Verdict(judgement, layout), nil
	}
	p, err := r.asker().Position(ctx, at)
	if err != nil {
		return message.Draft{}, err
	}
	return r.language().Result(message.Subject{Puzzle: p}, layout), nil
}

func (r *request) answerGame(ctx context.Context, q question, game coach.Game) (message.Draft, error) {
	if err := r.charge(); err != nil {
		return message.Draft{}, err
	}
	played := message.Subject{Puzzle: puzzle.Puzzle{Board: game.Start, Moves: game.Moves}, From: game.Date}
	if game.Date == 0 { // the moves may start in the middle of a date's game
		judgement, err := r.judge(ctx, q.date, game.Start)
		if err != nil {
			return message.Draft{}, err
		}
		played.From, played.Made = judgement.Date, judgement.ReachedIn
	}
	return r.review(ctx, played, r.layout(ctx, q, played.From, true))
}

// review compares the subject's moves, which are the player's own, with the best.
func (r *request) review(ctx context.Context, played message.Subject, layout message.Layout) (message.Draft, error) {
	review, err := r.asker().Review(ctx, played.Board, played.Moves)
	if err != nil {
		return message.Draft{}, err
	}
	if played.From != 0 && played.Made == 0 {
		layout.PlayURL = r.playURL(puzzle.Puzzle{Date: played.From}, played.Moves)
	} else {
		layout.PlayURL = r.positionURL(played.From, played.Board, played.Moves)
	}
	return r.language().Review(played, review, layout), nil
}

// layout says how to answer a question about a date's game, or with zero about
// any other. It makes the answer private if the channel would learn a withheld
// move from it, as it could from a player's own position.
func (r *request) layout(ctx context.Context, q question, date puzzle.Date, ownGame bool) message.Layout {
	reveal := message.Reveal(r.settings.Reveal)
	withheld := r.withholds(ctx, date)
	if reveal == message.RevealNextDay && !withheld {
		reveal = message.RevealSpoiler
	}
	layout := reveal.Layout()
	if q.show != "" {
		layout.Detail, layout.Cover = q.show, message.Open
	}
	if layout.Withheld = withheld; withheld && (ownGame || layout.Detail != message.Count) {
		r.place = api.Private
	}
	if r.public() {
		layout.Public, layout.Cover = true, message.Spoiler
	}
	return layout
}

func (r *request) asker() coach.Asker { return r.Puzzles.Discord(r.User) }

// solved returns a date's puzzle, which is free if it is stored.
func (r *request) solved(ctx context.Context, date puzzle.Date) (puzzle.Puzzle, error) {
	if _, stored := r.Puzzles.Stored(ctx, date); !stored {
		if err := r.charge(); err != nil {
			return puzzle.Puzzle{}, err
		}
	}
	return r.asker().Date(ctx, date)
}

// judge returns the zero Judgement for a position of no recent date, and refuses
// one that the given date does not lead to.
func (r *request) judge(ctx context.Context, given puzzle.Date, at board.Board) (puzzle.Judgement, error) {
	judgement, err := r.asker().Judge(ctx, r.dates(given), at)
	switch {
	case errors.Is(err, solve.ErrUnfinished) && given == 0 && !r.withholds(ctx, r.today):
		// With no proof in time, the position can still get the best solution found.
	case !errors.Is(err, coach.ErrUnreachable):
		return judgement, err
	case given != 0:
		return judgement, refusal(r.refusals().Game.Unreachable.With(r.playerLanguage.Date(given)))
	}
	return puzzle.Judgement{}, nil
}

func (r *request) dates(given puzzle.Date) coach.Dates {
	return coach.Dates{Today: r.today, Given: given}
}

func (r *request) playURL(p puzzle.Puzzle, moves []board.Cell) string {
	return link.To(r.cfg.Web, r.today, p, moves)
}

// positionURL gives no way round the pages' dates: a position of one that they do not offer has no link.
func (r *request) positionURL(from puzzle.Date, at board.Board, moves []board.Cell) string {
	if from != 0 && !link.Offered(r.cfg.Web, r.today, from) {
		return ""
	}
	return r.playURL(puzzle.Puzzle{Board: at}, moves)
}
