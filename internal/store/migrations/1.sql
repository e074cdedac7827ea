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
