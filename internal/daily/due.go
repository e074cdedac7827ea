package daily

import "time"

const (
	// grace is what a solve gets when it starts with its post already due, as on
	// a first start. Stopping it at once would post a guess.
	grace = 10 * time.Second
	// hold is how long a post waits for NRK while the formula is distrusted.
	hold = 30 * time.Minute
)

// A plan is what to do now, and how soon to look again at the latest.
type plan struct {
	start, stop []task
	wait        time.Duration
}

// due decides everything that the daemon does. It changes nothing.
func due(f facts) plan {
	p := planner{facts: f, plan: plan{wait: 24 * time.Hour}}
	p.reached((f.today + 1).Midnight())

	p.want(task{kind: writeStore, date: f.today}, f.storeFault != nil)
	p.solving()
	p.settling()
	p.posting()
	p.telling()
	return p.plan
}

type planner struct {
	facts
	plan
}

// reached reports whether the wall clock has come to t, and plans to look again
// then if not. The zero time never comes.
func (p *planner) reached(t time.Time) bool {
	if t.After(p.now) {
		p.wait = min(p.wait, t.Sub(p.now))
		return false
	}
	return !t.IsZero()
}

// want starts t if needed, unless it is running or backing off.
func (p *planner) want(t task, needed bool) {
	try := p.tries[t]
	if !needed || try.running() {
		return
	}
	if wait := time.Until(try.next); wait > 0 {
		p.wait = min(p.wait, wait)
		return
	}
	p.start = append(p.start, t)
}

func solveTask(d day) task { return task{solveBoard, d.date, d.seed} }

// awaitsSolve reports whether d lacks a solution, or has one that this process
// has yet to try to improve.
func (p *planner) awaitsSolve(d day) bool {
	try := p.tries[solveTask(d)]
	return d.seed != "" && (!d.solved() || d.improvable && !try.ran && try.err == nil)
}

// solving picks the one solve that should be running, and stops any other.
func (p *planner) solving() {
	today, tomorrow := solveTask(p.day), solveTask(p.nextDay)
	evening := p.reached(p.solveDue)
	var wanted task
	switch {
	case p.awaitsSolve(p.day):
		wanted = today
		if try := p.tries[today]; try.running() && p.reached(p.deadline(try.begun)) {
			wanted = task{}
		}
	case evening && p.awaitsSolve(p.nextDay):
		wanted = tomorrow
	case p.day.solved() && p.day.improvable && !p.tries[today].finished:
		wanted = today // the post stopped it, and now nothing waits for it
	case evening && p.nextDay.solved() && p.nextDay.improvable && !p.tries[tomorrow].finished:
		wanted = tomorrow
	}
	for t, try := range p.tries {
		if t.kind == solveBoard && t != wanted && try.running() {
			p.stop = append(p.stop, t)
		}
	}
	p.want(wanted, wanted != task{} && len(p.stop) == 0)
}

// deadline returns when a solve of today's board must give what it has.
func (p *planner) deadline(begun time.Time) time.Time {
	if p.postDue.IsZero() || begun.Before(p.postDue) {
		return p.postDue
	}
	return begun.Add(grace)
}

func (p *planner) settling() {
	p.want(task{kind: askNRK, date: p.today}, p.online && p.day.seed != "" && !p.day.settled)
	p.want(task{kind: confirm, date: p.today}, p.day.settled && p.day.solved() && !p.day.puzzle.Confirmed)
	p.want(task{kind: readPage, date: p.today}, p.online && !p.linkKnown)
}

func (p *planner) posting() {
	if !p.reached(p.postDue) || p.awaitsSolve(p.day) || !p.day.solved() || p.held() {
		return
	}
	for _, post := range p.posts {
		p.want(task{deliver, p.today, post.Destination}, !p.shown(post))
	}
	p.want(task{kind: heartbeat, date: p.today}, p.heartbeatOwed && p.allDelivered())
}

// held reports whether the post waits for NRK to settle the day.
func (p *planner) held() bool {
	if !p.online || !p.day.distrusted || p.day.settled {
		return false
	}
	// The hold gives way before the day ends, or a late schedule would lose the post.
	lastCall := (p.today + 1).Midnight().Add(-2 * time.Minute)
	asked := p.tries[task{kind: askNRK, date: p.today}].failures > 0
	return !p.reached(lastCall) && (!p.reached(p.postDue.Add(hold)) || !asked)
}

// telling sends a notice wherever the admin's knowledge is out of date.
func (p *planner) telling() {
	if p.told == nil {
		return
	}
	p.want(task{tellFault, p.today, schemeTopic}, p.day.distrusted && !p.told[schemeTopic])
	p.want(task{tellRecovery, p.today, schemeTopic}, !p.day.distrusted && p.told[schemeTopic])
	for _, post := range p.posts {
		try, told := p.tries[task{deliver, p.today, post.Destination}], p.told[post.Destination]
		p.want(task{tellFault, p.today, post.Destination}, !told && !p.shown(post) && try.keepsFailing())
		p.want(task{tellRecovery, p.today, post.Destination}, told && p.shown(post))
	}
}
