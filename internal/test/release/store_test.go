//go:build unix

package release

import (
	"crypto/sha256"
	"database/sql"
	"fmt"
	"os"
	"strings"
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
	d := day{midnight: time.Date(year, month, date, 0, 0, 0, 0, oslo)}
	d.date = d.midnight.Format(time.DateOnly)
	d.seed, err = fetch.Seed(d.midnight)
	must(in.T, err)
	b := fetch.Board(d.seed)
	d.board = strings.Join(b.Lines(), "")
	for !b.Cleared() {
		click := b.Clicks()[0]
		d.moves, b = append(d.moves, click.String()), b.Click(click)
	}
	return d
}

// writeFormat1 leaves a store in which d was posted at its midnight to each destination.
func (in *installation) writeFormat1(d day, destinations ...string) {
	must(in.T, os.Mkdir(in.path("data"), 0o755))
	db, err := sql.Open("sqlite", in.path("data/former.db"))
	must(in.T, err)
	defer db.Close()
	exec := func(query string, values ...any) {
		_, err := db.Exec(query, values...)
		must(in.T, err)
	}
	exec(format1)

	moves := strings.Join(d.moves, " ")
	exec(`INSERT INTO puzzles VALUES (?, ?, 1, ?, ?, ?, 3, 30)`, d.date, d.seed, d.board, moves, len(d.moves))
	digest := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%s [%s] %d 3 30 false\n", d.board, moves, len(d.moves))))
	for _, destination := range destinations {
		exec(`INSERT INTO posts VALUES (?, ?, 0, ?, ?, ?, ?, '423456789012345678')`,
			d.date, destination, d.seed, digest, d.midnight.UnixMilli(), d.midnight.UnixMilli())
	}
}
