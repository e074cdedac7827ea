package daily

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	"former/internal/dates"
	"former/internal/delivery"
	"former/internal/discord"
	"former/internal/league"
	"former/notify"
)

// One rule keeps messages true: when a server's data may have changed, its recent messages
// are worded again, and those that differ from what was last sent are edited.

const (
	// editEvery is the least time between two edits of a channel's scores.
	editEvery = 10 * time.Second
	// recentDays is how many days after its date a post still follows the league.
	recentDays = 8
	// editsAtOnce leaves most of Discord's rate limit to posts.
	editsAtOnce = 16
)

// editTask has no date, so that the pause after an edit lasts past midnight.
func editTask(destination string) task { return task{kind: editMessages, subject: destination} }

// editRecent edits the latest of a destination's recent messages that differs from its present wording, and
// reports whether there was such a message. A message whose edit is refused holds up no other.
func (c *Cycle) editRecent(ctx context.Context, f facts, to scheduled) (edited bool, refusal error) {
	// The lock makes editRecent wait for a message that was worded before the change, and is still being sent.
	release, _ := c.Store.LockDestination(ctx, to.id)
	defer release()
	postsSince, tablesSince := f.today-recentDays, league.Week.Start(f.today)-league.DaysInWeek
	if to.Server == "" || to.Channel == "" || to.Announcement { // no message follows the league, but a post may be outdated
		postsSince, tablesSince = f.today+1, f.today+1
	}
	records, err := c.Store.SentSince(ctx, to.id, postsSince, tablesSince)
	if err != nil {
		return false, err
	}
	for _, stored := range records {
		record := c.ledger.record(ctx, stored.Key)
		if !record.Delivered() { // the post is being sent anew
			continue
		}
		o, err := c.orderOf(ctx, f, to, record)
		if err == nil {
			edited, err = c.edit(ctx, o, record)
		}
		// A destination that is gone refuses every message, as does a bad token, and Discord punishes such calls.
		shutOut := errors.Is(err, delivery.ErrNoDestination) || discord.Failure(err).Status == http.StatusUnauthorized
		if edited || shutOut || err != nil && !errors.Is(err, delivery.ErrRefused) {
			return edited, err
		}
		refusal = cmp.Or(refusal, err)
	}
	return false, refusal
}

// orderOf returns the order that words a sent message now. Only today's post follows a change of its destination's settings.
func (c *Cycle) orderOf(ctx context.Context, f facts, to scheduled, record delivery.Record) (order, error) {
	o := order{Key: record.Key, to: notify.Notifier{Destination: *to.Destination}, day: f.day}
	if o.Key == f.key(delivery.Post, to) {
		return o, nil
	}
	if o.to.Settings = styled(o.to.Settings, record.Style); o.Kind != delivery.Post {
		return o, nil
	}
	p, err := c.Dates.Known(ctx, o.Date)
	if err == nil && !p.Solved() {
		p, err = c.solve(ctx, p)
	}
	last, lastErr := c.Store.LastConfirmed(ctx, o.Date)
	settled, _ := c.Dates.Known(ctx, last)
	o.day, o.past = c.newDay(ctx, p, f.day.link, dates.Unexpected(settled)), true
	return o, cmp.Or(err, lastErr)
}

// edit makes a message that was sent show its present wording, and reports whether that changed the message. The
// pictures are sent again only with a new solution or new settings. If Discord refuses the pictures, the text goes alone.
func (c *Cycle) edit(ctx context.Context, o order, record delivery.Record) (edited bool, err error) {
	redraw := o.Kind == delivery.Post && !shows(record, o.day, o.to.Settings)
	if !redraw && (record.Text == delivery.Deleted || !o.to.HasScoreboard()) {
		return false, nil
	}
	o.corrected = o.day.unexpected() && (redraw || record.Corrected)
	m, _, err := c.compose(ctx, o)
	if !redraw && (err != nil || m.Digest() == record.Text) {
		return false, err
	}

	// The intent comes first, since the message may change though no answer arrives.
	before := record
	if record.Text = ""; redraw {
		record.Content = delivery.Outdated
	}
	c.ledger.save(ctx, record)
	m.KeepPictures = !redraw
	err = c.editCopies(ctx, o, record, m)
	if edited = err == nil; errors.Is(err, delivery.ErrRefused) {
		record.Text = before.Text
	}
	if redraw && len(m.Pictures) > 0 && errors.Is(err, delivery.ErrRefused) && m.Digest() != before.Text {
		m.Pictures, m.KeepPictures = nil, !showsOtherBoard(record, o.day)
		record.Text, edited = "", c.editCopies(ctx, o, record, m) == nil
	}

	switch gone := errors.Is(err, delivery.ErrGone); {
	case gone && o.Kind == delivery.Post && !o.past && record.Seed != o.day.Seed: // the channel has yet to see this board
		record.Begun, record.Sent, record.MessageID, record.Copy = time.Time{}, time.Time{}, "", record.Copy+1
		o.mayBeUnrecorded, o.corrected = false, false
		return true, c.sendOnce(ctx, o, &record)
	case gone && !errors.Is(err, delivery.ErrRefused):
		c.Log.Info("the "+string(o.Kind)+" has been deleted, and stays so", "date", o.Date, "to", o.Destination)
		record.Text, err = delivery.Deleted, nil
	case edited:
		record.Seed, record.Text, record.Corrected = o.day.Seed, m.Digest(), o.corrected
	}
	if redraw && err == nil {
		record.Seed, record.Content, record.Style = o.day.Seed, o.day.digest, style(o.to.Settings)
	}
	if c.ledger.save(ctx, record); redraw && edited {
		c.Log.Info("edited the post", "date", o.Date, "to", o.Destination)
	}
	return edited, err
}

// editCopies edits a message, and each earlier copy whose id is known.
func (c *Cycle) editCopies(ctx context.Context, o order, record delivery.Record, m notify.Message) error {
	for _, id := range record.EarlierIDs {
		err := o.to.Edit(ctx, id, m)
		if err != nil && !errors.Is(err, delivery.ErrGone) && !errors.Is(err, delivery.ErrRefused) {
			return err
		}
	}
	return o.to.Edit(ctx, record.MessageID, m)
}
