package daily

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/robfig/cron/v3"

	"former/config"
	"former/fetch"
	"former/internal/puzzles"
	"former/internal/store"
	"former/notify"
	"former/puzzle"
	"former/solve"
)

// monday is an ordinary day on which most tests begin.
var monday = puzzle.NewDate(2025, time.February, 3)

func at(date puzzle.Date, clock string) time.Time {
	t, err := time.ParseInLocation(time.DateTime, date.String()+" "+clock, puzzle.Oslo)
	if err != nil {
		panic(err)
	}
	return t
}

// A world is a daemon on a virtual clock. The store is real; NRK, Discord and
// the solver are in memory, since sockets and real work do not move that clock.
// A test may touch it whenever the daemon is idle, as it is after until.
type world struct {
	*testing.T
	cfg          config.Config
	chat, admin  *chat
	destinations []notify.Destination
	tick         time.Duration
	realSolver   bool
	cycle        *Cycle
	stop         func()

	mu         sync.Mutex
	clockError time.Duration            // of the host
	serve      func(puzzle.Date) string // NRK's seed; "" is an outage
	asks       int
	requests   int // to NRK, for any address
	heartbeats int
	solveTime  time.Duration
}

// simulate runs test in a world whose clock starts at the given time.
func simulate(t *testing.T, start time.Time, test func(*world)) {
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(start))
		w := &world{T: t, cfg: config.Default(), serve: predicted, stop: func() {}}
		w.cfg.DataDir = t.TempDir()
		w.chat, w.admin = w.newChat(), &chat{}
		defer func() { w.stop() }()
		test(w)
	})
}

func (w *world) newChat() *chat {
	c := &chat{id: "chat" + strconv.Itoa(len(w.destinations))}
	w.destinations = append(w.destinations, c)
	return c
}

func (w *world) schedule(line string) cron.Schedule {
	schedule, err := cron.ParseStandard(line)
	if err != nil {
		w.Fatal(err)
	}
	return schedule
}

func (w *world) newCycle() *Cycle {
	st, err := store.Open(w.Context(), w.cfg.DataDir)
	if err != nil {
		w.Fatal(err)
	}
	w.Cleanup(func() { st.Close() })
	c := &Cycle{
		Config: w.cfg, Store: st, Solver: solver{w, st}, Destinations: w.destinations, Admin: w.admin,
		Log: slog.New(slog.NewTextHandler(w.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})), tick: w.tick,
		web: &http.Client{Transport: w},
	}
	if w.realSolver {
		c.Solver = puzzles.New(st, w.cfg.Solver.Options(), w.cfg.Solver.Timeout, c.Log)
	}
	if !w.cfg.NRK.Offline {
		c.NRK = &fetch.Client{PageURL: "http://nrk.test/page", SeedURL: "http://nrk.test/seed", HTTP: c.web}
	}
	c.clockError.Store(int64(w.clockError))
	return c
}

// start starts the daemon, after stopping any that runs.
func (w *world) start() {
	w.stop()
	w.cycle = w.newCycle()
	ctx, cancel := context.WithCancel(w.Context())
	var running sync.WaitGroup
	running.Go(func() { w.cycle.Run(ctx) })
	w.stop = func() { cancel(); running.Wait() }
	synctest.Wait()
}

// until lets time pass until the host's clock shows t.
func (w *world) until(t time.Time) {
	time.Sleep(time.Until(t) - w.clockError)
	synctest.Wait()
}

// step sets the host's clock without waking any timer, as a sleep also does.
func (w *world) step(to time.Time) {
	w.change(func() { w.clockError = time.Until(to) })
	w.cycle.clockError.Store(int64(w.clockError))
}

func (w *world) change(f func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	f()
}

func (w *world) nrkServes(serve func(puzzle.Date) string) { w.change(func() { w.serve = serve }) }

func (w *world) RoundTrip(r *http.Request) (*http.Response, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	answer := httptest.NewRecorder()
	if r.URL.Host == "heartbeat.test" {
		w.heartbeats++
		return answer.Result(), nil
	}
	w.requests++
	seed := w.serve(puzzle.DateAt(time.Now().Add(w.clockError)))
	if r.URL.Path == "/seed" {
		w.asks++
		fmt.Fprintf(answer, `{"seed":{"value":%q}}`, seed)
	} else {
		fmt.Fprint(answer, `<link rel="canonical" href="http://nrk.test/canonical">`)
	}
	if seed == "" {
		return nil, errors.New("down")
	}
	return answer.Result(), nil
}

// wantPosts checks that a chat holds one post for each of dates, and no other.
func (w *world) wantPosts(c *chat, dates ...puzzle.Date) []message {
	w.Helper()
	var got []puzzle.Date
	messages := c.all()
	for _, m := range messages {
		got = append(got, m.Puzzle.Date)
	}
	if !slices.Equal(got, dates) {
		w.Fatalf("at %s, %s has posts for %v, want %v", time.Now().In(puzzle.Oslo), c.id, got, dates)
	}
	return messages
}

func (w *world) wantNotices(n int) {
	w.Helper()
	w.admin.mu.Lock()
	defer w.admin.mu.Unlock()
	if len(w.admin.notices) != n {
		w.Fatalf("the admin has heard %q, want %d notices", w.admin.notices, n)
	}
}

// A solver takes the world's solveTime to "prove" the first solution it finds.
type solver struct {
	world *world
	store *store.Store
}

func (solver) Improvable(p puzzle.Puzzle) bool { return !p.Optimal() }

func (s solver) Daily(ctx context.Context, p puzzle.Puzzle) (puzzle.Puzzle, error) {
	p.LowerBound = 1
	for b := p.Board; !b.Cleared(); b = b.Click(p.Moves[len(p.Moves)-1]) {
		p.Moves = append(p.Moves, b.Clicks()[0])
	}
	var takes time.Duration
	s.world.change(func() { takes = cmp.Or(s.world.solveTime, time.Millisecond) })
	select {
	case <-ctx.Done():
	case <-time.After(takes):
		p.LowerBound, p.Openings = len(p.Moves), solve.Openings{Best: 1, All: 30}
	}
	p, _ = s.store.SavePuzzle(ctx, p)
	return p, nil
}

// A chat is a destination that has no nonces, so only the daemon's own care
// keeps its posts single.
type chat struct {
	notify.Destination // Check is not called
	id                 string

	mu       sync.Mutex
	messages []message
	notices  []string
	requests int
	faults
}

type faults struct {
	all, find error // the answer to every request, or to Find
	lose      int   // replies to come
	hang      bool
}

type message struct {
	notify.Post
	id    string
	sent  time.Time
	edits int
}

func (c *chat) fail(f faults) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.faults = f
}

func (c *chat) all() []message {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.messages)
}

func (c *chat) deleteAll() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.messages = nil
}

func (c *chat) request(ctx context.Context, serve func() error) error {
	c.mu.Lock()
	c.requests++
	if c.hang {
		c.mu.Unlock()
		<-ctx.Done()
		return ctx.Err()
	}
	defer c.mu.Unlock()
	if c.faults.all != nil {
		return c.faults.all
	}
	return serve()
}

func (c *chat) ID() string { return c.id }

func (c *chat) Send(ctx context.Context, post notify.Post, _ string) (id string, err error) {
	err = c.request(ctx, func() error {
		id = strconv.Itoa(c.requests)
		c.messages = append(c.messages, message{Post: post, id: id, sent: time.Now()})
		if c.lose--; c.lose >= 0 {
			return errors.New("the reply was lost")
		}
		return nil
	})
	return id, err
}

func (c *chat) Edit(ctx context.Context, id string, post notify.Post) error {
	return c.request(ctx, func() error {
		i := slices.IndexFunc(c.messages, func(m message) bool { return m.id == id })
		if i < 0 {
			return notify.ErrGone
		}
		c.messages[i].Post = post
		c.messages[i].edits++
		return nil
	})
}

func (c *chat) Find(ctx context.Context, date puzzle.Date) (id string, err error) {
	err = c.request(ctx, func() error {
		if i := slices.IndexFunc(c.messages, func(m message) bool { return m.Puzzle.Date == date }); i >= 0 && c.find == nil {
			id = c.messages[i].id
		}
		return c.find
	})
	return id, err
}

func (c *chat) Say(ctx context.Context, text string) error {
	return c.request(ctx, func() error {
		c.notices = append(c.notices, text)
		return nil
	})
}
