package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"former/internal/store"
	"former/internal/test/leaguetest"
	"former/puzzle"
)

func TestLeagueImportsExportsAndShowsAPastPeriod(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	config := "--config=" + tempFile(t, "former.yaml", fmt.Sprintf("data_dir: %q", dir))
	st := leaguetest.Open(t, dir)
	for day := range 3 {
		leaguetest.Save(t, st, leaguetest.Puzzle(puzzle.NewDate(2025, 3, 3+day), 13))
	}
	want := func(stdin, args string, status int, parts ...string) {
		t.Helper()
		out := formerWith(t.Context(), stdin, append(strings.Fields("league "+args), config, "--offline")...)
		for _, part := range parts {
			if out.status != status || !strings.Contains(out.stdout+out.stderr, part) {
				t.Errorf("former league %s: %+v\nwant status %d and %q", args, out, status, part)
			}
		}
	}
	const export = `date,player,name,moves,par,helped
2025-03-03,<@71>,Åse,13,13,no
2025-03-03,<@72>,,15,13,yes
2025-03-04,<@71>,Åse,13,13,no
2025-03-05,<@71>,Åse,13,13,no
`
	want(export, "--import -", 2, "name one")
	want(export+"2025-03-04,Kari,,14\n2025-03-04,<@72>,,12\n", "900 --import -", 2, "nothing was imported", `Line 6: no player is called "Kari"`, "Line 7")
	want(export, "900 --import -", 0, "Added 4 scores")
	want(export, "--import -", 0, "Added 0 scores", "4 already there")
	want("", "--export -", 0, export)
	want("", "901 --export -", 0, "No scores")

	path := filepath.Join(dir, "out.csv")
	want("", "900 --export "+path, 0, "Wrote 4 scores")
	if written, _ := os.ReadFile(path); string(written) != export {
		t.Errorf("the file is %q", written)
	}
	want("", "900 --export "+store.PathIn(dir), 2, "the store itself")
	want("", "900 --export - --date today", 2, "--date")

	want("", "--date 2025-03-09", 0, "week 10 of 2025", "NET  NAME", "Åse\n")
	want("", "--date 2025-03-09 --json", 0, `"name":"Åse","handicap":0}`, `"helped":1,"streak":0,"net":10}`)
	want("", "--date 2025-03-10", 0, "No scores for week 11 of 2025")

	// A date that is not stored is solved, and refuses what its board cannot give.
	want("dato;Åse\n28.11.2024;5\n", "--import -", 2, "the board takes at least")
}
