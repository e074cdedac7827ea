package league

import (
	"context"

	"former/internal/discord"
	"former/internal/message"
	"former/internal/scores"
	"former/internal/wording"
	"former/puzzle"
)

// moveButton is the receipt's button that moves a try to the other open date.
func moveButton(l wording.Language, try scores.Report, today puzzle.Date, last change) discord.Button {
	w := scoreWords.In(l)
	ask, label, other := askForYesterday, w.Buttons.Yesterday, try.Date-1
	if try.Date < today {
		ask, label, other = askForToday, w.Buttons.Today, try.Date+1
	}
	if last == moved {
		return press{Action: moveTry, Date: other, Source: try.Source}.button(w.Move.Undo)
	}
	return press{Action: ask, Date: try.Date, Source: try.Source}.button(label)
}

// askToMove moves a try to the other open date, but asks first if the player has a score on that date.
func (r *request) askToMove(ctx context.Context) (message.Draft, error) {
	from, to, source := r.press.Date, r.press.Date-1, r.press.Source
	if r.press.Action == askForToday {
		to = from + 1
	}
	moves, err := r.scores.CheckMove(ctx, r.change(), source, to)
	if err != nil {
		return message.Draft{}, err
	}
	there, err := r.scores.Standing(ctx, r.Server, r.User, to)
	if err != nil {
		return message.Draft{}, err
	} else if there.Score.Moves == 0 {
		return r.move(ctx, to)
	}
	l := r.Language()
	w := scoreWords.In(l).Move
	m := message.Text(w.Question.With(wording.Moves(l, there.Score.Moves), wording.Date(l, to), wording.Moves(l, moves), wording.Date(l, from)))
	m.Buttons = []discord.Button{
		press{Action: moveTry, Date: to, Source: source}.button(w.Yes),
		press{Action: moveTry, Date: from, Source: source}.button(w.No),
	}
	return m, nil
}

func (r *request) moveAsAsked(ctx context.Context) (message.Draft, error) {
	return r.move(ctx, r.press.Date)
}

// move moves a try to a date and returns its receipt, which has an Undo button if the date changed.
func (r *request) move(ctx context.Context, to puzzle.Date) (message.Draft, error) {
	moves, from, err := r.scores.Move(ctx, r.change(), r.press.Source, to)
	if err != nil {
		return message.Draft{}, err
	}
	try := scores.Report{Date: to, Moves: moves, Source: r.press.Source}
	if from == to {
		return r.acknowledge(ctx, try, kept)
	}
	return r.acknowledge(ctx, try, moved)
}
