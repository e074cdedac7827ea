package store

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"former/internal/league"
	"former/puzzle"
)

func snowflake(kind, n int) string { return fmt.Sprintf("%d%09d%08d", kind, 123456789+n*7919, n) }

// crowd fills a store with tries in a random order, which makes SQLite move
// rows between pages, as months of use would.
func crowd(t *testing.T, s *Store, servers, players, days int) {
	t.Helper()
	order := rand.New(rand.NewPCG(1, 2)).Perm(servers * players * days)
	err := s.write(t.Context(), everyServer, func(tx *sqlx.Tx) error {
		for _, n := range order {
			try := league.Try{Player: snowflake(7, n%players), Date: date + puzzle.Date(n/players%days), Moves: 14}
			if err := putTry(t.Context(), tx, snowflake(9, n/players/days), Entry{Try: try, Source: snowflake(1, n)}); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// traces counts a text in the bytes of the store, and of any journal beside it.
func traces(s *Store, text string) (n int) {
	for _, path := range must(filepath.Glob(s.Path() + "*")) {
		n += bytes.Count(must(os.ReadFile(path)), []byte(text))
	}
	return n
}

func TestWhatIsDeletedLeavesNoTraceInTheFile(t *testing.T) {
	const servers, players = 3, 8
	ctx, s := t.Context(), open(t, t.TempDir(), AsDaemon)
	crowd(t, s, servers, players, 60)

	for n := range players - 1 {
		player := snowflake(7, n)
		must(s.ToggleReminder(ctx, Request{ID: snowflake(2, n), Server: snowflake(9, 0), Player: player}, "channel"))
		must(0, s.SaveShown(ctx, player, date, time.Now()))
		if traces(s, player) == 0 || !must(s.ForgetPlayer(ctx, player, time.Now())) {
			t.Fatalf("player %d was never there", n)
		}
		if left := traces(s, player); left > 0 {
			t.Errorf("player %d is still in the file, %d times", n, left)
		}
	}
	for n := range servers - 1 {
		server := snowflake(9, n)
		must(0, s.Apply(ctx, LeaveServer(server, date.Midnight())))
		must(0, s.ForgetServers(ctx, date.Midnight()))
		if left := traces(s, server); left > 0 {
			t.Errorf("server %d is still in the file, %d times", n, left)
		}
	}
	if left := must(s.ServerHistory(ctx, snowflake(9, servers-1), 0, date+60)).Tries; len(left) != 60 {
		t.Errorf("the last player has %d tries left in the last server, want 60", len(left))
	}
}

func TestATableOfTheRecentTriesIsTheTableOfAllTries(t *testing.T) {
	ctx, s, random := t.Context(), open(t, t.TempDir()), rand.New(rand.NewPCG(3, 4))
	const days = 70
	var tries []league.Try
	for d := range puzzle.Date(days) {
		p := sample().Puzzle
		p.Date += d
		must(s.SavePuzzle(ctx, p))
		for player := range 6 {
			for range random.IntN(3) {
				if random.IntN(6) >= player {
					tries = append(tries, league.Try{Player: fmt.Sprint(player), Date: p.Date, Moves: 11 + random.IntN(8)})
				}
			}
		}
	}
	must(0, s.ImportTries(ctx, "900", "1", tries, nil))
	must(s.ChangeRules(ctx, "900", func(rules *league.Rules) { rules.Best = 3 }))
	whole := must(s.HistoryWithLeavers(ctx, "900"))
	for d := date; d < date+days; d += 5 {
		for _, period := range league.Periods {
			recent := must(s.PeriodHistory(ctx, "900", period, d))
			if got, want := recent.Table(period, d), whole.Table(period, d); !reflect.DeepEqual(got, want) {
				t.Fatalf("the table of %s for %s is\n%+v, want\n%+v", d, period, got, want)
			}
		}
	}
	if recent := must(s.RecentHistory(ctx, "900", date+days)); 3*len(recent.Tries) > 2*len(whole.Tries) {
		t.Errorf("%d of %d tries were read for the handicaps alone", len(recent.Tries), len(whole.Tries))
	}
}

func TestTriesSentAtOnceOrMovedKeepToTheLimit(t *testing.T) {
	ctx, s := t.Context(), open(t, t.TempDir())
	entry := func(n int, date puzzle.Date) (Request, Entry) {
		return Request{ID: fmt.Sprint(n), Server: "900"}, Entry{Try: league.Try{Player: "71", Date: date, Moves: 14}, Source: fmt.Sprint(n)}
	}
	var all sync.WaitGroup
	var refused atomic.Int64
	for n := range 120 {
		all.Go(func() {
			if r, e := entry(n, date); errors.Is(s.AddTry(ctx, r, e), league.ErrTooManyTries) {
				refused.Add(1)
			}
		})
	}
	all.Wait()
	r, e := entry(120, date+1)
	must(0, s.AddTry(ctx, r, e))
	e.Date = date
	if _, err := s.ChangeTry(ctx, "900", e); !errors.Is(err, league.ErrTooManyTries) || must(s.Entry(ctx, "900", e.Source, date)).Date != date+1 {
		t.Errorf("moving a try to a full date gave %v, or lost the try", err)
	}
	if kept := len(must(s.ServerHistory(ctx, "900", date, date)).Tries); kept != league.MostTries || refused.Load() != 120-league.MostTries || s.Fault() != nil {
		t.Errorf("%d tries were kept and %d refused, with the fault %v", kept, refused.Load(), s.Fault())
	}
}
