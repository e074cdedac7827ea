package daily

import (
	"context"

	"former/config"
	"former/internal/daily/delivery"
	discordleague "former/internal/discord/league"
	"former/internal/discord/message"
	"former/internal/league"
	"former/internal/web/link"
	"former/puzzle"
)

// compose words a delivery's message. needed is false for a table or reminder with nothing to say.
func (c *Cycle) compose(ctx context.Context, o order) (m message.Draft, needed bool, err error) {
	language := o.to.Settings.Language
	switch o.Kind {
	case delivery.Correction:
		return message.Text(message.Opening(language, o.Kind, o.Date)), true, nil
	case delivery.Table:
		table, err := c.League.LastWeek(ctx, o.to.Server, o.Date)
		if err != nil || len(table.Rows) == 0 {
			return m, false, err
		}
		return discordleague.WeeklyTable(language, table), true, nil
	case delivery.Reminder:
		players, err := c.League.ToRemind(ctx, o.to.Server, o.to.Channel, o.reminding, o.Date)
		if err != nil || len(players) == 0 {
			return m, false, err
		}
		return discordleague.Reminder(language, o.Date, players), true, nil
	}
	return c.post(ctx, o, false), true, nil
}

// post words the daily post, for sending or for an edit of a post that was sent.
func (c *Cycle) post(ctx context.Context, o order, edit bool) message.Draft {
	settings := o.to.Settings
	post := message.Post{Puzzle: o.day.Puzzle, Reveal: settings.Reveal, Link: o.day.link, PlayURL: c.page(o.day.Puzzle)}
	switch {
	case o.day.doubtful():
		post.Caveat = message.Doubtful
	case edit && o.day.unexpected():
		post.Caveat = message.Corrected
	}
	var lastPost puzzle.Date
	server := o.leagueServer(ctx)
	if post.Reveal == config.RevealNextDay || server != "" {
		lastPost = c.ledger.lastPosted(ctx, o.Key)
	}
	if post.Reveal == config.RevealNextDay && lastPost != 0 {
		if previous, _ := c.Dates.Known(ctx, lastPost); previous.Solved() { // the store may have lost the solution
			post.Previous, post.PreviousURL = previous, c.page(previous)
		}
	}

	m := message.DailyPost(settings.Language, post)
	if !settings.League || o.to.Channel == "" {
		return m
	}
	var results league.Results
	if server != "" {
		// If the store fails, the post goes out without the results.
		results, _ = c.League.Results(ctx, server, lastPost, o.Date)
	}
	return discordleague.WithResults(settings.Language, m, results)
}

// leagueServer returns the server whose results a post gives, or "". Finding a new
// channel's server costs a request, so it is skipped while no server has a score.
func (o order) leagueServer(ctx context.Context) string {
	switch {
	case !o.to.Settings.League || o.to.Channel == "":
		return ""
	case o.to.Server == "" && o.day.anyLeague():
		return o.to.FindServer(ctx)
	}
	return o.to.Server
}

// page returns the address of the web page where p's board can be played, or "" if there is no such page.
func (c *Cycle) page(p puzzle.Puzzle) string {
	return link.To(c.setup.Load().Config.Web, puzzle.DateAt(c.now()), p, nil)
}
