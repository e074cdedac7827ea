package daily

import (
	"cmp"
	"context"
	"maps"
	"time"

	"github.com/robfig/cron/v3"

	"former/internal/store"
	"former/notify"
	"former/puzzle"
)

// The store's notes. One named toldNote+topic is set while the admin knows of a fault.
const (
	linkNote      = "link"
	linkDateNote  = "link date"
	heartbeatNote = "heartbeat date"
	toldNote      = "told of "
)

// schemeTopic is the subject of notices about NRK's seeds. The other topics are
// the destinations' ids.
const schemeTopic = "scheme"

// facts are all that decides what is due.
type facts struct {
	now               time.Time
	today             puzzle.Date
	solveDue, postDue time.Time // zero if the schedule skips today

	day, nextDay day
	posts        []store.Post    // today's, one for each destination
	told         map[string]bool // by topic; nil with no admin

	online        bool
	linkKnown     bool // the page has been tried today
	heartbeatOwed bool
	storeFault    error

	tries map[task]try
}

// A day is what is known of one date's board.
type day struct {
	date       puzzle.Date
	seed       string // NRK's if settled, else the prediction; "" if the clock is absurd
	settled    bool
	distrusted bool // the last settled day, this one included, proved the formula wrong
	puzzle     puzzle.Puzzle
	improvable bool
	link       string
}

func (d day) solved() bool { return d.seed != "" && d.puzzle.Seed == d.seed }

func (d day) post() notify.Post {
	return notify.Post{Puzzle: d.puzzle, Link: d.link, Doubtful: d.distrusted && !d.settled}
}

// shown reports whether a destination shows today's post as it now stands.
func (f facts) shown(post store.Post) bool {
	return post.Delivered() && post.Content == digest(f.day.post())
}

// failure returns what keeps today's post from a destination, if anything.
func (f facts) failure(post store.Post) error {
	if f.shown(post) { // `former post` may have succeeded where we failed
		return nil
	}
	return f.tries[task{deliver, f.today, post.Destination}].err
}

func (f facts) allDelivered() bool {
	for _, post := range f.posts {
		if !post.Delivered() {
			return false
		}
	}
	return true
}

// gather goes on after a failed read, which the store answers from memory and
// reports as its Fault.
func (c *Cycle) gather(ctx context.Context) facts {
	now := c.now()
	today := puzzle.DateAt(now)
	maps.DeleteFunc(c.tries, func(t task, try try) bool { return t.date != today && t.date != today+1 && !try.running() })
	maps.DeleteFunc(c.served, func(date puzzle.Date, _ string) bool { return date != today })

	f := facts{
		now:           now,
		today:         today,
		solveDue:      firstFiring(c.Config.Schedule.Solve, today),
		postDue:       firstFiring(c.Config.Schedule.Post, today),
		day:           c.day(ctx, today, c.served[today]),
		nextDay:       c.day(ctx, today+1, ""),
		online:        c.NRK != nil,
		linkKnown:     c.note(ctx, linkDateNote) == today.String(),
		heartbeatOwed: c.Config.HeartbeatURL != "" && c.note(ctx, heartbeatNote) != today.String(),
		tries:         maps.Clone(c.tries),
	}
	for _, to := range c.Destinations {
		post, _ := c.Store.Post(ctx, today, to.ID())
		post.Destination = to.ID()
		f.posts = append(f.posts, post)
	}
	if c.Admin != nil {
		f.told = map[string]bool{schemeTopic: c.note(ctx, toldNote+schemeTopic) != ""}
		for _, to := range c.Destinations {
			f.told[to.ID()] = c.note(ctx, toldNote+to.ID()) != ""
		}
	}
	f.storeFault = c.Store.Fault()
	return f
}

// day reads a date's facts. Served is the seed that NRK gave for it, if any.
func (c *Cycle) day(ctx context.Context, date puzzle.Date, served string) day {
	d := day{date: date, link: cmp.Or(c.note(ctx, linkNote), c.Config.NRK.PageURL)}
	d.puzzle, _ = c.Store.Puzzle(ctx, date)
	last, _ := c.Store.LastConfirmed(ctx, date)

	if d.puzzle.Confirmed {
		served = d.puzzle.Seed
	}
	d.seed, d.settled = cmp.Or(served, predicted(date)), served != ""
	if d.settled {
		last.Date, last.Seed = date, served
	}
	d.distrusted = last.Seed != predicted(last.Date)
	d.improvable = c.Solver.Improvable(d.puzzle)
	return d
}

func (c *Cycle) note(ctx context.Context, name string) string {
	value, _ := c.Store.Note(ctx, name)
	return value
}

// firstFiring returns the first time within a date that schedule names, if any.
func firstFiring(schedule cron.Schedule, date puzzle.Date) time.Time {
	if first := firstFiringFrom(schedule, date); puzzle.DateAt(first) == date {
		return first
	}
	return time.Time{}
}

func firstFiringFrom(schedule cron.Schedule, date puzzle.Date) time.Time {
	return schedule.Next(date.Midnight().Add(-time.Second))
}
