package channels

import (
	"context"
	"errors"
	"time"

	"former/internal/delivery"
	"former/internal/discord"
	"former/internal/timetable"
	"former/puzzle"
)

// A State is the status of the daily post in a channel.
type State struct {
	Destination
	Role    discord.Role // zero if no role is pinged
	Due     bool         // today's post is due, and has not arrived
	Next    time.Time    // when the next post falls due
	Failure Failure      // zero if the last message arrived
}

// A Failure is why a message to a channel did not arrive.
type Failure struct {
	At     time.Time
	Answer discord.Error // zero if Discord did not answer
}

// State returns [ErrNotSetUp] for a channel that gets no post.
func (d *Directory) State(ctx context.Context, channel discord.Channel, now time.Time) (State, error) {
	to, found := d.In(channel.ID, "")
	if !found {
		// The set-ups may not have been read from the store yet.
		if err := d.Sync(ctx); err != nil {
			return State{}, err
		} else if to, found = d.In(channel.ID, ""); !found {
			return State{}, ErrNotSetUp
		}
	}
	today := puzzle.DateAt(now)
	s := State{Destination: to, Next: timetable.From(to.Settings.Post, today)}
	if posted := d.isPosted(ctx, to, today); posted || !s.Next.After(now) {
		s.Due, s.Next = !posted, timetable.From(to.Settings.Post, today+1)
	}
	if role := to.Settings.MentionRole; role != "" {
		s.Role = d.described.role(channel.Server, d.roleIn(ctx, channel.Server, role))
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	s.Failure = d.failures[channel.ID]
	return s, nil
}

func (d *Directory) isPosted(ctx context.Context, to Destination, date puzzle.Date) bool {
	if d.store == nil {
		return false
	}
	record, _, _ := d.store.Delivery(ctx, delivery.Key{Date: date, Destination: to.ID(), Kind: delivery.Post}) // the store reports its own faults
	return record.Delivered()
}

// noteOutcome records how a request to a channel went, and returns err. A deleted channel loses its set-up.
func (d *Directory) noteOutcome(ctx context.Context, channel string, err error) error {
	if errors.Is(err, context.Canceled) {
		return err
	}
	d.mu.Lock()
	if delete(d.failures, channel); err != nil && !errors.Is(err, delivery.ErrGone) {
		d.failures[channel] = Failure{time.Now(), discord.Failure(err)}
	}
	d.mu.Unlock()
	if errors.Is(err, delivery.ErrNoDestination) && d.removeChannel(channel) {
		_ = d.Sync(ctx) // needed by `former post`; the daemon syncs by itself
	}
	return err
}
