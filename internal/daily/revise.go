package daily

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"former/internal/daily/delivery"
	"former/internal/dates"
)

// revisionsAtOnce leaves most of Discord's rate limit to today's posts and to replies.
const revisionsAtOnce = 8

// revise edits the posts of earlier dates that `former correct` has made wrong.
// Today's post needs no task of its own, since each plan compares that post with the day.
func (c *Cycle) revise(ctx context.Context, f facts) error {
	var all errgroup.Group
	all.SetLimit(revisionsAtOnce)
	defer c.ledger.reloadSoon()
	for _, post := range f.outdated {
		p, err := c.Dates.Known(ctx, post.Date)
		if err == nil && !p.Solved() {
			p, err = c.solve(ctx, p)
		}
		if err != nil {
			return errors.Join(err, all.Wait())
		}
		d := c.newDay(ctx, p, f.day.link, dates.Unexpected(p))
		all.Go(func() error {
			return c.revisePost(ctx, order{Key: post.Key, to: f.byID[post.Destination].Destination, day: d})
		})
	}
	return all.Wait()
}

// revisePost gives up on a post that is deleted or out of reach. A past date is never posted anew.
func (c *Cycle) revisePost(ctx context.Context, o order) error {
	if o.to == nil { // the destination has been removed
		record := c.ledger.record(ctx, o.Key)
		record.Content = ""
		c.ledger.save(ctx, record)
		return nil
	}
	return c.locked(ctx, o, func(ctx context.Context, record delivery.Record) error {
		if record.Content != delivery.Outdated { // already edited, but the store has yet to save that record
			return nil
		}
		switch err := c.editCopies(ctx, o, &record); {
		case errors.Is(err, delivery.ErrRefused):
			c.Log.Warn("a corrected date's post cannot be edited", "date", o.Date, "to", o.Destination, "error", err)
		case err != nil && !errors.Is(err, delivery.ErrGone):
			return err
		}
		c.saveShown(ctx, o, record)
		return nil
	})
}
