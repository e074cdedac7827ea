package daily

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"former/internal/dates"
	"former/internal/delivery"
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
	heartbeat    kind = "heartbeat"
	tellFault    kind = "fault_notice"
	tellRecovery kind = "recovery_notice"
	writeStore   kind = "store"
	expire       kind = "expire"
	editMessages kind = "scoreboard"

	// Each kind of delivery is a kind of task too.
	sendPost  = kind(delivery.Post)
	sendTable = kind(delivery.Table)
)

func (t task) isDelivery() bool { return slices.Contains(delivery.Kinds, delivery.Kind(t.kind)) }

// LogValue cuts the subject short, since a seed may be any text.
func (t task) LogValue() slog.Value {
	return slog.StringValue(strings.TrimSpace(fmt.Sprintf("%s %.64s", t.kind, t.subject)))
}

// isQueued reports whether a task is about one destination, and so waits for its turn among the others.
func (t task) isQueued() bool { return t.isDelivery() || t.kind == editMessages }

// errMoreToDo is the outcome of a task that has succeeded in a part of its work.
var errMoreToDo = errors.New("the task has more to do")

func (c *Cycle) do(ctx context.Context, t task, f facts) error {
	if t.kind == solveBoard {
		known := f.day.Puzzle
		if t.date != f.today {
			known = f.nextDay.Puzzle
		}
		_, err := c.solve(ctx, known)
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, taskLimit)
	defer cancel()
	switch t.kind {
	case askNRK:
		return c.ask(ctx, t.date)
	case confirm:
		_, err := c.Store.SavePuzzle(ctx, f.day.Puzzle)
		return err
	case readPage:
		c.readPage(ctx, t.date)
	case heartbeat:
		return c.heartbeat(ctx, f)
	case tellFault, tellRecovery:
		return c.tell(ctx, t, f)
	case writeStore:
		if err := c.ledger.flush(ctx); err != nil || c.Store.Fault() == nil {
			return err
		}
		return c.Store.Probe(context.WithoutCancel(ctx))
	case editMessages:
		edited, err := c.editRecent(ctx, f, f.destination(t.subject))
		if edited && err == nil {
			return errMoreToDo
		}
		return err
	case expire:
		c.forgetRemoved(ctx, f)
		return c.League.Expire(ctx, f.expiryTime)
	default:
		to, kind := f.destination(t.subject), delivery.Kind(t.kind)
		return c.deliver(ctx, order{
			Key: f.key(kind, to), to: notify.Notifier{Destination: *to.Destination}, day: f.day,
			reminding: f.reminding[to.Server], failures: f.attempts[t].failures,
			mayBeUnrecorded: f.mayBeUnrecorded(kind, to, c.atStart),
		})
	}
	return nil
}

func (c *Cycle) solve(ctx context.Context, known puzzle.Puzzle) (puzzle.Puzzle, error) {
	began := time.Now()
	p, err := c.Dates.Daily(ctx, known)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	c.Log.Info("solved", "date", p.Date, "moves", len(p.Moves), "proven", p.Optimal(), "lower_bound", p.LowerBound,
		"took", time.Since(began).Round(time.Millisecond))
	return p, nil
}

// ask fetches today's seed from NRK, and confirms or replaces the predicted board.
func (c *Cycle) ask(ctx context.Context, today puzzle.Date) error {
	seed, err := c.NRK.TodaySeed(ctx)
	if err != nil {
		return err
	}
	before, _ := c.Dates.Known(ctx, today)
	switch p, err := c.Dates.Served(ctx, today, seed); {
	case err != nil:
		return err
	case dates.IsCorrection(p): // a correction overrides whatever NRK serves
	case dates.AsPredicted(p):
		c.Log.Info("NRK confirmed the predicted board", "date", today)
	case before.Seed != seed:
		c.Log.Warn("NRK serves another board than the predicted one", "date", today, "seed", fmt.Sprintf("%.64s", seed))
	}
	return nil
}

// readPage fetches the game's link from NRK's page. One try a day is enough, since
// an earlier day's link will do.
func (c *Cycle) readPage(ctx context.Context, today puzzle.Date) {
	notes := map[string]string{linkDateNote: today.String()}
	switch link, err := c.NRK.Link(ctx); {
	case err == nil:
		notes[linkNote] = link
	case ctx.Err() == nil:
		c.Log.Info("no link from the game's page", "reason", err)
	default:
		return
	}
	c.ledger.saveNotes(ctx, notes)
}

func (c *Cycle) heartbeat(ctx context.Context, f facts) error {
	if err := ping(ctx, cmp.Or(c.web, http.DefaultClient), f.Config.HeartbeatURL); err != nil {
		return err
	}
	c.Log.Info("called heartbeat_url", "date", f.today)
	c.ledger.saveNotes(ctx, map[string]string{heartbeatNote: f.today.String()})
	return nil
}

// ping requests an address. The address is a secret, and is kept out of the errors.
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
