package daily

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"reflect"
	"sync"
	"time"

	"former/internal/dates"
	"former/internal/delivery"
	"former/internal/league"
	"former/internal/store"
	"former/internal/timetable"
	"former/puzzle"
)

// The names of the ledger's notes. The note toldNote+topic is set while the admin knows of a fault.
const (
	linkNote      = "link"
	linkDateNote  = "link date"
	heartbeatNote = "heartbeat date"
	toldNote      = "told of "
)

// facts are everything that due decides from.
type facts struct {
	*Setup
	agenda

	now          time.Time     // by the wall clock
	uptime       time.Duration // unaffected by steps of the wall clock
	runningSince time.Time
	expiryTime   time.Time // by the slower of the host's clock and Discord's; zero until Discord's is known
	today        puzzle.Date
	solveDue     time.Time // zero if the schedule skips today
	online       bool

	day, nextDay day
	entries
	versions      store.Versions
	reminderTimes map[string]timetable.Time // by server, of those that have rules of their own
	unstored      bool                      // today's puzzle is solved, and the store lacks some of what is known of it
	storeFault    error
	backup        store.BackupStatus
	attempts      map[task]attempt
}

// A day is what is known of one date.
type day struct {
	puzzle.Puzzle      // has no Seed if the clock says a date before the first board
	improvable    bool // another solve could add a proof or the count of openings
	distrusted    bool // the latest seed from NRK, up to and including this date, was not the predicted seed
	link          string
	digest        string      // of the content of the date's post
	anyLeague     func() bool // whether any server has a player; asks the store at most once
}

func (d day) doubtful() bool { return d.distrusted && !d.Confirmed }

// unexpected reports whether NRK served another seed than the predicted one.
func (d day) unexpected() bool { return d.distrusted && d.Confirmed }

// key returns the key of today's delivery of a kind. A table is dated this week's Monday.
func (f facts) key(kind delivery.Kind, to scheduled) delivery.Key {
	if kind == delivery.Table {
		return delivery.Key{Date: league.Week.Start(f.today), Destination: to.id, Kind: kind}
	}
	return delivery.Key{Date: f.today, Destination: to.id, Kind: kind}
}

// fellDue returns the earliest moment at which today's delivery of a kind may have been sent.
func (f facts) fellDue(kind delivery.Kind, to scheduled) time.Time {
	switch kind {
	case delivery.Table:
		return league.Week.Start(f.today).Midnight()
	case delivery.Reminder:
		return f.reminderDue(to)
	}
	return to.postDue
}

// reminderDue returns when a destination's players are reminded today.
func (f facts) reminderDue(to scheduled) time.Time {
	at, chosen := f.reminderTimes[to.Server]
	if !chosen {
		at = league.DefaultRules.Reminder
	}
	return timetable.From(timetable.Timetable{Time: at, Days: timetable.EveryDay}, f.today)
}

// mayBeUnrecorded reports whether a delivery may have been sent though the store has no record
// of it. Searching a channel takes several requests, so the answer is false for a delivery
// that fell due while this process ran, unless the store was restored or the schedule changed.
func (f facts) mayBeUnrecorded(kind delivery.Kind, to scheduled, atStart agenda) bool {
	restored := f.notes[store.RestoredOnNote] >= f.key(kind, to).Date.String()
	rescheduled := atStart.date == f.today && !atStart.destination(to.id).postDue.Equal(to.postDue)
	return f.fellDue(kind, to).Before(f.runningSince) || restored || rescheduled
}

func (f facts) record(kind delivery.Kind, to scheduled) delivery.Record {
	return f.records[f.key(kind, to)]
}

// posted reports whether a destination has today's post, and not with another board. A lesser edit may be owed.
func (f facts) posted(to scheduled) bool {
	record := f.record(delivery.Post, to)
	return record.Delivered() && !showsOtherBoard(record, f.day)
}

// revision grows whenever a delivery that failed may succeed, or a destination's messages may need an edit.
func (f facts) revision(t task) int {
	to := f.destination(t.subject)
	if t.kind == editMessages {
		return to.Revision + f.versions.Of(to.Server)
	}
	return to.Revision
}

func (f facts) postAttempt(to scheduled) attempt {
	return f.attempts[task{sendPost, f.today, to.id}]
}

// failure returns what keeps today's post from a destination, if anything.
func (f facts) failure(to scheduled) error {
	if f.posted(to) { // `former post` may have succeeded where the daemon failed
		return nil
	}
	return f.postAttempt(to).err
}

// gather collects the facts. It goes on after a failed read, which shows in facts.storeFault.
func (c *Cycle) gather(ctx context.Context) facts {
	setup, now := c.setup.Load(), c.now()
	today := puzzle.DateAt(now)
	if c.agenda.setup != setup || c.agenda.date != today {
		c.agenda = newAgenda(setup, today)
	}
	c.expireAttempts(today)

	f := facts{
		Setup: setup, agenda: c.agenda,
		now: now, uptime: c.clock.uptime(), runningSince: c.clock.runningSince(now), expiryTime: c.expiryTime(now), today: today,
		solveDue: firstFiring(setup.Config.Schedule.Solve, today),
		online:   c.NRK != nil,
		attempts: maps.Clone(c.attempts),
	}
	ctx = context.WithoutCancel(ctx)
	f.versions = c.Store.Versions(ctx) // first, so that no other fact is older than the versions
	f.entries = c.ledger.load(ctx, today, f.versions.Of(""))
	if times, err := c.Store.ReminderTimes(ctx); err == nil { // while the store fails, the reminders keep their times
		c.reminderTimes = times
	}
	f.day = c.day(ctx, today, f.notes)
	stored, _ := c.Store.Puzzle(ctx, today)
	f.unstored = f.day.Solved() && !reflect.DeepEqual(dates.Better(stored, f.day.Puzzle), stored)
	f.nextDay.Puzzle, _ = c.Dates.Known(ctx, today+1)
	f.nextDay.improvable = c.Dates.Improvable(f.nextDay.Puzzle)
	f.reminderTimes, f.storeFault, f.backup = c.reminderTimes, c.Store.Fault(), c.Store.BackupStatus()
	return f
}

// expiryTime keeps a host whose clock is ahead from deleting a server's scores early.
func (c *Cycle) expiryTime(now time.Time) time.Time {
	if c.DiscordTime == nil {
		return now
	}
	if discords, known := c.DiscordTime(); known {
		return earlier(now, discords)
	}
	return time.Time{}
}

// expireAttempts forgets the attempts of other dates. The failure of a deleted destination is
// carried over to today, since Discord punishes repeated calls to a deleted webhook or channel.
func (c *Cycle) expireAttempts(today puzzle.Date) {
	monday := league.Week.Start(today)
	for t, a := range c.attempts {
		_, listed := c.agenda.byID[t.subject]
		if a.running() || t.kind == editMessages && listed || t.date == today || t.date == today+1 || t.kind == sendTable && t.date == monday {
			continue
		}
		delete(c.attempts, t)
		if listed && t.isDelivery() && a.destinationGone() {
			c.attempts[task{sendPost, today, t.subject}] = a
		}
	}
}

func (c *Cycle) day(ctx context.Context, date puzzle.Date, notes map[string]string) day {
	p, _ := c.Dates.Known(ctx, date)
	return c.describe(ctx, p, cmp.Or(notes[linkNote], c.setup.Load().Config.NRK.PageURL))
}

func (c *Cycle) describe(ctx context.Context, p puzzle.Puzzle, link string) day {
	if p.Confirmed {
		c.settled = p
	} else if last, err := c.Store.LastConfirmed(context.WithoutCancel(ctx), p.Date); err == nil {
		if c.settled.Date < p.Date { // the store may have failed to save the latest confirmation
			last = max(last, c.settled.Date)
		}
		c.settled, _ = c.Dates.Known(ctx, last)
	}
	d := c.newDay(ctx, p, link, dates.Unexpected(c.settled))
	d.improvable = c.Dates.Improvable(p)
	return d
}

func (c *Cycle) newDay(ctx context.Context, p puzzle.Puzzle, link string, distrusted bool) day {
	d := day{Puzzle: p, link: link, distrusted: distrusted}
	d.anyLeague = sync.OnceValue(func() bool {
		servers, _ := c.League.Servers(ctx)
		return len(servers) > 0
	})
	// Digests are stored, so changing this formula would edit every post on an upgrade.
	sum := sha256.Sum256(fmt.Appendln(nil, d.Board, d.Moves, d.LowerBound, d.Openings.Best, d.Openings.All, d.doubtful()))
	d.digest = fmt.Sprintf("%x", sum[:8])
	return d
}
