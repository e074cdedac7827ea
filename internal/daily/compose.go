package daily

import (
	"cmp"
	"context"

	"former/config"
	"former/internal/channels"
	"former/internal/delivery"
	"former/notify"
	"former/puzzle"
)

// compose words a delivery's message. A table or a reminder with nobody in it is empty, and is not sent.
// Even with an error, a post is returned, without the scores that could not be read.
func (c *Cycle) compose(ctx context.Context, o order) (m notify.Message, empty bool, err error) {
	switch o.Kind {
	case delivery.Correction:
		return o.to.Correction(o.Date), false, nil
	case delivery.Table:
		table, err := c.League.LastWeek(ctx, o.to.Server, o.Date)
		return o.to.Table(table), len(table.Rows) == 0, err
	case delivery.Reminder:
		players, err := c.League.ToRemind(ctx, o.to.Server, o.to.Channel, o.reminding, o.Date)
		return o.to.Reminder(o.Date, players), len(players) == 0, err
	}
	post, err := c.post(ctx, o)
	return o.to.Post(post), false, err
}

// post gathers the facts of the daily post as of the post's own date, so that the post does not change when the date turns.
func (c *Cycle) post(ctx context.Context, o order) (post notify.Post, err error) {
	settings, web := o.to.Settings, c.setup.Load().Config.Web
	page := func(p puzzle.Puzzle) string { return web.Links().To(o.Date, p, nil) }
	post = notify.Post{Puzzle: o.day.Puzzle, Link: o.day.link, Doubtful: o.day.doubtful(), Corrected: o.corrected}
	post.PlayURL = cmp.Or(page(o.day.Puzzle), web.Links().Front())
	var lastPost puzzle.Date
	to := o.described(ctx)
	if settings.Reveal == config.RevealNextDay || to.HasLeague() {
		lastPost, err = c.ledger.lastPosted(ctx, o.Key)
	}
	if settings.Reveal == config.RevealNextDay && lastPost != 0 {
		if previous, _ := c.Dates.Known(ctx, lastPost); previous.Solved() { // the store may have lost the solution
			post.Previous, post.PreviousURL = previous, page(previous)
		}
	}

	if settings.League && o.to.Channel != "" {
		post.Scoreboard = &notify.Scoreboard{Live: to.HasScoreboard(), LastPost: lastPost}
	}
	if to.HasLeague() && err == nil {
		post.Scoreboard.Results, err = c.League.Results(ctx, to.Server, lastPost, o.Date)
	}
	return post, err
}

// described returns the order's destination, with its server if the post needs that. Finding
// a new channel's server costs a request, so it is skipped while no server has a score.
func (o order) described(ctx context.Context) channels.Destination {
	if o.to.Settings.League && o.to.Channel != "" && o.to.Server == "" && o.day.anyLeague() {
		return o.to.Described(ctx)
	}
	return o.to.Destination
}
