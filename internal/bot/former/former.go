package former

import (
	"cmp"
	"context"
	"errors"

	"former/board"
	"former/config"
	"former/internal/bot"
	"former/internal/coach"
	"former/internal/dates"
	"former/internal/discord"
	"former/internal/message"
	"former/internal/reading"
	"former/internal/wording"
	"former/puzzle"
	"former/solve"
)

func (r *request) answerCommand(ctx context.Context) (m message.Draft, err error) {
	q, err := r.question()
	if err != nil {
		return m, err
	}
	shown, err := r.readBoard(ctx, q)
	if err != nil {
		return m, err
	}
	askedPublic := r.Public()
	if shown.Like != nil && r.withholds(ctx, shown.Like.Date) { // a near copy of the date's board has much the same solution
		r.Place = discord.Private
	}
	var game reading.Game
	switch {
	case q.moves != nil:
		if game, err = r.readGame(ctx, q, shown.Board); err == nil {
			m, err = r.answerGame(ctx, q, game)
		}
	case shown.Board.Cleared():
		m, err = r.answerDate(ctx, q, cmp.Or(q.date, r.Today))
	case shown.Date != 0:
		m, err = r.answerDate(ctx, q, shown.Date)
	default:
		m, err = r.answerPosition(ctx, q, shown.Board)
	}
	if q.unasked() {
		m.ShowsMoveOf = 0
	}
	return withReading(r.Language(), m, shown, game, askedPublic && !r.Public()), err
}

func (r *request) answerDate(ctx context.Context, q question, date puzzle.Date) (message.Draft, error) {
	p, err := r.calendar.Solved(ctx, r.asker(), date)
	if err != nil {
		return message.Draft{}, err
	}
	layout := r.layout(ctx, q, date, false)
	if date == r.Today {
		layout.Link = r.Config().NRK.PageURL
	}
	layout.Predicted, layout.PlayURL = !p.Confirmed, r.playURL(p, nil)
	return r.result(ctx, message.Subject{Puzzle: p}, layout)
}

// answerPosition gives a verdict if a date's board leads to the position, and otherwise solves the position.
func (r *request) answerPosition(ctx context.Context, q question, at board.Board) (message.Draft, error) {
	if err := r.Charge(); err != nil {
		return message.Draft{}, err
	}
	judgement, err := r.judge(ctx, q.date, at)
	if err != nil {
		return message.Draft{}, err
	}
	layout := r.layout(ctx, q, judgement.Date, true)
	layout.PlayURL = r.positionURL(judgement.Date, at, nil)
	if judgement.Date != 0 {
		return r.verdict(ctx, judgement, layout)
	}
	p, err := r.asker().Position(ctx, at)
	if err != nil {
		return message.Draft{}, err
	}
	return r.result(ctx, message.Subject{Puzzle: p}, layout)
}

func (r *request) answerGame(ctx context.Context, q question, game reading.Game) (message.Draft, error) {
	if err := r.Charge(); err != nil {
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
	return r.answerReview(ctx, played, r.layout(ctx, q, played.From, true))
}

// answerReview compares the moves that the player made with the best moves.
func (r *request) answerReview(ctx context.Context, played message.Subject, layout message.Layout) (message.Draft, error) {
	review, err := r.review(ctx, played)
	if err != nil {
		return message.Draft{}, err
	}
	fromStart := played.From != 0 && played.Made == 0
	if fromStart {
		layout.PlayURL = r.playURL(puzzle.Puzzle{Date: played.From}, played.Moves)
	} else {
		layout.PlayURL = r.positionURL(played.From, played.Board, played.Moves)
	}
	m, err := r.reviewReply(ctx, played, review, layout)
	if err != nil {
		return m, err
	}
	if site := r.Config().Web.URL; site != "" && len(review.Finish) == 0 {
		m.Add(drillOffer(r.Language(), site, played))
	}
	if fromStart && len(review.Finish) == 0 {
		m.Buttons = append(r.league.Offer(r.Request, played.From, len(played.Moves)), m.Buttons...)
	}
	return m, nil
}

// layout says how to answer a question about a date's game, or about another board if date is zero. It
// makes the answer private if the channel could learn a withheld move, even from the player's own position.
func (r *request) layout(ctx context.Context, q question, date puzzle.Date, ownGame bool) message.Layout {
	reveal := r.Settings.Reveal
	withheld := r.withholds(ctx, date)
	if reveal == config.RevealNextDay && !withheld {
		reveal = config.RevealSpoiler
	}
	layout := message.LayoutOf(reveal)
	if q.show != "" {
		layout.Detail, layout.Cover = q.show, message.Open
	} else if q.unasked() && r.isMoreThanThePost(ctx, date, ownGame) {
		layout.Detail = message.Count
	}
	if layout.Withheld = withheld; withheld && (ownGame || layout.Detail != message.Count) {
		r.Place = discord.Private
	}
	if r.Public() {
		layout.Public, layout.Cover = true, message.Spoiler
	}
	return layout
}

// asker returns the player's asker. A request's first search costs the player's allowance.
func (r *request) asker() coach.Asker {
	asker := r.calendar.Coach.Discord(r.User)
	asker.Pay = r.Charge
	return asker
}

// askerAbout is asker for questions about a subject's board, whose answers may be stored if the board is a date's.
func (r *request) askerAbout(s message.Subject) coach.Asker {
	if s.Made > len(s.Played) {
		return r.asker()
	}
	start, _ := s.Game(0)
	return r.calendar.About(r.asker(), puzzle.Puzzle{Date: s.Day(), Board: start})
}

// judge returns the zero Judgement if no recent date's board leads to the
// position. If a date was given and its board does not lead there, judge refuses.
func (r *request) judge(ctx context.Context, given puzzle.Date, at board.Board) (puzzle.Judgement, error) {
	judgement, err := r.calendar.Judge(ctx, r.asker(), r.scope(given), at)
	switch {
	case errors.Is(err, solve.ErrUnfinished) && given == 0 && !r.withholds(ctx, r.Today):
		// With no proof in time, the position can still get the best solution found.
	case !errors.Is(err, solve.ErrUnreachable):
		return judgement, err
	case given != 0:
		return judgement, bot.Refusal(readingWords.In(r.PlayerLanguage).Refusal.Unreachable.With(wording.Date(r.PlayerLanguage, given)))
	}
	return puzzle.Judgement{}, nil
}

func (r *request) scope(given puzzle.Date) dates.Scope {
	return dates.Scope{Today: r.Today, Given: given}
}

func (r *request) playURL(p puzzle.Puzzle, moves []board.Cell) string {
	return r.Config().Web.Links().To(r.Today, p, moves)
}

func (r *request) positionURL(from puzzle.Date, at board.Board, moves []board.Cell) string {
	return r.Config().Web.Links().ToPosition(r.Today, from, at, moves)
}
