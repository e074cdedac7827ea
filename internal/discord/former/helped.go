package former

import (
	"context"

	"former/config"
	"former/puzzle"
)

// withholds reports whether the channel keeps a date's moves until its next post.
func (r *request) withholds(ctx context.Context, date puzzle.Date) bool {
	return r.Settings.Reveal == config.RevealNextDay && (date > r.Today || r.sameBoard(ctx, date, r.Today))
}

// sameBoard reports whether two dates have one board. Different dates can, since NRK's seeds repeat.
func (r *request) sameBoard(ctx context.Context, a, b puzzle.Date) bool {
	first, unknown := r.calendar.Known(ctx, a)
	second, err := r.calendar.Known(ctx, b)
	return unknown == nil && err == nil && first.Board == second.Board
}

// markHelp tells the league of an answer that shows a move of a date, before the player gets the answer.
func (r *request) markHelp(ctx context.Context, shown puzzle.Date) {
	if shown == 0 || r.shown == nil {
		return
	}
	for _, date := range []puzzle.Date{r.Today - 1, max(r.Today, shown)} {
		if !r.sameBoard(ctx, shown, date) {
			continue
		}
		// A store that fails costs the mark, but not the answer.
		if err := r.shown(ctx, r.User, date); err != nil && ctx.Err() == nil {
			r.Log.Warn("cannot record that a player was shown a move", "error", err)
		}
	}
}
