package daily

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"

	"former/fetch"
	"former/notify"
	"former/puzzle"
)

// A task is one piece of work for one date. Equal tasks never run together.
type task struct {
	kind    kind
	date    puzzle.Date
	subject string // a seed, a destination's id, or a notice's topic
}

// A kind is a sort of task, named as in the log and the metrics.
type kind string

const (
	solveBoard   kind = "solve"
	askNRK       kind = "settle"
	confirm      kind = "confirm"
	readPage     kind = "link"
	deliver      kind = "post"
	heartbeat    kind = "heartbeat"
	tellFault    kind = "fault_notice"
	tellRecovery kind = "recovery_notice"
	writeStore   kind = "store"
)

// do carries out a task. Only askNRK returns a seed.
//
// The tasks ignore errors from saving: the store holds the change in memory,
// and writeStore reports the fault and tries again.
func (c *Cycle) do(ctx context.Context, t task, f facts) (seed string, err error) {
	if t.kind == solveBoard {
		if t.date == f.today {
			return "", c.solve(ctx, f.day)
		}
		return "", c.solve(ctx, f.nextDay)
	}
	ctx, cancel := context.WithTimeout(ctx, taskLimit)
	defer cancel()
	switch t.kind {
	case askNRK:
		return c.ask(ctx, t.date)
	case confirm:
		c.confirm(ctx, f.day)
	case readPage:
		c.readPage(ctx, t.date)
	case deliver:
		to := c.Destinations[slices.IndexFunc(c.Destinations, func(to notify.Destination) bool { return to.ID() == t.subject })]
		err = c.deliver(ctx, to, f.day.post(), delivery{late: f.postDue.Before(c.started), failures: f.tries[t].failures})
	case heartbeat:
		err = c.heartbeat(ctx, t.date)
	case tellFault:
		err = c.tell(ctx, t.subject, faultNotice(t.subject, f), t.date.String())
	case tellRecovery:
		err = c.tell(ctx, t.subject, recoveryNotice(t.subject, f), "")
	case writeStore:
		err = c.Store.Flush(ctx)
	}
	return "", err
}

func (c *Cycle) solve(ctx context.Context, d day) error {
	began := time.Now()
	p, err := c.Solver.Daily(ctx, puzzle.Puzzle{Date: d.date, Seed: d.seed, Confirmed: d.settled, Board: fetch.Board(d.seed)})
	if err == nil {
		c.Log.Info("solved", "date", d.date, "moves", len(p.Moves), "proven", p.Optimal(), "lower_bound", p.LowerBound,
			"took", time.Since(began).Round(time.Millisecond))
	}
	return err
}

func (c *Cycle) heartbeat(ctx context.Context, date puzzle.Date) error {
	if err := ping(ctx, cmp.Or(c.web, http.DefaultClient), c.Config.HeartbeatURL); err != nil {
		return err
	}
	c.Log.Info("called heartbeat_url", "date", date)
	_ = c.Store.SaveNote(ctx, heartbeatNote, date.String())
	return nil
}

// ping keeps the address, which is a secret, out of its errors.
func ping(ctx context.Context, client *http.Client, address string) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return errors.New("heartbeat_url is not a URL")
	}
	request.Close = true
	response, err := client.Do(request)
	if cause, ok := errors.AsType[*url.Error](err); ok {
		err = cause.Err
	}
	if err != nil {
		return fmt.Errorf("calling heartbeat_url: %w", err)
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusBadRequest {
		return fmt.Errorf("heartbeat_url answered %d", response.StatusCode)
	}
	return nil
}

func (c *Cycle) tell(ctx context.Context, topic, notice, note string) error {
	ctx, cancel := withFarewell(ctx)
	defer cancel()
	if err := c.Admin.Say(ctx, notice); err != nil {
		return err
	}
	c.Log.Info("told the admin", "notice", notice)
	_ = c.Store.SaveNote(ctx, toldNote+topic, note)
	return nil
}

func faultNotice(topic string, f facts) string {
	if topic == schemeTopic {
		return "NRK served a board that former did not predict, so its seed scheme may have changed. " +
			"Until a prediction holds again, each post waits up to 30 minutes for NRK's own board."
	}
	return fmt.Sprintf("The post for %s keeps failing at %s: %v. Run former doctor to see how to mend it.",
		f.today, topic, f.tries[task{deliver, f.today, topic}].err)
}

func recoveryNotice(topic string, f facts) string {
	if topic == schemeTopic {
		return fmt.Sprintf("NRK served the predicted board for %s, so posts go out on time again.", f.today)
	}
	return fmt.Sprintf("Posting to %s works again: the post for %s has arrived.", topic, f.today)
}

// withFarewell returns a context that ends a little after ctx does.
func withFarewell(ctx context.Context) (context.Context, context.CancelFunc) {
	later, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(farewell, cancel) })
	return later, func() { stop(); cancel() }
}
