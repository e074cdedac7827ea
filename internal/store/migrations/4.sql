-- A player's name in the server, from their latest command or message, or ''.
ALTER TABLE players ADD COLUMN name TEXT NOT NULL DEFAULT '';
-- Whether the player has left the server. A leaver keeps their tries, and is in no table.
ALTER TABLE players ADD COLUMN has_left INTEGER NOT NULL DEFAULT FALSE;

-- A server with no row has the default rules.
CREATE TABLE rules (
	server   TEXT PRIMARY KEY,
	days     INTEGER NOT NULL, -- that give points: a bit for each weekday, from Sunday
	best     INTEGER NOT NULL, -- how many of a player's days in a week give points
	helped   INTEGER NOT NULL, -- whether a score with help gives points
	reminder INTEGER NOT NULL  -- in minutes after midnight in Norway
) STRICT, WITHOUT ROWID;

-- A digest of what a message shows of the league, or '' if that is unknown.
ALTER TABLE deliveries ADD COLUMN league TEXT NOT NULL DEFAULT '';
-- When an edit of the message was last tried, or 0.
ALTER TABLE deliveries ADD COLUMN edited INTEGER NOT NULL DEFAULT 0;
-- Whether a post says that its board has been corrected.
ALTER TABLE deliveries ADD COLUMN corrected INTEGER NOT NULL DEFAULT FALSE;

-- A row for each server whose messages may no longer show its league as it stands.
CREATE TABLE league_changes (
	server TEXT PRIMARY KEY,
	since  TEXT NOT NULL,                      -- the earliest date that has changed, or '' for all dates
	stamp  INTEGER NOT NULL DEFAULT (random()) -- new at each change
) STRICT, WITHOUT ROWID;

CREATE TRIGGER note_added_try AFTER INSERT ON tries BEGIN
	INSERT INTO league_changes (server, since) VALUES (new.server, new.date)
		ON CONFLICT DO UPDATE SET since = min(since, excluded.since), stamp = excluded.stamp;
END;

CREATE TRIGGER note_deleted_try AFTER DELETE ON tries BEGIN
	INSERT INTO league_changes (server, since) VALUES (old.server, old.date)
		ON CONFLICT DO UPDATE SET since = min(since, excluded.since), stamp = excluded.stamp;
END;

CREATE TRIGGER note_changed_player AFTER UPDATE OF name, has_left ON players BEGIN
	INSERT INTO league_changes (server, since)
		SELECT server, date FROM tries WHERE server = new.server AND player = new.player ORDER BY date LIMIT 1
		ON CONFLICT DO UPDATE SET since = min(since, excluded.since), stamp = excluded.stamp;
END;

CREATE TRIGGER note_new_rules AFTER INSERT ON rules BEGIN
	INSERT INTO league_changes (server, since) VALUES (new.server, '')
		ON CONFLICT DO UPDATE SET since = min(since, excluded.since), stamp = excluded.stamp;
END;

CREATE TRIGGER note_changed_rules AFTER UPDATE ON rules BEGIN
	INSERT INTO league_changes (server, since) VALUES (new.server, '')
		ON CONFLICT DO UPDATE SET since = min(since, excluded.since), stamp = excluded.stamp;
END;

-- The messages of the last days that held a result or seemed to. They name no player.
CREATE TABLE pastes (
	message TEXT PRIMARY KEY,
	channel TEXT NOT NULL, -- or '' if the message is from before format 4
	date    TEXT NOT NULL, -- on which the message was sent
	said    TEXT NOT NULL  -- the numbers and dates that the message held when it was last read
) STRICT, WITHOUT ROWID;

-- Format 3 marked a refused paste as handled, under the message's id and the number of moves.
INSERT OR REPLACE INTO pastes
	SELECT substr(id, 1, instr(id, ' ') - 1), '', date, substr(id, instr(id, ' ') + 1) FROM handled WHERE instr(id, ' ');
INSERT OR REPLACE INTO pastes
	SELECT id, '', handled.date, moves FROM tries JOIN handled ON id = source
	WHERE tries.date >= (SELECT date(min(date), '-2 days') FROM handled);
