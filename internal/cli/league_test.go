package cli

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"former/internal/league"
	"former/internal/store"
	"former/internal/test/leaguetest"
	"former/puzzle"
)

func TestLeaguePrintsEachServersTableAndForgetsAPlayer(t *testing.T) {
	dir := t.TempDir()
	config := "--config=" + tempFile(t, "former.yaml", fmt.Sprintf("data_dir: %q", dir))
	today := puzzle.NewDate(2025, time.February, 4) // a Tuesday
	st := leaguetest.Open(t, dir)
	for i, try := range []struct {
		server, player string
		daysAgo, moves int
	}{{"900", "71", 0, 13}, {"900", "71", 1, 14}, {"900", "72", 2, 13}, {"900", "73", 0, 30}, {"900", "72", 5, 13}, {"1000", "71", 0, 15}} {
		date, id := today-puzzle.Date(try.daysAgo), fmt.Sprint(i)
		leaguetest.Save(t, st, leaguetest.Puzzle(date, 13))
		entry := store.Entry{Try: league.Try{Player: try.player, Date: date, Moves: try.moves}, Source: id}
		if err := st.AddTry(t.Context(), store.Request{ID: id, Server: try.server}, entry); err != nil {
			t.Fatal(err)
		}
	}

	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(today.Midnight()))
		for _, test := range []struct{ args, want string }{
			{"--json", `
{"server":"900","user":"71","rank":1,"points":19,"played":2,"at_par":1,"helped":0,"streak":2,"net":20}
{"server":"900","user":"73","rank":2,"points":1,"played":1,"at_par":0,"helped":0,"streak":1,"net":10}
{"server":"1000","user":"71","rank":1,"points":8,"played":1,"at_par":0,"helped":0,"streak":1,"net":10}
`},
			{"900 --period month", `
Server 900, February 2025
RANK  USER  POINTS  PLAYED  AT PAR  HELPED  STREAK  NET
1     71    19      2       1       0       2       20
2     72    10      1       1       0       0       10
3     73    1       1       0       0       1       10
`},
			{"1000 --period year", `
Server 1000, 2025
RANK  USER  POINTS  PLAYED  AT PAR  HELPED  STREAK  NET
1     71    8       1       0       0       1       10
`},
			{"--forget 71", "\nDeleted all that was stored about 71\n"},
			{"--period all --json", `
{"server":"900","user":"72","rank":1,"points":20,"played":2,"at_par":2,"helped":0,"streak":2,"net":20}
{"server":"900","user":"73","rank":2,"points":1,"played":1,"at_par":0,"helped":0,"streak":1,"net":10}
`},
		} {
			if got := succeed(t, append(strings.Fields("league "+test.args), config)...); "\n"+got != test.want {
				t.Errorf("former league %s:\n%s\nwant:%s", test.args, got, test.want)
			}
		}

		for _, test := range []struct {
			args   string
			status int
			want   string
		}{
			{"1000 --json", 0, "No scores for week 6 of 2025"},
			{"--forget 71", 1, "nothing about 71"},
			{"friends", 2, "not a Discord id"},
			{"--period decade", 2, "--period"},
			{"900 --forget 72", 2, "every server"},
		} {
			out := formerWith(t.Context(), "", append(strings.Fields("league "+test.args), config)...)
			if out.status != test.status || out.stdout != "" || !strings.Contains(out.stderr, test.want) {
				t.Errorf("former league %s: %+v\nwant status %d and %q", test.args, out, test.status, test.want)
			}
		}
	})
}
