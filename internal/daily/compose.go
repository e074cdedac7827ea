package daily

import (
	"context"

	"former/internal/daily/delivery"
	"former/internal/discord/message"
	"former/internal/league"
	"former/internal/web/link"
	"former/puzzle"
)

// compose words a delivery. A table or reminder may turn out to have nothing to say.
func (c *Cycle) compose(ctx context.Context, o order) (m message.Draft, needed bool, err error) {
	language := message.Language(o.to.Settings.Language)
	switch o.Kind {
	case delivery.Correction:
		return language.Correction(o.Date), true, nil
	case delivery.Table:
		table, err := c.League.LastWeek(ctx, o.to.Server, o.Date)
		if err != nil || len(table.Rows) == 0 {
			return m, false, err
		}
		return language.WeeklyTable(table), true, nil
	case delivery.Reminder:
		players, err := c.League.ToRemind(ctx, o.to.Server, o.to.Channel, o.channels, o.Date)
		if err != nil || len(players) == 0 {
			return m, false, err
		}
		return language.Reminder(o.Date, players), true, nil
	}
	return c.post(ctx, o, false), true, nil
}

// post words the daily post, for sending or for an edit of one that was sent.
func (c *Cycle) post(ctx context.Context, o order, edit bool) message.Draft {
	settings := o.to.Settings
	post := message.Post{Puzzle: o.day.Puzzle, Reveal: message.Reveal(settings.Reveal), Link: o.day.link, PlayURL: c.page(o.day.Puzzle)}
	switch {
	case o.day.doubtful():
		post.Caveat = message.Doubtful
	case edit && o.day.unexpected():
		post.Caveat = message.Corrected
	}
	var lastPost puzzle.Date
	server := c.leagueServer(ctx, o.to)
	if post.Reveal == message.RevealNextDay || server != "" {
		lastPost = c.ledger.lastPosted(ctx, o.Key)
	}
	if post.Reveal == message.RevealNextDay && lastPost != 0 {
		if previous, _ := c.Puzzles.Known(ctx, lastPost); previous.Solved() { // unless the store has lost it
			post.Previous, post.PreviousURL = previous, c.page(previous)
		}
	}

	language := message.Language(settings.Language)
	m := language.Post(post)
	if !settings.League || o.to.Channel == "" {
		return m
	}
	var results league.Results
	if server != "" {
		// A store that fails costs the results, but not the post.
		results, _ = c.League.Results(ctx, server, lastPost, o.Date)
	}
	return language.WithLeague(m, results)
}

// leagueServer returns the server whose results a post gives, or "". A new
// channel's takes a request, which a first start with many cannot afford. But
// then nobody has a score either.
func (c *Cycle) leagueServer(ctx context.Context, to *Destination) string {
	switch {
	case !to.Settings.League || to.Channel == "":
		return ""
	case to.Server != "":
		return to.Server
	}
	if servers, _ := c.League.Servers(ctx); len(servers) == 0 {
		return ""
	}
	return to.FindServer(ctx)
}

// page returns the address at which p's board can be played, if it is offered.
func (c *Cycle) page(p puzzle.Puzzle) string {
	return link.To(c.setup.Load().Config.Web, puzzle.DateAt(c.now()), p, nil)
}
