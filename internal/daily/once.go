package daily

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"sync"
	"time"

	"former/fetch"
	"former/internal/store"
	"former/notify"
	"former/puzzle"
)

// NRKPatience is how long someone at a terminal is kept waiting for NRK.
const NRKPatience = 5 * time.Second

// A person is waiting for Post, so it gives up sooner than Run.
const (
	postTries   = 4
	longestWait = time.Minute
)

// Prepare returns a date's post. It solves the board or improves its solution if
// need be, and asks NRK about today's if that is not settled.
func (c *Cycle) Prepare(ctx context.Context, date puzzle.Date) (notify.Post, error) {
	d := c.day(ctx, date, "")
	if d.seed == "" {
		return notify.Post{}, fetch.ErrTooEarly
	}
	if c.NRK != nil && !d.settled && date == puzzle.DateAt(c.now()) {
		d = c.day(ctx, date, c.askBriefly(ctx, date))
	}
	solving := ctx
	if d.solved() {
		if d.settled && !d.puzzle.Confirmed {
			c.confirm(ctx, d)
		}
		var cancel context.CancelFunc
		solving, cancel = context.WithTimeout(ctx, grace) // there is a solution to fall back on
		defer cancel()
	}
	if !d.solved() || d.improvable {
		if err := c.solve(solving, d); err != nil {
			return notify.Post{}, err
		}
	}
	return c.day(ctx, date, "").post(), ctx.Err()
}

func (c *Cycle) askBriefly(ctx context.Context, today puzzle.Date) string {
	ctx, cancel := context.WithTimeout(ctx, NRKPatience)
	defer cancel()
	seed, err := c.ask(ctx, today)
	if err != nil {
		c.Log.Warn("going on with the predicted board", "reason", err)
	} else if c.note(ctx, linkDateNote) != today.String() {
		c.readPage(ctx, today)
	}
	return seed
}

// Post sends post to each destination that lacks it, or with again to all of
// them. It is safe beside a running daemon.
func (c *Cycle) Post(ctx context.Context, post notify.Post, again bool) error {
	failures := make([]error, len(c.Destinations))
	var all sync.WaitGroup
	for i, to := range c.Destinations {
		all.Go(func() {
			if err := c.insist(ctx, to, post, again); err != nil {
				failures[i] = fmt.Errorf("posting to %s: %w", to.ID(), err)
			}
		})
	}
	all.Wait()
	if err := c.Store.Fault(); err != nil {
		c.Log.Warn("the post could not be recorded", "error", err)
	}
	return errors.Join(failures...)
}

func (c *Cycle) insist(ctx context.Context, to notify.Destination, post notify.Post, again bool) error {
	key := "again " + strconv.FormatInt(c.now().UnixNano(), 36) // one nonce for all tries
	for failures := 1; ; failures++ {
		var err error
		if again {
			err = c.repeat(ctx, to, post, key)
		} else {
			err = c.deliver(ctx, to, post, delivery{late: true})
		}
		wait := backOff(deliver, failures, err)
		if err == nil || failures == postTries || wait > longestWait {
			return err
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return err
		}
	}
}

// repeat records no intent, so that a failure leaves the first post on record.
func (c *Cycle) repeat(ctx context.Context, to notify.Destination, post notify.Post, key string) error {
	return c.locked(ctx, to, post, func(ctx context.Context, record store.Post) error {
		id, err := to.Send(ctx, post, key)
		if err != nil {
			return err
		}
		record.Copy++
		record.Begun, record.Seed, record.Content = c.now(), post.Puzzle.Seed, digest(post)
		c.delivered(ctx, &record, id, "posted")
		return nil
	})
}
