package daily

import (
	"time"

	"former/internal/channels"
	"former/internal/timetable"
	"former/puzzle"
)

// An agenda says when each destination's post is due on one date. The cycle caches
// the agenda, because a thousand cron lines take a while to work out.
type agenda struct {
	setup        *Setup
	date         puzzle.Date
	destinations []scheduled
	byID         map[string]scheduled

	reminding map[string][]string // each server's channels that send a reminder
}

// A scheduled is a destination on a given date.
type scheduled struct {
	*channels.Destination
	id      string
	postDue time.Time // zero if its schedule skips the date
	reminds bool
}

func newAgenda(setup *Setup, date puzzle.Date) agenda {
	t := agenda{
		setup: setup, date: date, byID: map[string]scheduled{}, reminding: map[string][]string{},
	}
	for i := range setup.Destinations {
		to := &setup.Destinations[i]
		s := scheduled{Destination: to, id: to.ID(), postDue: firstFiring(to.Settings.Post, date)}
		s.reminds = to.HasLeague() && !s.postDue.IsZero()
		t.destinations, t.byID[s.id] = append(t.destinations, s), s
		if s.reminds {
			t.reminding[to.Server] = append(t.reminding[to.Server], to.Channel)
		}
	}
	return t
}

func (t agenda) destination(id string) scheduled { return t.byID[id] }

// firstFiring returns the first time that a schedule fires on a date, or the zero time.
func firstFiring(schedule timetable.Schedule, date puzzle.Date) time.Time {
	if first := timetable.From(schedule, date); puzzle.DateAt(first) == date {
		return first
	}
	return time.Time{}
}

// earlier returns the earlier of two times. The zero time counts as never.
func earlier(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
