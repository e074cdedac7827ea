package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"former/board"
	"former/internal/delivery"
	"former/internal/league"
	"former/internal/test/corpus"
	"former/puzzle"
)

var writeSample = flag.Bool("write-sample", false, "write the current format's store to testdata")

var date = puzzle.NewDate(2024, time.November, 28)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t *testing.T, dir string, options ...Option) *Store {
	t.Helper()
	s, err := Open(t.Context(), dir, options...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s
}

func postTo(destination string) delivery.Key {
	return delivery.Key{Date: date, Destination: destination, Kind: delivery.Post}
}

func sample() Day {
	begun := time.UnixMilli(date.Midnight().UnixMilli() + 20)
	return Day{
		puzzle.Puzzle{
			Date: date, Seed: "seed", Confirmed: true, Board: corpus.On(date.String()).Board,
			Moves:      must(board.ParseMoves("B2 G5 F4 E3 C1 F1 A2 G2 B1 B2 G1 F1 D1")),
			LowerBound: 13, Openings: puzzle.Openings{Best: 3, All: 34},
		},
		[]delivery.Record{
			{Key: postTo("a"), Copy: 1, Seed: "seed", Content: "digest", Begun: begun, Sent: begun.Add(time.Second), MessageID: "42"},
			{Key: postTo("b"), Begun: begun},
		},
	}
}

// save returns the errors of writing the sample and a note.
func save(t *testing.T, s *Store) error {
	day := sample()
	_, err := s.SavePuzzle(t.Context(), day.Puzzle)
	changes := []Change{SaveNote("name", "value")}
	for _, post := range day.Posts {
		changes = append(changes, SaveDelivery(post))
	}
	return errors.Join(err, s.Apply(t.Context(), changes...))
}

func wantSampleIn(t *testing.T, dir string) {
	t.Helper()
	s := open(t, dir)
	if days, err := s.History(t.Context()); err != nil || !reflect.DeepEqual(days, []Day{sample()}) {
		t.Errorf("history = %+v, %v\nwant %+v", days, err, sample())
	}
	if notes, err := s.Notes(t.Context()); notes["name"] != "value" {
		t.Errorf("notes = %q, %v", notes, err)
	}
}

// The sample's part that came with format 2.
var (
	sampleChannel = Channel{ID: "800", Server: "900", Type: 5}
	sampleSetup   = Setup{Channel: "800", Server: "900", Language: "no", Time: "07:00", Days: 0b0111110, Reveal: "next_day", Role: "700", League: true}
	sampleEntry   = Entry{Try: league.Try{Player: "71", Date: date, Moves: 15, Helped: true}, Source: "600", Sent: time.UnixMilli(date.Midnight().UnixMilli() + 9000)}
)

// The sample's part that came with format 4.
var (
	samplePlayers = []Player{{ID: "71", Name: "Åse"}, {ID: "72", Name: "Bo", HasLeft: true}}
	sampleRules   = league.Rules{Days: 0b0111110, Best: 4, Helped: false, Reminder: 15 * 60}
)

func saveSeason(t *testing.T, s *Store) {
	ctx := t.Context()
	must(s.ChangeRules(ctx, "900", func(rules *league.Rules) { *rules = sampleRules }))
	must(0, s.SetTry(ctx, Request{ID: "602", Server: "900", Player: "71", Name: "Åse", Sent: sampleEntry.Sent}, league.Try{Player: "72", Date: date, Moves: 14}, "Bo"))
	must(0, s.Apply(ctx, PlayerLeft("900", "72")))
}

func wantSeasonIn(t *testing.T, dir string) {
	t.Helper()
	s, ctx := open(t, dir), t.Context()
	h := must(s.ServerHistory(ctx, "900", date, date))
	if players := must(s.Players(ctx, "900")); !slices.Equal(players, samplePlayers) || h.Rules != sampleRules || !slices.Equal(h.Tries, []league.Try{sampleEntry.Try}) {
		t.Errorf("the players are %+v, the rules %+v, and the tries in the tables %+v", players, h.Rules, h.Tries)
	}
	if set := must(s.TriesByManager(ctx, "900", "72")); len(set) != 1 {
		t.Errorf("a manager entered %+v", set)
	}
}

func saveLeague(t *testing.T, s *Store) {
	ctx, request := t.Context(), Request{ID: sampleEntry.Source, Server: "900", Player: "71", Sent: sampleEntry.Sent}
	err := errors.Join(
		s.Apply(ctx, JoinServer("900")), s.Apply(ctx, SaveChannel(sampleChannel)), s.Apply(ctx, SaveSetup(sampleSetup)),
		s.SaveShown(ctx, "71", date, date.Midnight()), s.AddTry(ctx, request, sampleEntry),
	)
	if err != nil {
		t.Fatal(err)
	}
	request.ID = "601"
	must(s.ToggleReminder(ctx, request, "800"))
}

func wantLeagueIn(t *testing.T, dir string) {
	t.Helper()
	s, ctx := open(t, dir), t.Context()
	channels, setups := must(s.Channels(ctx)), must(s.Setups(ctx))
	if servers := must(s.Servers(ctx)); !slices.Equal(channels, []Channel{sampleChannel}) || !slices.Equal(setups, []Setup{sampleSetup}) || !slices.Equal(servers, []string{"900"}) {
		t.Errorf("the channels are %+v, their set-ups %+v, and the servers %v", channels, setups, servers)
	}
	entry, reminders := must(s.Entry(ctx, "900", sampleEntry.Source, date)), must(s.Reminders(ctx, "900", date+1))
	if entry != sampleEntry || !slices.Equal(reminders, []Reminder{{"71", "800"}}) || !must(s.Paste(ctx, "", "601", 0)).Handled {
		t.Errorf("the score is %+v, and the reminders %+v", entry, reminders)
	}
	if tries := must(s.PlayerHistory(ctx, "900", sampleEntry.Player)).Tries; !slices.Equal(tries, []league.Try{sampleEntry.Try}) {
		t.Errorf("the player's history has %+v", tries)
	}
}

// sampleDir returns a folder that holds the store of a format version.
func sampleDir(t *testing.T, version int) string {
	dir := t.TempDir()
	data := must(os.ReadFile(fmt.Sprintf("testdata/v%d.db", version)))
	if err := os.WriteFile(filepath.Join(dir, "former.db"), data, 0o644); err != nil {
		t.Fatal(err)
	}
	return dir
}

func execute(t *testing.T, path, statement string) {
	t.Helper()
	db := must(sql.Open("sqlite", path))
	t.Cleanup(func() { db.Close() })
	if _, err := db.Exec(statement); err != nil {
		t.Fatal(err)
	}
}

func TestFirstWriteCreatesTheStore(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "blåbær 100% #1", "data")
	s := open(t, dir)
	if p, err := s.Puzzle(t.Context(), date); p.Date != 0 || err != nil {
		t.Errorf("an empty store has %v, %v", p, err)
	}
	if err := s.Writable(); err != nil {
		t.Error(err)
	}
	if _, err := os.Stat(filepath.Dir(dir)); err == nil {
		t.Error("reading created the folder")
	}
	if err := save(t, s); err != nil {
		t.Fatal(err)
	}
	saveLeague(t, s)
	saveSeason(t, s)
	wantSampleIn(t, dir)
	wantLeagueIn(t, dir)
	wantSeasonIn(t, dir)
	must(0, s.SaveFirst(t.Context(), sample().Puzzle, sampleFirst()))
	wantFirstIn(t, dir, sampleFirst())
	if *writeSample {
		if err := os.WriteFile(fmt.Sprintf("testdata/v%d.db", len(migrations)), must(os.ReadFile(s.Path())), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEveryFormatOpens(t *testing.T) {
	for version := 1; version <= len(migrations); version++ {
		dir := sampleDir(t, version)
		if wantSampleIn(t, dir); version >= 2 {
			wantLeagueIn(t, dir)
		}
		if version >= 4 {
			wantSeasonIn(t, dir)
		}
		if version >= 7 {
			wantFirstIn(t, dir, sampleFirst())
		} else if version >= 5 {
			wantFirstIn(t, dir, puzzle.First{Totals: sampleTotals()})
		}
	}
}

func TestUpgradeIsAllOrNothing(t *testing.T) {
	released := migrations
	defer func() { migrations = released }()
	dir := sampleDir(t, 1)

	migrations = append(slices.Clip(released), `DROP TABLE notes; no such statement`)
	if open(t, dir).Fault() == nil {
		t.Error("a failed upgrade is no fault")
	}
	migrations = append(slices.Clip(released), `CREATE TABLE later (x)`)
	wantSampleIn(t, dir)

	migrations = released
	if _, err := Open(t.Context(), dir); !errors.Is(err, ErrNewer) {
		t.Errorf("the older release gets %v", err)
	}
}

func TestRefusedFilesAreNamedAndLeftAlone(t *testing.T) {
	edit := func(change func([]byte) []byte) func(string) {
		return func(path string) { _ = os.WriteFile(path, change(must(os.ReadFile(path))), 0o644) }
	}
	for name, c := range map[string]struct {
		spoil func(path string)
		want  error
	}{
		"text":         {edit(func([]byte) []byte { return []byte("not a database, though long enough to be taken for one") }), ErrCorrupt},
		"one byte":     {edit(func(b []byte) []byte { return b[:1] }), ErrCorrupt},
		"cut short":    {edit(func(b []byte) []byte { return b[:len(b)/2] }), ErrCorrupt},
		"page ruined":  {edit(func(b []byte) []byte { copy(b[4096:], bytes.Repeat([]byte{0xaa}, 4096)); return b }), ErrCorrupt},
		"another's":    {func(path string) { os.Remove(path); execute(t, path, `CREATE TABLE photos (x)`) }, ErrCorrupt},
		"newer format": {func(path string) { execute(t, path, `PRAGMA user_version = 99`) }, ErrNewer},
	} {
		dir := sampleDir(t, 1)
		path := filepath.Join(dir, "former.db")
		c.spoil(path)
		before := must(os.ReadFile(path))
		if _, err := Open(t.Context(), dir); !errors.Is(err, c.want) || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: got %v", name, err)
		}
		if !bytes.Equal(before, must(os.ReadFile(path))) {
			t.Errorf("%s: the file was changed", name)
		}
	}
}

func TestAWrongSolutionIsDroppedAndItsBoardKept(t *testing.T) {
	s, correction := open(t, t.TempDir()), solvedCorrection("real")
	must(0, s.Correct(t.Context(), correction))
	for _, change := range []string{`moves = 'A1'`, `moves = 'nonsense'`, `board = 'nonsense'`} {
		execute(t, s.Path(), `UPDATE puzzles SET `+change)
		p, err := s.Puzzle(t.Context(), date)
		if err != nil || p.Solved() || p.Board != correction.Board || !p.Confirmed || len(must(s.History(t.Context()))) > 0 {
			t.Errorf("with %s the puzzle is %+v, %v", change, p, err)
		}
		if saved := must(s.SavePuzzle(t.Context(), correction)); !reflect.DeepEqual(saved, correction) || s.Fault() != nil {
			t.Errorf("solving it again gives %+v, and the fault %v", saved, s.Fault())
		}
	}
}

func TestAFaultLastsUntilAWriteSucceeds(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	_ = os.WriteFile(dir, nil, 0o644) // in the way even for root
	s := open(t, dir)
	if save(t, s) == nil || s.Fault() == nil || s.Writable() == nil {
		t.Fatal("no fault is reported")
	}
	os.Remove(dir)
	if err := save(t, s); err != nil || s.Fault() != nil {
		t.Fatal(err)
	}
	wantSampleIn(t, dir)
}

func TestACallersOwnFailureIsNoFault(t *testing.T) {
	s := open(t, sampleDir(t, 1))
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := s.History(cancelled); !errors.Is(err, context.Canceled) || s.Fault() != nil {
		t.Errorf("a cancelled question gives %v, and the fault %v", err, s.Fault())
	}

	short, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	err := s.read(short, func(tx *sqlx.Tx) error {
		return tx.QueryRowContext(short, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n`).Scan(new(int))
	})
	if !errors.Is(err, context.DeadlineExceeded) || s.Fault() != nil {
		t.Errorf("an interrupted question gives %v, and the fault %v", err, s.Fault())
	}
	if days := must(s.History(t.Context())); len(days) != 1 {
		t.Errorf("afterwards the history is %v", days)
	}
}

func TestAFolderInTheFilesPlaceGetsDockersRemedy(t *testing.T) {
	dir := t.TempDir()
	_ = os.Mkdir(filepath.Join(dir, "former.db"), 0o755)
	if _, err := Open(t.Context(), dir); err == nil || !strings.Contains(err.Error(), "bind mount") {
		t.Errorf("got %v", err)
	}
}

func TestTemporaryDataStaysInMemory(t *testing.T) {
	const memory = 2
	var place int
	if err := open(t, sampleDir(t, 1)).file.writer.QueryRow(`PRAGMA temp_store`).Scan(&place); place != memory {
		t.Errorf("temp_store = %d, %v", place, err)
	}
}

func TestEveryPartOfARecordIsKept(t *testing.T) {
	s, record := open(t, t.TempDir()), sample().Posts[0]
	record.Kind, record.Server, record.Style, record.EarlierIDs, record.StraySeed = delivery.Table, "9", "no open", []string{"40", "41"}, "0"
	if err := s.Apply(t.Context(), SaveDelivery(record)); err != nil {
		t.Fatal(err)
	}
	if got, found, err := s.Delivery(t.Context(), record.Key); !found || !reflect.DeepEqual(got, record) {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, found, _ := s.Delivery(t.Context(), postTo("a")); found || must(s.LastPosted(t.Context(), "a", date+1)) != 0 {
		t.Error("the table passes for the post")
	}
}

func TestSavingNeverLosesKnowledge(t *testing.T) {
	best := sample().Puzzle
	rough := puzzle.Puzzle{Date: date, Seed: best.Seed, Board: best.Board, LowerBound: 9}
	for b := rough.Board; !b.Cleared(); b = b.Click(b.Clicks()[0]) {
		rough.Moves = append(rough.Moves, b.Clicks()[0])
	}
	prediction := rough
	prediction.Seed = "another"

	for _, order := range [][]puzzle.Puzzle{{best, rough, prediction}, {rough, best}, {prediction, best, rough}} {
		dir := t.TempDir()
		var kept puzzle.Puzzle
		for _, p := range order {
			kept = must(open(t, dir).SavePuzzle(t.Context(), p)) // each as if by another process
		}
		if !reflect.DeepEqual(kept, best) {
			t.Errorf("kept %+v", kept)
		}
	}
}

func TestMovesThatDoNotClearAreRefused(t *testing.T) {
	s, p := open(t, t.TempDir()), sample().Puzzle
	p.Moves = p.Moves[:12]
	if _, err := s.SavePuzzle(t.Context(), p); err == nil || must(s.Puzzle(t.Context(), date)).Date != 0 {
		t.Error("they were saved")
	}
}

func TestLocks(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	daemon := open(t, dir, AsDaemon)
	if _, err := Open(t.Context(), dir, AsDaemon); !errors.Is(err, ErrClaimed) {
		t.Errorf("a second daemon gives %v", err)
	}
	daemon.Close()
	first, second := open(t, dir, AsDaemon), open(t, dir)

	defer must(first.LockDestination(t.Context(), "a"))()
	must(second.LockDestination(t.Context(), "b"))()
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := second.LockDestination(ctx, "a"); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("a second lock gives %v", err)
	}
}

func TestAnotherProgramsLockIsWaitedForOnceAndFeltNoLongerThanItLasts(t *testing.T) {
	t.Parallel()
	s := open(t, t.TempDir())
	write := func() error { return s.Apply(t.Context(), SaveNote("a", "b")) }
	if err := write(); err != nil {
		t.Fatal(err)
	}
	other := must(sql.Open("sqlite", s.Path()))
	defer other.Close()
	other.SetMaxOpenConns(1)
	must(other.Exec("BEGIN EXCLUSIVE"))
	for range 1000 { // to wait for each would outlast the test's time-out
		if err := write(); !errors.Is(err, errLocked) {
			t.Fatalf("a locked store gives %v", err)
		}
	}
	other.Close()
	if err := write(); err != nil {
		t.Errorf("with the lock gone: %v", err)
	}
}

func TestOnlyARealWriteEndsAFault(t *testing.T) {
	s := open(t, sampleDir(t, len(migrations)))
	_ = s.fail(errors.New("the disk is full"))
	if err := s.Apply(t.Context()); err != nil || s.Fault() == nil {
		t.Errorf("a write of nothing gave %v, or ended the fault", err)
	}
	if err := s.Probe(t.Context()); err != nil || s.Fault() != nil {
		t.Errorf("the probe gave %v, and left the fault %v", err, s.Fault())
	}
}

func TestAReadOnlyStoreReadsWhatItsFormatHasAndChangesNothing(t *testing.T) {
	for version := 1; version <= len(migrations); version++ {
		dir := sampleDir(t, version)
		before := must(os.ReadFile(PathIn(dir)))
		s := open(t, dir, ReadOnly)
		must(0, s.Apply(t.Context(), SaveNote("name", "another")))
		if p := must(s.Puzzle(t.Context(), date)); !reflect.DeepEqual(p, sample().Puzzle) {
			t.Errorf("format %d has the puzzle %+v", version, p)
		}
		if days, err := s.History(t.Context()); version < 4 && !errors.Is(err, ErrOlderFormat) || version >= 4 && !reflect.DeepEqual(days, []Day{sample()}) {
			t.Errorf("format %d reads as %+v, %v", version, days, err)
		}
		if files := must(os.ReadDir(dir)); len(files) != 1 || !bytes.Equal(before, must(os.ReadFile(s.Path()))) {
			t.Errorf("format %d was changed, and the folder holds %v", version, files)
		}
	}
}

func TestNobodyUpgradesTheStoreOfAnOlderDaemon(t *testing.T) {
	t.Parallel()
	dir := sampleDir(t, 5)
	before := must(os.ReadFile(PathIn(dir)))
	olderDaemon := must(lockFile(t.Context(), dir, "daemon"))

	s := open(t, dir)
	if days := must(s.History(t.Context())); !reflect.DeepEqual(days, []Day{sample()}) {
		t.Errorf("the store reads as %+v", days)
	}
	if err := s.Probe(t.Context()); !errors.Is(err, ErrOlderDaemon) || !bytes.Equal(before, must(os.ReadFile(s.Path()))) {
		t.Errorf("a write gave %v, or changed the file", err)
	}
	olderDaemon.Close()
	if err := s.Probe(t.Context()); err != nil {
		t.Errorf("with the older daemon gone: %v", err)
	}
}

func TestAStoppedStoreIsOneFile(t *testing.T) {
	dir := sampleDir(t, 5)
	s := open(t, dir, AsDaemon)
	if _, err := os.Stat(s.Path() + "-wal"); err != nil {
		t.Errorf("the running store has no log: %v", err)
	}
	must(0, s.Close())
	const logMode = 18 // the offset of the header's byte that is 2 in a store with a write-ahead log
	if files := must(filepath.Glob(s.Path() + "*")); len(files) != 1 || must(os.ReadFile(s.Path()))[logMode] != 1 {
		t.Errorf("the stopped store is %q, or needs a log", files)
	}
}

func TestAReaderHoldsUpNoWriter(t *testing.T) {
	s := open(t, sampleDir(t, len(migrations)), AsDaemon)
	must(0, s.read(t.Context(), func(tx *sqlx.Tx) error {
		must(0, tx.Get(new(int), `SELECT count(*) FROM notes`))
		return s.Apply(t.Context(), SaveNote("name", "another"))
	}))
	if notes := must(s.Notes(t.Context())); notes["name"] != "another" {
		t.Errorf("the notes are %v", notes)
	}
}
