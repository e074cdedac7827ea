package channels

import (
	"context"
	"errors"
	"time"

	"former/internal/daily/delivery"
	"former/internal/daily/timetable"
	"former/internal/discord/api"
	"former/internal/discord/message"
	"former/puzzle"
)

// A State is how the post is doing in a channel.
type State struct {
	Destination
	Role    api.Role        // zero if none is pinged
	Due     bool            // today's post is due, and has not arrived
	Next    time.Time       // when the first post that is not yet due will be
	Failure message.Failure // of the last message; zero if it arrived
}

// State returns [ErrNotSetUp] for a channel that gets no post.
func (d *Directory) State(ctx context.Context, channel api.Channel, now time.Time) (State, error) {
	to, found := d.In(channel.ID, "")
	if !found {
		// The set-ups may not have been read yet, and "none" would then be untrue.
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
		s.Role = d.facts.role(channel.Server, d.roleIn(ctx, channel.Server, role))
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

// outcome notes how a request to a channel went, and passes its error on.
func (d *Directory) outcome(ctx context.Context, channel string, err error) error {
	if errors.Is(err, context.Canceled) {
		return err
	}
	d.mu.Lock()
	if delete(d.failures, channel); err != nil && !errors.Is(err, delivery.ErrGone) {
		failure := api.Failure(err)
		d.failures[channel] = message.Failure{At: time.Now(), Cause: causes[failure.Code], Status: failure.Status}
	}
	d.mu.Unlock()
	if errors.Is(err, delivery.ErrNoDestination) && d.removeChannel(channel) {
		_ = d.Sync(ctx) // for former post; the daemon tries again by itself
	}
	return err
}

var causes = map[int]message.Cause{
	api.CodeMissingAccess:      message.NoAccess,
	api.CodeMissingPermissions: message.NoPermission,
	api.CodeThreadArchived:     message.ThreadLocked,
	api.CodeThreadLocked:       message.ThreadLocked,
	api.CodeForumNeedsTag:      message.TagNeeded,
}
