
-- What Discord has said of the channels that get a post.
CREATE TABLE channels (
	id     TEXT PRIMARY KEY,
	server TEXT NOT NULL,
	type   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- What was chosen with /former-setup. An empty value follows the configuration.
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

-- The servers that the bot has been in. removed is NULL while it still is.
CREATE TABLE servers (
	id      TEXT PRIMARY KEY,
	removed INTEGER
) STRICT, WITHOUT ROWID;
