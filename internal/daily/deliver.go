package daily

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"former/config"
	"former/internal/delivery"
	"former/internal/discord"
	"former/notify"
)

const (
	// sendUnsearchedAfter is the number of failures in a row, about four minutes' worth,
	// after which a message is sent without a successful search for an earlier copy.
	sendUnsearchedAfter = 8
	// finishLimit is how long a message that is being sent may delay a stop. Cutting
	// the request off would leave it unknown whether the message arrived.
	finishLimit = 3 * time.Second
)

// An order is one try at a delivery.
type order struct {
	delivery.Key
	to        notify.Notifier
	day       day
	reminding []string // the server's channels that send a reminder
	byHand    bool     // the order comes from `former post`
	past      bool     // the post is of another date than today, and is never sent anew
	corrected bool     // the post says that its board has been corrected
	failures  int

	// mayBeUnrecorded means that the message may be in its channel though the store has no record of it.
	mayBeUnrecorded bool
}

// style names the settings that change how a post reads.
func style(s config.Settings) string {
	return fmt.Sprint(s.Language, " ", s.Reveal, " league=", s.League)
}

// styled returns settings as a recorded style has them. An unknown style changes nothing.
func styled(s config.Settings, style string) config.Settings {
	_, _ = fmt.Sscanf(style, "%s %s league=%t", &s.Language, &s.Reveal, &s.League)
	return s
}

// shows reports whether a recorded post has d's solution, worded under the given settings.
func shows(post delivery.Record, d day, s config.Settings) bool {
	return post.Content == d.digest && post.Style == style(s)
}

// showsOtherBoard reports whether a recorded post is known to show another board than d's.
func showsOtherBoard(post delivery.Record, d day) bool { return post.Seed != "" && post.Seed != d.Seed }

func hasWrongDuplicate(post delivery.Record) bool {
	return post.StraySeed != "" && post.StraySeed != post.Seed
}

// deliver makes one try at sending a delivery, or at updating a post that was sent. It avoids sending twice.
func (c *Cycle) deliver(ctx context.Context, o order) error {
	return c.locked(ctx, o, func(ctx context.Context, record delivery.Record) error {
		switch {
		case o.Kind == delivery.Publish:
			return c.publishPost(ctx, o, record)
		case !record.Delivered():
			if err := c.sendOnce(ctx, o, &record); err != nil {
				return err
			}
		case o.Kind == delivery.Post && shows(record, o.day, o.to.Settings):
			if o.byHand {
				c.Log.Info("already posted; former post --again posts it anew", "date", o.Date, "to", o.Destination)
			}
			c.ledger.save(ctx, record) // with the server, which may be newly known
		}
		if o.Kind == delivery.Post && !shows(record, o.day, o.to.Settings) {
			_, err := c.edit(ctx, o, record)
			return err
		}
		return nil
	})
}

// locked calls act with the delivery's record, while holding the destination's lock against other processes.
func (c *Cycle) locked(ctx context.Context, o order, act func(context.Context, delivery.Record) error) error {
	release, _ := c.Store.LockDestination(ctx, o.Destination) // a folder that cannot hold a lock does not stop the post
	defer release()
	if err := ctx.Err(); err != nil {
		return err
	}
	ctx, cancel := finishing(ctx)
	defer cancel()

	record := c.ledger.record(ctx, o.Key)
	record.Server = cmp.Or(o.to.Server, record.Server)
	return act(ctx, record)
}

// sendOnce records the intent, sends unless an earlier try turns out to have
// arrived, and records the outcome.
func (c *Cycle) sendOnce(ctx context.Context, o order, record *delivery.Record) error {
	m, empty, err := c.compose(ctx, o)
	if o.Kind != delivery.Post && (err != nil || empty) { // a post whose scores cannot be read gets them by an edit
		return err
	}
	tried := !record.Begun.IsZero()
	switch id, err := c.search(ctx, o, tried); {
	case err == nil && id != "":
		c.saveDelivered(ctx, record, id, "found the "+string(o.Kind)+" already in place")
		return nil
	case err != nil && !o.givesUpSearch(err):
		return err
	case err != nil && tried && !hasWrongDuplicate(*record):
		record.StraySeed = cmp.Or(record.Seed, "unknown")
	}
	// Any of the tries may arrive, so a message whose tries differ must be edited afterwards.
	if !tried {
		record.Begun, record.Seed, record.Content, record.Style = c.now(), o.day.Seed, o.day.digest, style(o.to.Settings)
		record.Text, record.Corrected = m.Digest(), false
	}
	if !shows(*record, o.day, o.to.Settings) {
		record.Seed, record.Content = "", ""
	}
	if record.Text != m.Digest() {
		record.Text = ""
	}
	c.ledger.save(ctx, *record)

	id, err := o.to.Send(ctx, m, strconv.Itoa(record.Copy))
	switch {
	case err == nil:
		c.saveDelivered(ctx, record, id, sentLine(o.Kind))
	case errors.Is(err, delivery.ErrGone): // the nonce names a deleted message, so the next try needs a new nonce
		record.Copy++
		c.ledger.save(ctx, *record)
	case !tried && (errors.Is(err, delivery.ErrRefused) || discord.Failure(err).RetryAfter > 0): // surely not sent
		record.Begun = time.Time{}
		c.ledger.save(ctx, *record)
	}
	return err
}

// search looks for the message in its channel, if the message may already have been sent.
func (c *Cycle) search(ctx context.Context, o order, tried bool) (id string, err error) {
	if tried || o.mayBeUnrecorded || c.Store.Fault() != nil {
		return o.to.Find(ctx, o.Key)
	}
	return "", nil
}

func unsearchable(err error) bool {
	return errors.Is(err, delivery.ErrCannotTell) || errors.Is(err, delivery.ErrRefused)
}

// givesUpSearch reports whether to send in spite of a failed search, since a duplicate is better than silence.
func (o order) givesUpSearch(err error) bool {
	return unsearchable(err) || o.failures >= sendUnsearchedAfter && discord.Failure(err).RetryAfter == 0
}

// publishPost records no intent first, since Discord publishes a message only once.
func (c *Cycle) publishPost(ctx context.Context, o order, record delivery.Record) error {
	post := c.ledger.record(ctx, delivery.Key{Date: o.Date, Destination: o.Destination, Kind: delivery.Post})
	if record.MessageID == post.MessageID {
		return nil
	}
	if err := o.to.Publish(ctx, post.MessageID); err != nil && !errors.Is(err, delivery.ErrGone) {
		return err
	}
	c.saveDelivered(ctx, &record, post.MessageID, "published the post")
	return nil
}

func (c *Cycle) saveDelivered(ctx context.Context, record *delivery.Record, id, logLine string) {
	record.Sent, record.MessageID = c.now(), id
	if record.Begun.IsZero() { // an earlier process sent the message, and left no record of its content
		record.Begun, record.Seed, record.Content = record.Sent, "", ""
	}
	c.ledger.save(ctx, *record)
	c.Log.Info(logLine, "date", record.Date, "to", record.Destination)
}

func sentLine(kind delivery.Kind) string {
	if kind == delivery.Post {
		return "posted"
	}
	return "sent the " + string(kind)
}

// finishing returns a context that ends finishLimit after ctx does.
func finishing(ctx context.Context) (context.Context, context.CancelFunc) {
	later, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(finishLimit, cancel) })
	return later, func() { stop(); cancel() }
}
