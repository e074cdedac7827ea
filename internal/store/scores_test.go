package store

import (
	"bytes"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"former/internal/league"
	"former/puzzle"
)

func snowflake(kind, n int) string { return fmt.Sprintf("%d%09d%08d", kind, 123456789+n*7919, n) }

// crowd fills a store with tries in a random order, which makes SQLite move
// rows between pages, as months of use would.
func crowd(t *testing.T, s *Store, servers, players, days int) {
	t.Helper()
	order := rand.New(rand.NewPCG(1, 2)).Perm(servers * players * days)
	err := s.write(t.Context(), func(tx *sql.Tx) error {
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
	ctx, s := t.Context(), open(t, t.TempDir())
	crowd(t, s, servers, players, 60)

	for n := range players - 1 {
		player := snowflake(7, n)
		must(s.ToggleReminder(ctx, Request{ID: snowflake(2, n), Server: snowflake(9, 0), Player: player}, "channel"))
		must(0, s.SaveShown(ctx, player, date, time.Now()))
		if traces(s, player) == 0 || !must(s.ForgetPlayer(ctx, player)) {
			t.Fatalf("player %d was never there", n)
		}
		if left := traces(s, player); left > 0 {
			t.Errorf("player %d is still in the file, %d times", n, left)
		}
	}
	for n := range servers - 1 {
		server := snowflake(9, n)
		must(0, s.LeaveServer(ctx, server, date.Midnight()))
		must(0, s.ForgetServers(ctx, date.Midnight()))
		if left := traces(s, server); left > 0 {
			t.Errorf("server %d is still in the file, %d times", n, left)
		}
	}
	if left := must(s.ServerHistory(ctx, snowflake(9, servers-1), 0, date+60)).Tries; len(left) != 60 {
		t.Errorf("the last player has %d tries left in the last server, want 60", len(left))
	}
}
