package daily

import (
	"context"
	"crypto/sha256"
	"fmt"

	"former/config"
	"former/internal/daily/delivery"
	"former/internal/discord/channels"
	discordleague "former/internal/discord/league"
	"former/internal/discord/message"
	"former/internal/web/link"
	"former/puzzle"
)

// A worded message is ready to send, and knows what its record must say of it.
type worded struct {
	message.Draft
	league    string // a digest of what the message shows of the league
	corrected bool
}

// compose words a delivery's message. needed is false for a table or reminder with nothing to say.
func (c *Cycle) compose(ctx context.Context, o order) (m worded, needed bool, err error) {
	language := o.to.Settings.Language
	switch o.Kind {
	case delivery.Correction:
		return worded{Draft: message.Text(message.Opening(language, o.Kind, o.Date))}, true, nil
	case delivery.Table:
		table, err := c.League.LastWeek(ctx, o.to.Server, o.Date)
		if err != nil {
			return m, false, err
		}
		m.Draft = discordleague.RevisedTable(language, table)
		m.league = digest(m.String())
		return m, len(table.Rows) > 0, nil
	case delivery.Reminder:
		players, err := c.League.ToRemind(ctx, o.to.Server, o.to.Channel, o.reminding, o.Date)
		if err != nil || len(players) == 0 {
			return m, false, err
		}
		return worded{Draft: discordleague.Reminder(language, o.Date, players)}, true, nil
	}
	return c.post(ctx, o, false), true, nil
}

// post words the daily post, for sending or for an edit of a post that was sent. If
// the store fails, the post has no scores, and gets them by a later edit.
func (c *Cycle) post(ctx context.Context, o order, edit bool) worded {
	m, err := c.postWithScores(ctx, o, edit && o.day.unexpected())
	if err != nil {
		c.lookAgain(o)
	}
	return m
}

// postWithScores words the daily post. With an error, it returns the post without the scores that could not be read.
func (c *Cycle) postWithScores(ctx context.Context, o order, corrected bool) (m worded, err error) {
	settings := o.to.Settings
	post := message.Post{Puzzle: o.day.Puzzle, Reveal: settings.Reveal, Link: o.day.link, PlayURL: c.page(o.day.Puzzle)}
	switch {
	case o.day.doubtful():
		post.Caveat = message.Doubtful
	case corrected:
		post.Caveat, m.corrected = message.Corrected, true
	}
	var lastPost puzzle.Date
	to := o.described(ctx)
	if post.Reveal == config.RevealNextDay || to.HasLeague() {
		lastPost = c.ledger.lastPosted(ctx, o.Key)
	}
	if post.Reveal == config.RevealNextDay && lastPost != 0 {
		if previous, _ := c.Dates.Known(ctx, lastPost); previous.Solved() { // the store may have lost the solution
			post.Previous, post.PreviousURL = previous, c.page(previous)
		}
	}

	if !settings.League || o.to.Channel == "" {
		m.Draft = message.DailyPost(settings.Language, post)
		return m, nil
	}
	scores := discordleague.Scoreboard{Live: to.HasScoreboard(), LastPost: lastPost}
	if to.HasLeague() {
		scores.Results, err = c.League.Results(ctx, to.Server, lastPost, o.Date)
	}
	m.Draft, m.league = scores.Post(settings.Language, post), digest(scores.Contents())
	return m, err
}

func digest(text string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(text))) }

// described returns the order's destination, with its server if the post needs that. Finding
// a new channel's server costs a request, so it is skipped while no server has a score.
func (o order) described(ctx context.Context) channels.Destination {
	if o.to.Settings.League && o.to.Channel != "" && o.to.Server == "" && o.day.anyLeague() {
		return o.to.Described(ctx)
	}
	return *o.to
}

// page returns the address of the web page where p's board can be played, or "" if there is no such page.
func (c *Cycle) page(p puzzle.Puzzle) string {
	return link.To(c.setup.Load().Config.Web, puzzle.DateAt(c.now()), p, nil)
}
