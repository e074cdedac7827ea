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

func TestLeagueTakesGuestsAndMergesThem(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	config := "--config=" + tempFile(t, "former.yaml", fmt.Sprintf("data_dir: %q", dir))
	leaguetest.Save(t, leaguetest.Open(t, dir), leaguetest.Puzzle(puzzle.NewDate(2025, 3, 3), 13))
	want := func(stdin, args string, status int, part string) {
		t.Helper()
		if out := formerWith(t.Context(), stdin, append(strings.Fields("league 900 "+args), config, "--offline")...); out.status != status || !strings.Contains(out.stdout+out.stderr, part) {
			t.Errorf("former league %s: %+v\nwant status %d and %q", args, out, status, part)
		}
	}
	const file = "Dato;<@71>;Kari;Ola\n3.3.25;15;14;ferie\n"
	want(file, "--import -", 2, `no player is called "Kari"`)
	want(file, "--guests", 2, "goes with --import")
	want(file, "--import - --guests", 0, "\"Kari\" is a guest, with 1 score\nLeft out the column \"Ola\"")
	want(file, "--import -", 0, "Added 0 scores")
	want("", "--period all --json", 0, `{"server":"900","rank":1,"points":9,"played":1,"at_par":0,"helped":0,"streak":1,"net":10,"name":"Kari"}`)
	want("", "--export -", 0, "2025-03-03,,Kari,14,13,no\n")

	workbook := filepath.Join(dir, "scores.XLSX")
	want("", "--export "+workbook, 0, "Wrote 2 scores")
	want("", "--import "+workbook, 0, "2 already there")
	if written, _ := os.ReadFile(workbook); !strings.HasPrefix(string(written), "PK") {
		t.Errorf("the file starts with %.20q", written)
	}

	want("", "--merge Kari", 2, "--into")
	want("", "--merge Ola --into 71", 2, "no guest called")
	want("", "--merge kari --into 71", 0, "Gave the scores")
	want("", "--merge 71 --into 72", 0, "Gave the scores")
	want("", "--export -", 0, "helped\n2025-03-03,<@72>,,14,13,no\n")
}
