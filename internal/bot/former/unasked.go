package former

import (
	"context"
	"slices"

	"former/internal/channels"
	"former/internal/message"
	"former/puzzle"
)

// An answer that nobody asked for by name, with "show" or a review, marks nobody as helped. While
// a board can be scored, such an answer therefore gives no more of the board than the daily post does.

// unasked reports whether a question names no help.
func (q question) unasked() bool { return q.show == "" && q.moves == nil }

// isMoreThanThePost reports whether the solution of a date's board, or of a position in the date's game, is more than the player's daily post gives.
func (r *request) isMoreThanThePost(ctx context.Context, date puzzle.Date, isPosition bool) bool {
	open := r.scorableDates(ctx, date)
	switch {
	case len(open) == 0:
		return false
	case isPosition || date > r.Today:
		return true
	case r.HasPost: // the answer follows the channel's own settings
		return false
	}
	hidesSolution := func(to channels.Destination) bool {
		return message.LayoutOf(to.Settings.Reveal).Detail == message.Count
	}
	costsPoints := func(date puzzle.Date) bool { return r.league.MarkWouldCost(ctx, r.Server, r.User, date) }
	return r.Server != "" && slices.ContainsFunc(r.Channels.InServer(r.Server), hidesSolution) || slices.ContainsFunc(open, costsPoints)
}
