package daily

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"

	"former/internal/channels"
	"former/internal/dates"
	"former/internal/delivery"
	"former/internal/discord"
	"former/notify"
	"former/puzzle"
)

// Post sends a date's post to each destination that lacks the post or, if again is set,
// to every destination. The date must have a board. Post is safe beside a running daemon.
func (c *Cycle) Post(ctx context.Context, date puzzle.Date, again bool) error {
	d, err := c.prepareDay(ctx, date)
	if err != nil {
		return err
	}
	destinations := c.setup.Load().Destinations
	failures := make([]error, len(destinations))
	var all errgroup.Group
	all.SetLimit(deliveriesAtOnce)
	for i, to := range destinations {
		all.Go(func() error {
			o := order{Key: delivery.Key{Date: date, Destination: to.ID(), Kind: delivery.Post}, to: notify.Notifier{Destination: to}, day: d, byHand: true, mayBeUnrecorded: true}
			if err := c.postTo(ctx, o, again); err != nil {
				failures[i] = fmt.Errorf("posting to %s: %w", o.Destination, err)
			}
			return nil
		})
	}
	_ = all.Wait()
	if err := cmp.Or(c.ledger.flush(ctx), c.Store.Fault()); err != nil {
		c.Log.Warn("the post could not be recorded", "error", err)
	}
	return errors.Join(failures...)
}

// Preview sends a date's post to one destination, whatever is on record, and records no delivery.
func (c *Cycle) Preview(ctx context.Context, date puzzle.Date, to channels.Destination) error {
	d, err := c.prepareDay(ctx, date)
	if err != nil {
		return err
	}
	o := order{Key: delivery.Key{Date: date, Destination: to.ID(), Kind: delivery.Post}, to: notify.Notifier{Destination: to}, day: d}
	m, _, _ := c.compose(ctx, o) // as in a real post, scores that cannot be read are left out
	_, err = o.to.Send(ctx, m, "")
	return err
}

// prepareDay solves a date's board, or improves its solution, if need be. For
// today it first asks NRK, unless NRK has already confirmed the prediction.
func (c *Cycle) prepareDay(ctx context.Context, date puzzle.Date) (day, error) {
	read := func() day {
		return c.day(ctx, date, c.ledger.load(ctx, date, 0).notes)
	}
	d := read()
	if c.NRK != nil && date == puzzle.DateAt(c.now()) && (!d.Confirmed || d.unexpected()) {
		c.askBriefly(ctx, date)
		if d = read(); d.Confirmed && d.Solved() {
			_, _ = c.Store.SavePuzzle(ctx, d.Puzzle) // Post reports the store's fault
		}
	}
	if !d.Solved() || d.improvable {
		solving := ctx
		if d.Solved() { // there is a solution to fall back on
			var cancel context.CancelFunc
			solving, cancel = context.WithTimeout(ctx, lateSolveLimit)
			defer cancel()
		}
		solved, err := c.solve(solving, d.Puzzle)
		if err != nil {
			return day{}, err
		}
		// c.Dates may not know the solution, if the store is failing or read-only.
		d = c.describe(ctx, solved, d.link)
	}
	return d, ctx.Err()
}

func (c *Cycle) askBriefly(ctx context.Context, today puzzle.Date) {
	ctx, cancel := context.WithTimeout(ctx, dates.NRKPatience)
	defer cancel()
	if err := c.ask(ctx, today); err != nil {
		c.Log.Warn("going on without NRK's word", "reason", err)
	} else if c.ledger.load(ctx, today, 0).notes[linkDateNote] != today.String() {
		c.readPage(ctx, today)
	}
}

// postTo delivers the post, and then corrects and publishes the post if need be.
func (c *Cycle) postTo(ctx context.Context, o order, again bool) error {
	nonce := "again " + strconv.FormatInt(c.now().UnixNano(), 36) // the same for all tries
	err := retryBriefly(ctx, func() error {
		if again {
			return c.repeat(ctx, o, nonce)
		}
		return c.deliver(ctx, o)
	})
	if err == nil && hasWrongDuplicate(c.ledger.record(ctx, o.Key)) {
		o.Kind = delivery.Correction
		err = retryBriefly(ctx, func() error { return c.deliver(ctx, o) })
	}
	if err == nil && o.to.Announcement {
		o.Kind = delivery.Publish
		err = retryBriefly(ctx, func() error { return c.deliver(ctx, o) })
	}
	return err
}

// retryBriefly gives up sooner than Run would, since a person is waiting for Post.
func retryBriefly(ctx context.Context, try func() error) error {
	const mostTries = 4
	mayPass := func(err error) bool { return !errors.Is(err, delivery.ErrRefused) }
	return discord.Backoff{First: time.Second, Longest: time.Minute}.Retry(ctx, mostTries, mayPass, try)
}

// repeat sends another copy of the post. It records no intent, so a failure leaves the first post on record.
func (c *Cycle) repeat(ctx context.Context, o order, nonce string) error {
	return c.locked(ctx, o, func(ctx context.Context, record delivery.Record) error {
		m, _, _ := c.compose(ctx, o) // scores that cannot be read are left out
		id, err := o.to.Send(ctx, m, nonce)
		if err != nil {
			return err
		}
		outdated := record.Delivered() && !shows(record, o.day, o.to.Settings)
		if record.Delivered() && record.MessageID != id {
			record.EarlierIDs = append(slices.Clip(record.EarlierIDs), record.MessageID)
		}
		record.Copy++
		copiesDiffer := record.Delivered() && record.Text != m.Digest()
		if record.Text, record.Corrected = m.Digest(), false; copiesDiffer {
			record.Text = ""
		}
		record.Begun, record.Seed, record.Content, record.Style = c.now(), o.day.Seed, o.day.digest, style(o.to.Settings)
		if outdated { // the edit below brings the earlier copies up to date
			record.Content = ""
		}
		c.saveDelivered(ctx, &record, id, "posted")
		if outdated {
			if _, err := c.edit(ctx, o, record); err != nil {
				c.Log.Warn("an earlier copy of the post could not be edited", "to", o.Destination, "error", err)
			}
		}
		return nil
	})
}
