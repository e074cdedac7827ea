-- The league. It holds ids, dates and numbers: no names and no text.

-- Every try is kept, since a corrected board or a deleted message can make
-- another of them the day's best.
CREATE TABLE tries (
	server TEXT NOT NULL,
	date   TEXT NOT NULL,
	player TEXT NOT NULL,
	source TEXT NOT NULL, -- the interaction or the pasted message
	moves  INTEGER NOT NULL,
	sent   INTEGER NOT NULL,
	helped INTEGER NOT NULL,
	PRIMARY KEY (server, date, player, source)
) STRICT, WITHOUT ROWID;

-- The servers where a player has tries or a reminder.
CREATE TABLE players (
	server   TEXT NOT NULL,
	player   TEXT NOT NULL,
	reminder TEXT, -- the channel where they asked for one
	PRIMARY KEY (server, player)
) STRICT, WITHOUT ROWID;

-- When a player was first shown a move of a date that is still open.
CREATE TABLE shown (
	player TEXT NOT NULL,
	date   TEXT NOT NULL,
	first  INTEGER NOT NULL,
	PRIMARY KEY (player, date)
) STRICT, WITHOUT ROWID;

-- The interactions and messages of the last days that changed something, so
-- that one which is delivered again changes nothing. They name no player.
CREATE TABLE handled (
	id   TEXT PRIMARY KEY,
	date TEXT NOT NULL
) STRICT, WITHOUT ROWID;
