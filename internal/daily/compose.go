package daily

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"

	"former/config"
	botleague "former/internal/bot/league"
	"former/internal/channels"
	"former/internal/delivery"
	"former/internal/league"
	"former/internal/link"
	"former/internal/message"
	"former/puzzle"
)

// A worded message is ready to send.
type worded struct {
	message.Draft
	digest string // of the text and buttons
	empty  bool   // a table or a reminder has nobody in it, and is not sent
}

// compose words a delivery's message. Even with an error, a post is returned, without the scores that could not be read.
func (c *Cycle) compose(ctx context.Context, o order) (m worded, err error) {
	switch language := o.to.Settings.Language; o.Kind {
	case delivery.Correction:
		m.Draft = message.Text(message.Opening(language, o.Kind, o.Date))
	case delivery.Table:
		var table league.Table
		table, err = c.League.LastWeek(ctx, o.to.Server, o.Date)
		m.Draft, m.empty = botleague.RevisedTable(language, table), len(table.Rows) == 0
	case delivery.Reminder:
		var players []string
		players, err = c.League.ToRemind(ctx, o.to.Server, o.to.Channel, o.reminding, o.Date)
		m.Draft, m.empty = botleague.Reminder(language, o.Date, players), len(players) == 0
	default:
		m.Draft, err = c.post(ctx, o)
	}
	text := strings.ReplaceAll(m.String(), o.day.link, "") // any day's link to NRK will do
	m.digest = fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, text, m.Buttons)))
	return m, err
}

// post words the daily post as of its own date, so that the post does not change when the date turns.
func (c *Cycle) post(ctx context.Context, o order) (_ message.Draft, err error) {
	settings := o.to.Settings
	page := func(p puzzle.Puzzle) string { return link.To(c.setup.Load().Config.Web, o.Date, p, nil) }
	post := message.Post{Puzzle: o.day.Puzzle, Reveal: settings.Reveal, Link: o.day.link, PlayURL: page(o.day.Puzzle)}
	switch {
	case o.day.doubtful():
		post.Caveat = message.Doubtful
	case o.corrected:
		post.Caveat = message.Corrected
	}
	var lastPost puzzle.Date
	to := o.described(ctx)
	if post.Reveal == config.RevealNextDay || to.HasLeague() {
		lastPost, err = c.ledger.lastPosted(ctx, o.Key)
	}
	if post.Reveal == config.RevealNextDay && lastPost != 0 {
		if previous, _ := c.Dates.Known(ctx, lastPost); previous.Solved() { // the store may have lost the solution
			post.Previous, post.PreviousURL = previous, page(previous)
		}
	}

	if !settings.League || o.to.Channel == "" {
		return message.DailyPost(settings.Language, post), err
	}
	scores := botleague.Scoreboard{Live: to.HasScoreboard(), LastPost: lastPost}
	if to.HasLeague() && err == nil {
		scores.Results, err = c.League.Results(ctx, to.Server, lastPost, o.Date)
	}
	return scores.Post(settings.Language, post), err
}

// described returns the order's destination, with its server if the post needs that. Finding
// a new channel's server costs a request, so it is skipped while no server has a score.
func (o order) described(ctx context.Context) channels.Destination {
	if o.to.Settings.League && o.to.Channel != "" && o.to.Server == "" && o.day.anyLeague() {
		return o.to.Described(ctx)
	}
	return *o.to
}
