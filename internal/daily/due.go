package daily

import (
	"cmp"
	"slices"
	"time"

	"former/internal/delivery"
	"former/internal/store"
)

const (
	// lateSolveLimit is the time allowed for a solve that starts when a post is already
	// due, as on a first start. Stopping such a solve at once would post a guess.
	lateSolveLimit = 10 * time.Second
	// waitForNRK is how long a post waits for NRK's seed after a wrong prediction.
	waitForNRK = 30 * time.Minute
)

// A plan is what to do now, and the longest wait before the next plan.
type plan struct {
	start, stop []task
	queue       []task // the deliveries, the most urgent first, and then the edits
	wait        time.Duration
}

// due decides everything that the daemon does. It reads no clock, changes
// nothing, and takes time in proportion to the destinations.
func due(f facts) plan {
	p := planner{facts: f, plan: plan{wait: 24 * time.Hour}}
	p.reached((f.today + 1).Midnight())

	p.want(task{kind: writeStore, date: f.today}, f.storeFault != nil || f.behind)
	p.expiring()
	p.solving()
	p.settling()
	if p.day.Solved() && !p.awaitsSolve(p.day) {
		p.delivering()
		p.editing()
		p.want(task{kind: heartbeat, date: f.today}, p.heartbeatDue())
	}
	p.telling()
	return p.plan
}

type planner struct {
	facts
	plan
}

// reached reports whether the wall clock has come to t. If not, it schedules a new
// plan for t. The zero time is never reached.
func (p *planner) reached(t time.Time) bool {
	if t.After(p.now) {
		p.wait = min(p.wait, t.Sub(p.now))
		return false
	}
	return !t.IsZero()
}

// ready reports whether an attempt is neither running nor backing off.
func (p *planner) ready(a attempt) bool {
	if !a.running() && a.next > p.uptime {
		p.wait = min(p.wait, a.next-p.uptime)
	}
	return !a.running() && a.next <= p.uptime
}

func (p *planner) want(t task, needed bool) {
	if needed && p.ready(p.attempts[t]) {
		p.start = append(p.start, t)
	}
}

// expiring plans the deletion of old data, once on each date and at each start.
func (p *planner) expiring() {
	t := task{kind: expire, date: p.today}
	p.want(t, !p.expiryTime.IsZero() && p.attempts[t].successes == 0)
	if p.expiryTime.IsZero() && p.uptime < time.Minute { // Discord is about to give its time
		p.wait = min(p.wait, time.Second)
	}
}

func solveTask(d day) task { return task{solveBoard, d.Date, d.Seed} }

// awaitsSolve reports whether d is unsolved, or has a solution that this process has yet to try to improve.
func (p *planner) awaitsSolve(d day) bool {
	a := p.attempts[solveTask(d)]
	return d.Seed != "" && (!d.Solved() || d.improvable && a.successes == 0 && a.err == nil)
}

// solving picks the one solve that should be running, and stops any other.
func (p *planner) solving() {
	today, tomorrow := solveTask(p.day), solveTask(p.nextDay)
	evening := p.reached(p.solveDue)
	var wanted task
	switch {
	case p.awaitsSolve(p.day):
		wanted = today
		if a := p.attempts[today]; a.running() && p.reached(p.deadline(a.begun)) {
			wanted = task{}
		}
	case evening && p.awaitsSolve(p.nextDay):
		wanted = tomorrow
	case p.day.Solved() && p.day.improvable && !p.attempts[today].finished:
		wanted = today // the search was stopped for the post, and can now run to its end
	case evening && p.nextDay.Solved() && p.nextDay.improvable && !p.attempts[tomorrow].finished:
		wanted = tomorrow
	}
	for t, a := range p.attempts {
		if t.kind == solveBoard && t != wanted && a.running() {
			p.stop = append(p.stop, t)
		}
	}
	p.want(wanted, wanted != task{} && len(p.stop) == 0)
	if slices.Contains(p.start, today) && p.awaitsSolve(p.day) {
		p.reached(p.deadline(p.now))
	}
}

// deadline returns when a solve of today's board must stop and give its best solution so far.
func (p *planner) deadline(begun time.Time) time.Time {
	var first time.Time
	for _, to := range p.destinations {
		first = earlier(first, to.postDue)
	}
	if first.IsZero() || begun.Before(first) {
		return first
	}
	return begun.Add(lateSolveLimit)
}

func (p *planner) settling() {
	ask := task{kind: askNRK, date: p.today}
	unsure := !p.day.Confirmed || p.day.unexpected() && p.attempts[ask].successes <= len(rechecks)
	p.want(ask, p.online && p.day.Seed != "" && unsure)
	p.want(task{kind: readPage, date: p.today}, p.online && p.notes[linkDateNote] != p.today.String())
	p.want(task{confirm, p.today, p.day.Seed}, p.unstored)
}

// delivering gives each destination at most one delivery, so that its messages
// keep their order. First tries at posts go before everything else.
func (p *planner) delivering() {
	var rest []task
	for _, to := range p.destinations {
		for _, k := range p.owed(to) {
			t := task{kind(k), p.key(k, to).Date, to.id}
			a := p.attempts[t]
			if a.err != nil && a.revision != p.revision(t) {
				a.next, a.err = 0, nil
			}
			if a.running() || a.destinationGone() {
				break
			}
			if !p.ready(a) {
				continue
			}
			if k == delivery.Post && !p.record(k, to).Delivered() && a.failures == 0 {
				p.queue = append(p.queue, t)
			} else {
				rest = append(rest, t)
			}
			break
		}
	}
	p.queue = append(p.queue, rest...)
}

// editing queues each destination whose messages have not been compared with its server's data since the last
// change, at most once in editEvery if the last try edited or failed. An edit gives way to its destination's deliveries.
func (p *planner) editing() {
	if !p.ready(attempt{next: editEvery}) { // the last process may have just edited
		return
	}
	delivering := map[string]bool{}
	for _, t := range p.queue {
		delivering[t.subject] = true
	}
	for t, a := range p.attempts {
		if t.isDelivery() && a.running() {
			delivering[t.subject] = true
		}
	}
	for _, to := range p.destinations {
		t := editTask(to.id)
		a := p.attempts[t]
		changed := a.revision != p.revision(t)
		if changed && a.refused() {
			a.next = min(a.next, a.ended+editEvery)
		}
		gone := p.postAttempt(to).destinationGone() || a.destinationGone() && !changed
		if (changed || !a.finished) && !gone && !delivering[to.id] && p.ready(a) {
			p.queue = append(p.queue, t)
		}
	}
	for t, a := range p.attempts {
		if t.kind == editMessages && a.running() && delivering[t.subject] {
			p.stop = append(p.stop, t)
		}
	}
}

// owed returns the kinds of delivery that are due at a destination and not yet done.
func (p *planner) owed(to scheduled) (kinds []delivery.Kind) {
	owe := func(k delivery.Kind, needed bool) {
		if needed {
			kinds = append(kinds, k)
		}
	}
	// A table that turns out to have nothing to say leaves no record.
	open := func(k delivery.Kind) bool {
		return !p.record(k, to).Delivered() && p.attempts[task{kind(k), p.key(k, to).Date, to.id}].successes == 0
	}
	reminds := p.owesReminder(to)

	post := p.record(delivery.Post, to)
	if !post.Delivered() {
		postDue := p.reached(to.postDue)
		owe(delivery.Post, postDue && !p.held(to))
		owe(delivery.Reminder, !postDue && reminds) // the post may be scheduled later than the reminder
		return kinds
	}
	owe(delivery.Post, !shows(post, p.day, to.Settings) || post.Server != cmp.Or(to.Server, post.Server))
	owe(delivery.Correction, p.posted(to) && hasWrongDuplicate(post) && open(delivery.Correction))
	owe(delivery.Table, to.HasLeague() && open(delivery.Table))
	owe(delivery.Publish, to.Announcement && p.record(delivery.Publish, to).MessageID != post.MessageID)
	owe(delivery.Reminder, reminds)
	return kinds
}

// owesReminder reports whether a destination's reminder is due. A reminder that had
// nobody to remind leaves no record, and is due again if its time is moved later.
func (p *planner) owesReminder(to scheduled) bool {
	if !to.reminds || p.record(delivery.Reminder, to).Delivered() {
		return false
	}
	due, a := p.reminderDue(to), p.attempts[task{kind(delivery.Reminder), p.today, to.id}]
	tried := a.successes > 0 && !p.now.Add(a.ended-p.uptime).Before(due)
	return !tried && p.reached(due)
}

// held reports whether a post must wait for NRK to confirm today's board.
// An offline daemon has nothing to wait for, and posts at once with the warning.
func (p *planner) held(to scheduled) bool {
	if !p.online || !p.day.doubtful() {
		return false
	}
	// The wait ends before midnight, or a late schedule would lose the post.
	lastChance := (p.today + 1).Midnight().Add(-2 * time.Minute)
	asked := p.attempts[task{kind: askNRK, date: p.today}].failures > 0
	return !p.reached(lastChance) && (!p.reached(to.postDue.Add(waitForNRK)) || !asked)
}

// heartbeatDue reports whether to call heartbeat_url. Each of the operator's destinations must have
// its post. Among managed channels, one delivered post is enough, or that every post due was refused.
func (p *planner) heartbeatDue() bool {
	if p.Config.HeartbeatURL == "" || p.notes[heartbeatNote] == p.today.String() {
		return false
	}
	var delivered, refused, waiting bool
	for _, to := range p.destinations {
		switch {
		case to.postDue.IsZero():
		case p.record(delivery.Post, to).Delivered():
			delivered = delivered || p.reached(to.postDue)
		case !to.Managed:
			return false
		case p.postAttempt(to).refused():
			refused = true
		default:
			waiting = waiting || p.reached(to.postDue)
		}
	}
	return delivered || refused && !waiting
}

// telling plans a notice for each fault or recovery that the admin has not been told of.
func (p *planner) telling() {
	if p.Admin == nil {
		return
	}
	p.want(task{tellFault, p.today, schemeTopic}, p.day.distrusted && !p.told(schemeTopic))
	p.want(task{tellRecovery, p.today, schemeTopic}, !p.day.distrusted && p.told(schemeTopic))
	p.want(task{tellFault, p.today, backupTopic}, p.backup.Err != nil && !p.told(backupTopic))
	p.want(task{tellRecovery, p.today, backupTopic}, p.backup.Tried && p.backup.Err == nil && p.told(backupTopic))
	p.want(task{tellFault, p.today, earlierTopic}, p.backup.Outranked && !p.told(earlierTopic))
	p.want(task{tellFault, p.today, restoreTopic}, p.notes[store.RestoredFromNote] != "")
	p.want(task{tellFault, p.today, postsTopic}, len(p.newlyFailing()) > 0)
	p.want(task{tellRecovery, p.today, postsTopic}, len(p.recovered()) > 0)
}
