package daily

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"former/internal/daily/delivery"
	"former/internal/dates"
	"former/internal/discord/api"
	"former/internal/discord/channels"
	"former/internal/league"
	"former/internal/store"
)

// The store notes each change of a server's league. Each of the server's channels then compares
// its recent messages with the league, and edits one message at a time until none differs. The
// last channel to finish clears the note, so the work survives a restart.

const (
	// editEvery is the least time between two edits in a channel.
	editEvery = 10 * time.Second
	// revisedDays is how many days after its date a post still follows the league.
	revisedDays = 8
	// refreshesAtOnce leaves most of Discord's rate limit to posts.
	refreshesAtOnce = 16
)

// A progress is how far a destination has come in showing its league.
type progress struct {
	shown  store.LeagueChange // the latest change that all its recent messages show
	edited time.Time
}

// nextEdit returns when a channel may be edited. An edit that seems to
// lie in the future, since the clock has been set back, holds nothing up.
func nextEdit(edited, now time.Time) time.Time {
	if edited.IsZero() || edited.After(now) {
		return now
	}
	return edited.Add(editEvery)
}

// refreshing plans the edits that show changed leagues. No edit starts while a
// delivery waits, and an edit is stopped if its own destination has a delivery to make.
func (p *planner) refreshing() {
	running, busy := 0, map[string]bool{}
	for t, a := range p.attempts {
		if !a.running() || t.kind != refresh && !t.isDelivery() {
			continue
		}
		if busy[t.subject] = true; t.kind == refresh {
			running++
			if slices.ContainsFunc(p.deliveries, func(d task) bool { return d.subject == t.subject }) {
				p.stop = append(p.stop, t)
			}
		}
	}
	for _, to := range p.destinations {
		change, changed := p.changes[to.Server]
		made, t := p.progress[to.id], task{refresh, p.today, to.id}
		switch {
		case !changed || !to.HasScoreboard() || made.shown == change || busy[to.id]:
		case len(p.deliveries) > 0:
			p.wait = min(p.wait, time.Second)
		case running < refreshesAtOnce && p.reached(nextEdit(made.edited, p.now)) && p.ready(p.attempts[t]):
			p.start = append(p.start, t)
			running++
		}
	}
}

// refresh edits the latest of a destination's messages that does not show the league
// as it stands. If there is no such message, the destination has shown the change.
func (c *Cycle) refresh(ctx context.Context, f facts, to scheduled) error {
	// The lock makes refresh wait for a message that was worded before the change, and is still being sent.
	release, _ := c.Store.LockDestination(ctx, to.id)
	defer release()
	if err := errors.Join(ctx.Err(), c.Store.Flush(ctx)); err != nil {
		return err
	}
	records, err := c.Store.LeagueMessages(ctx, to.id, f.today-revisedDays, league.Week.Start(f.today)-7)
	if err != nil {
		return err
	}
	for _, record := range records {
		if now := c.now(); nextEdit(record.Edited, now).After(now) {
			c.ledger.noteProgress(to.id, progress{edited: record.Edited})
			return nil
		}
	}
	change := f.changes[to.Server]
	for _, record := range records {
		if record.Date < change.Since || record.Date == change.Since && record.Kind == delivery.Table {
			continue // the message is about earlier dates
		}
		if edited, err := c.refreshMessage(ctx, f, *to.Destination, record); edited || err != nil {
			return err
		}
	}
	if c.ledger.noteProgress(to.id, progress{shown: change}); c.ledger.allShow(f.scoreboards[to.Server], change) {
		c.Store.Hold(store.ClearLeagueChange(change))
	}
	return c.Store.Flush(ctx)
}

// refreshMessage edits a post or a table if it does not show the league as it stands.
func (c *Cycle) refreshMessage(ctx context.Context, f facts, to channels.Destination, record delivery.Record) (edited bool, err error) {
	o := order{Key: record.Key, to: &to, day: f.day}
	// A post that is to be edited for another reason gets its scores with that edit.
	if record.League == delivery.Frozen || record.Content == delivery.Outdated ||
		o.Kind == delivery.Post && o.Date == f.today && !shows(record, o.day, o.to) {
		return false, nil
	}
	// A message keeps the settings that it was sent under, which its picture follows.
	if to.Settings = styled(to.Settings, record.Style); !to.Settings.League {
		return false, nil
	}
	var m worded
	if o.Kind == delivery.Table {
		m, _, err = c.compose(ctx, o)
	} else if o.day, err = c.postedDay(ctx, f, record); err == nil {
		m, err = c.postWithScores(ctx, o, record.Corrected)
	}
	if err != nil || m.league == record.League {
		return false, err
	}
	return true, c.editScores(ctx, o, record, m)
}

// postedDay returns what is known of the date of a recorded post.
func (c *Cycle) postedDay(ctx context.Context, f facts, post delivery.Record) (day, error) {
	if post.Date == f.today {
		return f.day, nil
	}
	p, err := c.Dates.Known(ctx, post.Date)
	if err == nil && !p.Solved() {
		p, err = c.solve(ctx, p)
	}
	if d := c.newDay(ctx, p, f.day.link, true); d.doubtful() && d.digest == post.Content {
		return d, err
	}
	return c.newDay(ctx, p, f.day.link, dates.Unexpected(p)), err
}

// editScores records the intent, edits a message, and records the outcome. It
// gives up for good on a message that is deleted or cannot be edited.
func (c *Cycle) editScores(ctx context.Context, o order, record delivery.Record, m worded) (err error) {
	// The picture is sent again if an earlier release sent it, maybe with no spoiler, or if the solution has improved.
	newPicture := o.Kind == delivery.Post && (record.League == "" || record.Content != o.day.digest)
	record.League, record.Edited = delivery.Unsure, c.now()
	c.ledger.save(ctx, record)

	if newPicture {
		err = o.to.Edit(ctx, record.MessageID, m.Draft)
	} else {
		err = o.to.Reword(ctx, o.Kind, record.MessageID, m.Draft)
	}
	switch {
	case err == nil:
		if record.League = m.league; newPicture {
			record.Seed, record.Content = o.day.Seed, o.day.digest
		}
	// A bad token or a missing permission may be mended, so such an edit is tried again.
	case errors.Is(err, delivery.ErrGone) || errors.Is(err, delivery.ErrNoDestination) || api.Failure(err).Status == http.StatusBadRequest:
		c.Log.Debug("a message can no longer be edited", "kind", o.Kind, "date", o.Date, "to", o.Destination, "reason", err)
		record.League, err = delivery.Frozen, nil
	}
	record.Edited = c.now()
	c.ledger.save(ctx, record)
	c.ledger.noteProgress(o.Destination, progress{edited: record.Edited})
	return err
}

// lookAgain has an order's message compared with the league, even if the league does not change.
func (c *Cycle) lookAgain(o order) {
	switch {
	case !o.to.HasScoreboard():
	case o.Kind == delivery.Post:
		c.Store.Hold(store.LeagueChanged(o.to.Server, o.Date))
	case o.Kind == delivery.Table: // which is about the days before its date
		c.Store.Hold(store.LeagueChanged(o.to.Server, o.Date-1))
	}
}

func (l *ledger) noteProgress(destination string, made progress) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.progress[destination] = made
}

// allShow reports whether each of the destinations has shown a change.
func (l *ledger) allShow(destinations []string, change store.LeagueChange) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return !slices.ContainsFunc(destinations, func(id string) bool { return l.progress[id].shown != change })
}
