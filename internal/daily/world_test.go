package daily

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/robfig/cron/v3"

	"former/board"
	"former/config"
	"former/fetch"
	"former/internal/channels"
	"former/internal/coach"
	"former/internal/dates"
	"former/internal/delivery"
	"former/internal/league"
	"former/internal/store"
	"former/puzzle"
)

// monday is an ordinary day on which most tests begin.
var monday = puzzle.NewDate(2025, time.February, 3)

// Years of writes would spend minutes waiting for a disk, so they go to memory where there is a folder for that.
func TestMain(m *testing.M) {
	if _, err := os.Stat("/dev/shm"); err == nil {
		os.Setenv("TMPDIR", "/dev/shm")
	}
	m.Run()
}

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
	destinations []channels.Destination
	league       fakeLeague
	tick         time.Duration
	realSolver   bool
	storeOptions []store.Option
	discordTime  func() (time.Time, bool)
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
	w.destinations = append(w.destinations, channels.Destination{Sender: c, Channel: c.id, Settings: config.Settings{Language: "en", Reveal: config.RevealOpen}})
	return c
}

// setup gives the global schedule to each destination that has none.
func (w *world) setup() Setup {
	destinations := slices.Clone(w.destinations)
	for i := range destinations {
		if destinations[i].Settings.Post == nil {
			destinations[i].Settings.Post = w.cfg.Schedule.Post
		}
	}
	return Setup{Config: w.cfg, Destinations: destinations, Admin: w.admin}
}

// reload hands the running daemon the world's present set-up.
func (w *world) reload() {
	w.cycle.Configure(w.setup())
	synctest.Wait()
}

func (w *world) schedule(line string) cron.Schedule {
	schedule, err := cron.ParseStandard(line)
	if err != nil {
		w.Fatal(err)
	}
	return schedule
}

func (w *world) newCycle() *Cycle {
	st, err := store.Open(w.Context(), w.cfg.DataDir, w.storeOptions...)
	if err != nil {
		w.Fatal(err)
	}
	w.Cleanup(func() { st.Close() })
	log := slog.New(slog.NewTextHandler(w.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	service := dates.New(st, coach.New(w.cfg.Solver.Options(), w.cfg.Solver.Timeout, log), log)
	c := &Cycle{Store: st, Dates: service, League: &w.league, Log: log, DiscordTime: w.discordTime, tick: w.tick, web: &http.Client{Transport: w}}
	if !w.realSolver {
		c.Dates = solver{service, w, st}
	}
	c.Configure(w.setup())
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
	w.stop = func() { cancel(); running.Wait(); w.cycle.Store.Close() }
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
func (w *world) wantPosts(c *chat, dates ...puzzle.Date) []sent {
	w.Helper()
	var got []puzzle.Date
	messages := c.of(delivery.Post)
	for _, m := range messages {
		got = append(got, m.Date)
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
	*dates.Calendar
	world *world
	store *store.Store
}

func (solver) Improvable(p puzzle.Puzzle) bool { return !p.Optimal() }

func (s solver) Daily(ctx context.Context, p puzzle.Puzzle) (puzzle.Puzzle, error) {
	p.LowerBound, p.Moves = 1, firstSolution(p.Board)
	var takes time.Duration
	s.world.change(func() { takes = cmp.Or(s.world.solveTime, time.Millisecond) })
	select {
	case <-ctx.Done():
	case <-time.After(takes):
		p.LowerBound, p.Openings = len(p.Moves), puzzle.Openings{Best: 1, All: 30}
	}
	return s.store.SavePuzzle(ctx, p)
}

func firstSolution(b board.Board) (moves []board.Cell) {
	for ; !b.Cleared(); b = b.Click(moves[len(moves)-1]) {
		moves = append(moves, b.Clicks()[0])
	}
	return moves
}

func predicted(date puzzle.Date) string {
	seed, _ := fetch.Seed(date.Midnight())
	return seed
}

// A fakeLeague has one player, who plays on every date and wants to be reminded of it.
type fakeLeague struct{ expired, expiredAt atomic.Int64 }

const player = "71"

func (*fakeLeague) Servers(context.Context) ([]string, error) { return nil, nil }

func (*fakeLeague) Results(_ context.Context, _ string, lastPost, date puzzle.Date) (results league.Results, _ error) {
	for d := lastPost; lastPost != 0 && d < date; d++ {
		results.Days = append(results.Days, league.Day{
			Date: d, Par: league.Par{Moves: 13, LowerBound: 13}, Scores: []league.Score{{Try: league.Try{Player: player, Date: d, Moves: 13}}},
		})
	}
	return results, nil
}

func (*fakeLeague) LastWeek(_ context.Context, _ string, date puzzle.Date) (league.Table, error) {
	return league.Table{Period: league.Week, Date: league.Week.Start(date) - 1, Rows: []league.Row{{Player: player, Rank: 1}}}, nil
}

func (*fakeLeague) ToRemind(context.Context, string, string, []string, puzzle.Date) ([]string, error) {
	return []string{player}, nil
}

func (l *fakeLeague) Expire(_ context.Context, now time.Time) error {
	l.expiredAt.Store(now.Unix())
	l.expired.Add(1)
	return nil
}
