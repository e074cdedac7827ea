package bot

import (
	"context"

	"former/internal/discord/message"
	"former/puzzle"
)

// withholds reports whether the channel keeps a date's moves until its next post.
func (r *request) withholds(ctx context.Context, date puzzle.Date) bool {
	return message.Reveal(r.settings.Reveal) == message.RevealNextDay && (date > r.today || r.sameBoard(ctx, date, r.today))
}

// sameBoard is true of more than equal dates: NRK's seeds repeat.
func (r *request) sameBoard(ctx context.Context, a, b puzzle.Date) bool {
	first, unknown := r.Puzzles.Known(ctx, a)
	second, err := r.Puzzles.Known(ctx, b)
	return unknown == nil && err == nil && first.Board == second.Board
}

// markingHelp tells the league of an answer that shows a move, before the player gets it.
func (r *request) markingHelp(answer work) work {
	return func(ctx context.Context) (message.Draft, error) {
		m, err := answer(ctx)
		shown := m.ShowsMoveOf()
		if err != nil || shown == 0 || r.Scores == nil {
			return m, err
		}
		for _, date := range []puzzle.Date{r.today - 1, max(r.today, shown)} {
			if !r.sameBoard(ctx, shown, date) {
				continue
			}
			// A store that fails costs the mark, but not the answer.
			if err := r.Scores.Shown(ctx, r.User, date); err != nil && ctx.Err() == nil {
				r.Log.Warn("cannot record that a player was shown a move", "error", err)
			}
		}
		return m, nil
	}
}
