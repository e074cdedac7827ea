package former

import (
	"context"
	"slices"

	"former/config"
	"former/internal/channels"
	"former/internal/message"
	"former/internal/timetable"
	"former/puzzle"
)

// Only the option "show", a button or a review marks a player as helped. Any other answer
// must therefore give no more of a board that can still be scored than the daily post does.

// unasked reports whether a question names no help.
func (q question) unasked() bool { return q.show == "" && q.moves == nil }

// isMoreThanThePost reports whether the solution of a date's board, or of a position in the date's game, is more than the player's daily post gives.
func (r *request) isMoreThanThePost(ctx context.Context, date puzzle.Date, isPosition bool) bool {
	open := r.scorableDates(ctx, date)
	hidesSolution := func(s config.Settings) bool {
		if s.Reveal == config.RevealNextDay && !slices.Contains(open, r.Today) { // today's post gives the solution of yesterday's post
			return puzzle.DateAt(timetable.From(s.Post, r.Today-1)) != r.Today-1 || timetable.From(s.Post, r.Today).After(r.Now())
		}
		return message.LayoutOf(s.Reveal).Detail == message.Count
	}
	switch {
	case len(open) == 0:
		return false
	case isPosition || date > r.Today:
		return true
	case r.HasPost:
		return hidesSolution(r.Settings)
	}
	posts := r.Channels.InServer(r.Server)
	if r.Server == "" || len(posts) == 0 { // the player may be in any of the bot's leagues
		posts = r.Channels.All()
	}
	return slices.ContainsFunc(posts, func(to channels.Destination) bool { return to.HasLeague() && hidesSolution(to.Settings) })
}
