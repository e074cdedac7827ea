package daily

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strconv"

	"former/internal/store"
	"former/notify"
)

// blindAfter is the number of failures in a row, about four minutes' worth,
// after which a post goes out even though the channel cannot be searched for it.
const blindAfter = 8

// A delivery holds the circumstances of one try.
type delivery struct {
	late     bool // it fell due before this process began, so a lost store may hide a post
	failures int
}

// digest identifies what a post tells its readers.
func digest(post notify.Post) string {
	p := post.Puzzle
	sum := sha256.Sum256(fmt.Appendln(nil, p.Board, p.Moves, p.LowerBound, p.Openings.Best, p.Openings.All, post.Doubtful))
	return fmt.Sprintf("%x", sum[:8])
}

// deliver makes one try at having a destination show post, exactly once.
func (c *Cycle) deliver(ctx context.Context, to notify.Destination, post notify.Post, how delivery) error {
	return c.locked(ctx, to, post, func(ctx context.Context, record store.Post) error {
		if record.Delivered() && record.Content == digest(post) {
			c.Log.Info("already posted; former post --again posts it anew", "date", record.Date, "to", to.ID())
		} else if !record.Delivered() {
			if err := c.sendOnce(ctx, to, post, &record, how); err != nil {
				return err
			}
		}
		if record.Content == digest(post) {
			return nil
		}
		err := to.Edit(ctx, record.MessageID, post)
		switch {
		case err == nil:
			c.Log.Info("edited the post", "date", record.Date, "to", to.ID())
		case !errors.Is(err, notify.ErrGone):
			return err
		case record.Seed == post.Puzzle.Seed:
			c.Log.Info("the post has been deleted, and stays so", "date", record.Date, "to", to.ID())
		default: // the channel has yet to see this board
			record = store.Post{Date: record.Date, Destination: record.Destination, Copy: record.Copy + 1}
			return c.sendOnce(ctx, to, post, &record, delivery{})
		}
		record.Seed, record.Content = post.Puzzle.Seed, digest(post)
		_ = c.Store.SavePost(ctx, record)
		return nil
	})
}

// locked calls act with the destination's record, while no other process can.
func (c *Cycle) locked(ctx context.Context, to notify.Destination, post notify.Post, act func(context.Context, store.Post) error) error {
	release, _ := c.Store.LockDestination(ctx, to.ID()) // a folder that cannot hold a lock does not stop the post
	defer release()
	if err := ctx.Err(); err != nil {
		return err
	}
	ctx, cancel := withFarewell(ctx)
	defer cancel()

	record, _ := c.Store.Post(ctx, post.Puzzle.Date, to.ID())
	record.Date, record.Destination = post.Puzzle.Date, to.ID()
	return act(ctx, record)
}

// sendOnce records the intent, sends unless an earlier try turns out to have
// arrived, and records the outcome.
func (c *Cycle) sendOnce(ctx context.Context, to notify.Destination, post notify.Post, record *store.Post, how delivery) error {
	if !record.Begun.IsZero() || how.late || c.Store.Fault() != nil {
		id, err := c.find(ctx, to, *record, how)
		if err != nil {
			return err
		}
		if id != "" {
			c.delivered(ctx, record, id, "found the post already in place")
			return nil
		}
	}
	if record.Begun.IsZero() {
		record.Begun, record.Seed, record.Content = c.now(), post.Puzzle.Seed, digest(post)
	} else if record.Content != digest(post) {
		// Any try may be the one that arrives, so the content is unknown and an edit follows.
		record.Seed, record.Content = "", ""
	}
	_ = c.Store.SavePost(ctx, *record)

	id, err := to.Send(ctx, post, strconv.Itoa(record.Copy))
	if errors.Is(err, notify.ErrGone) { // the nonce names a deleted message, so the next try needs another
		record.Copy++
		_ = c.Store.SavePost(ctx, *record)
	}
	if err != nil {
		return err
	}
	c.delivered(ctx, record, id, "posted")
	return nil
}

// find returns the id of our post, or "" if it is absent or certainty is
// impossible: a duplicate is better than silence.
func (c *Cycle) find(ctx context.Context, to notify.Destination, record store.Post, how delivery) (string, error) {
	id, err := to.Find(ctx, record.Date)
	hopeless := errors.Is(err, notify.ErrCannotTell) || errors.Is(err, notify.ErrRefused)
	if hopeless || err != nil && how.failures >= blindAfter && notify.RetryAfter(err) == 0 {
		return "", nil
	}
	return id, err
}

func (c *Cycle) delivered(ctx context.Context, record *store.Post, id, news string) {
	record.Sent, record.MessageID = c.now(), id
	if record.Begun.IsZero() {
		record.Begun = record.Sent
	}
	_ = c.Store.SavePost(ctx, *record)
	c.Log.Info(news, "date", record.Date, "to", record.Destination)
}
