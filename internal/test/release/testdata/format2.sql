-- A store as release 62be460 wrote it. The tests add the rows that depend on today's date.
PRAGMA application_id = 0x46524d52;
PRAGMA user_version = 2;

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

CREATE TABLE notes (
	name  TEXT PRIMARY KEY,
	value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE deliveries (
	date        TEXT NOT NULL,
	destination TEXT NOT NULL,
	kind        TEXT NOT NULL,
	server      TEXT NOT NULL DEFAULT '',
	seed        TEXT NOT NULL DEFAULT '',
	content     TEXT NOT NULL DEFAULT '',
	style       TEXT NOT NULL DEFAULT '',
	begun       INTEGER NOT NULL DEFAULT 0,
	sent        INTEGER,
	message_id  TEXT NOT NULL DEFAULT '',
	copy        INTEGER NOT NULL DEFAULT 0,
	earlier_ids TEXT NOT NULL DEFAULT '',
	stray_seed  TEXT NOT NULL DEFAULT '',
	PRIMARY KEY (date, destination, kind)
) STRICT, WITHOUT ROWID;

CREATE INDEX posts_by_destination ON deliveries (destination, date) WHERE kind = 'post' AND sent IS NOT NULL;

CREATE INDEX posts_by_server ON deliveries (server, date) WHERE kind = 'post' AND sent IS NOT NULL;

CREATE TABLE channels (
	id     TEXT PRIMARY KEY,
	server TEXT NOT NULL,
	type   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE setups (
	channel  TEXT PRIMARY KEY,
	server   TEXT NOT NULL,
	language TEXT NOT NULL,
	time     TEXT NOT NULL,
	days     INTEGER NOT NULL,
	reveal   TEXT NOT NULL,
	role     TEXT NOT NULL,
	league   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE servers (
	id      TEXT PRIMARY KEY,
	removed INTEGER
) STRICT, WITHOUT ROWID;

CREATE TABLE tries (
	server TEXT NOT NULL,
	date   TEXT NOT NULL,
	player TEXT NOT NULL,
	source TEXT NOT NULL,
	moves  INTEGER NOT NULL,
	sent   INTEGER NOT NULL,
	helped INTEGER NOT NULL,
	PRIMARY KEY (server, date, player, source)
) STRICT, WITHOUT ROWID;

CREATE TABLE players (
	server   TEXT NOT NULL,
	player   TEXT NOT NULL,
	reminder TEXT,
	PRIMARY KEY (server, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE shown (
	player TEXT NOT NULL,
	date   TEXT NOT NULL,
	first  INTEGER NOT NULL,
	PRIMARY KEY (player, date)
) STRICT, WITHOUT ROWID;

CREATE TABLE handled (
	id   TEXT PRIMARY KEY,
	date TEXT NOT NULL
) STRICT, WITHOUT ROWID;

INSERT INTO puzzles VALUES ('2024-11-28', '786b0f6c5899ef4358b6e525370c80fd', 1,
	'OBPGPBOOOOPPOPBBGOPBBOGGGBPOPPOBBOGGGPOOOPGOOGBPOBOGGOPGPPGPPPO', 'B2 G5 C4 D4 A3 A1 A2 G2 A1 A2 D2 F2 A1', 13, 9, 34);
INSERT INTO deliveries VALUES ('2024-11-28', 'channel:123456789012345678', 'post', '100000000000000002',
	'786b0f6c5899ef4358b6e525370c80fd', '', 'en spoiler league=true', 1732748400000, 1732748401000, '323456789012345678', 0, '', '');
INSERT INTO servers VALUES ('100000000000000002', NULL);
INSERT INTO players VALUES ('100000000000000002', '70', NULL), ('100000000000000002', '71', NULL);
INSERT INTO tries VALUES
	('100000000000000002', '2024-11-28', '70', '523456789012345671', 13, 1732780000000, 0),
	('100000000000000002', '2024-11-28', '71', '523456789012345672', 18, 1732780000000, 0),
	('100000000000000002', '2024-11-28', '71', '523456789012345673', 15, 1732790000000, 1);
