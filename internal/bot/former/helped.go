package former

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"former/config"
	"former/internal/bot"
	"former/internal/scores"
	"former/puzzle"
)

// withholds reports whether the channel hides a date's moves until the next day's post.
func (r *request) withholds(ctx context.Context, date puzzle.Date) bool {
	return r.Settings.Reveal == config.RevealNextDay && (date > r.Today || r.sameBoard(ctx, date, r.Today))
}

// sameBoard reports whether two dates have the same board, which can happen since NRK's seeds repeat.
func (r *request) sameBoard(ctx context.Context, a, b puzzle.Date) bool {
	first, unknown := r.calendar.Known(ctx, a)
	second, err := r.calendar.Known(ctx, b)
	return unknown == nil && err == nil && first.Board == second.Board
}

// scorableDates returns the dates with a date's board that can be scored now or later.
func (r *request) scorableDates(ctx context.Context, date puzzle.Date) []puzzle.Date {
	return slices.DeleteFunc([]puzzle.Date{r.Today - 1, max(r.Today, date)}, func(open puzzle.Date) bool { return !r.sameBoard(ctx, date, open) })
}

// markHelp tells the league that the player is about to be shown a move or the plan of a date's board. It
// refuses the answer if that fails where help costs points. Elsewhere the player gets the answer with no mark.
func (r *request) markHelp(ctx context.Context, shown puzzle.Date) error {
	if shown == 0 {
		return nil
	}
	for _, date := range r.scorableDates(ctx, shown) {
		err := r.league.Shown(ctx, r.Server, r.User, date)
		if err != nil && ctx.Err() == nil {
			r.Log.Warn("cannot record that a player was shown a move", "error", err)
		}
		if errors.Is(err, scores.ErrUnmarked) {
			return cmp.Or[error](ctx.Err(), bot.Refusal(readingWords.In(r.PlayerLanguage).Refusal.Unmarked))
		}
	}
	return nil
}
