//go:build unix

package release

import (
	"crypto/sha256"
	"database/sql"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	_ "modernc.org/sqlite"

	"former/fetch"
)

const format1 = `
PRAGMA application_id = 0x46524d52;
PRAGMA user_version = 1;

CREATE TABLE puzzles (
	date          TEXT PRIMARY KEY,
	seed          TEXT NOT NULL,
	confirmed     INTEGER NOT NULL,
	board         TEXT NOT NULL,
	moves         TEXT NOT NULL,
	lower_bound   INTEGER NOT NULL,
	best_openings INTEGER NOT NULL,
	all_openings  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE posts (
	date        TEXT NOT NULL,
	destination TEXT NOT NULL,
	copy        INTEGER NOT NULL,
	seed        TEXT NOT NULL,
	content     TEXT NOT NULL,
	begun       INTEGER NOT NULL,
	sent        INTEGER,
	message_id  TEXT NOT NULL,
	PRIMARY KEY (date, destination)
) STRICT, WITHOUT ROWID;

CREATE TABLE notes (
	name  TEXT PRIMARY KEY,
	value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

INSERT INTO puzzles VALUES ('2024-11-28', '` + pastSeed + `', 1, '` + pastGrid + `', '` + pastMoves + `', 13, 9, 34);
INSERT INTO posts VALUES
	('2024-11-28', 'channel:123456789012345678', 0, '` + pastSeed + `', '', 1732748400000, 1732748401000, '323456789012345678'),
	('2024-11-28', 'webhook:223456789012345678', 0, '` + pastSeed + `', '', 1732748400000, NULL, '');`

// A day is a row of puzzles.
type day struct {
	midnight          time.Time
	date, seed, board string
	moves             []string
}

// today returns today's board with a plain solution. The store will call it
// proven, which spares the daemon a search of a board that may be hard.
func (in *installation) today() day {
	oslo, err := time.LoadLocation("Europe/Oslo")
	must(in.T, err)
	year, month, date := time.Now().In(oslo).Date()
	// No test may straddle midnight.
	if left := time.Until(time.Date(year, month, date+1, 0, 0, 0, 0, oslo)); left < time.Minute {
		time.Sleep(left + time.Second)
		date++
	}
	return in.dayAt(time.Date(year, month, date, 0, 0, 0, 0, oslo))
}

func (in *installation) dayAt(midnight time.Time) day {
	seed, err := fetch.Seed(midnight)
	must(in.T, err)
	d := day{midnight: midnight, date: midnight.Format(time.DateOnly), seed: seed}
	b := fetch.Board(d.seed)
	d.board = strings.Join(b.Lines(), "")
	for !b.Cleared() {
		click := b.Clicks()[0]
		d.moves, b = append(d.moves, click.String()), b.Click(click)
	}
	return d
}

// digest returns what the store keeps of the content of the day's post.
func (d day) digest() string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%s %s %d 3 30 false\n", d.board, d.moves, len(d.moves))))
}

// A store is the database, written without the product's help.
type store struct {
	*sql.DB
	t *testing.T
}

// createStore runs script in a new store, and adds the puzzles of days.
func (in *installation) createStore(script string, days ...day) store {
	must(in.T, os.Mkdir(in.path("data"), 0o755))
	db, err := sql.Open("sqlite", in.path("data/former.db")+"?_pragma=synchronous(off)")
	must(in.T, err)
	s := store{db, in.T}
	s.exec(script)
	for _, d := range days {
		s.exec(`INSERT INTO puzzles VALUES (?, ?, 1, ?, ?, ?, 3, 30)`, d.date, d.seed, d.board, strings.Join(d.moves, " "), len(d.moves))
	}
	return s
}

func (s store) exec(query string, values ...any) {
	s.t.Helper()
	_, err := s.Exec(query, values...)
	must(s.t, err)
}

// writeFormat1 leaves a store in which d was posted at its midnight to each destination.
func (in *installation) writeFormat1(d day, destinations ...string) {
	s := in.createStore(format1, d)
	defer s.Close()
	for _, destination := range destinations {
		s.exec(`INSERT INTO posts VALUES (?, ?, 0, ?, ?, ?, ?, '423456789012345678')`,
			d.date, destination, d.seed, d.digest(), d.midnight.UnixMilli(), d.midnight.UnixMilli())
	}
}
