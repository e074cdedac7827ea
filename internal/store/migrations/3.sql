-- A message whose try was entered with the message command is handled too, and is
-- marked as recorded. A pasted message is not marked.
ALTER TABLE handled ADD COLUMN recorded INTEGER NOT NULL DEFAULT FALSE;
INSERT OR IGNORE INTO handled
	SELECT source, date(date, '+1 day'), TRUE FROM tries
	WHERE date >= (SELECT date(max(date), '-2 days') FROM handled);

-- What a date had in puzzles before the operator corrected the date's board.
CREATE TABLE uncorrected_puzzles (
	date          TEXT PRIMARY KEY,
	seed          TEXT NOT NULL,
	confirmed     INTEGER NOT NULL,
	board         TEXT NOT NULL,
	moves         TEXT NOT NULL,
	lower_bound   INTEGER NOT NULL,
	best_openings INTEGER NOT NULL,
	all_openings  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX outdated_posts ON deliveries (date) WHERE content = 'outdated';

-- An index of tries, with a row for each player and year, because a streak needs a
-- player's whole history and reading a row for each try is slow. Only the triggers
-- write here. A try is seven characters: a space, the day of the year in three digits,
-- the moves in two, and 1 if the player was helped. Tries are in no fixed order.
CREATE TABLE packed_tries (
	server TEXT NOT NULL,
	player TEXT NOT NULL,
	year   INTEGER NOT NULL,
	tries  TEXT NOT NULL,
	UNIQUE (server, player, year)
) STRICT;

INSERT INTO packed_tries
	SELECT server, player, substr(date, 1, 4), group_concat(printf(' %s%02d%d', strftime('%j', date), moves, helped), '')
	FROM tries GROUP BY 1, 2, 3;

CREATE TRIGGER pack_added_try AFTER INSERT ON tries BEGIN
	INSERT INTO packed_tries
		VALUES (new.server, new.player, substr(new.date, 1, 4), printf(' %s%02d%d', strftime('%j', new.date), new.moves, new.helped))
		ON CONFLICT DO UPDATE SET tries = tries || excluded.tries;
END;

CREATE TRIGGER unpack_deleted_try AFTER DELETE ON tries BEGIN
	UPDATE packed_tries SET tries = (
			SELECT substr(tries, 1, start - 1) || substr(tries, start + 7)
			FROM (SELECT instr(tries, printf(' %s%02d%d', strftime('%j', old.date), old.moves, old.helped)) AS start))
		WHERE server = old.server AND player = old.player AND year = CAST(substr(old.date, 1, 4) AS INTEGER);
	DELETE FROM packed_tries WHERE server = old.server AND player = old.player AND tries = '';
END;

-- The product never updates a try, but an operator with sqlite3 may.
CREATE TRIGGER repack_changed_try AFTER UPDATE ON tries BEGIN
	DELETE FROM packed_tries WHERE server IN (old.server, new.server) AND player IN (old.player, new.player);
	INSERT INTO packed_tries
		SELECT server, player, substr(date, 1, 4), group_concat(printf(' %s%02d%d', strftime('%j', date), moves, helped), '')
		FROM tries WHERE server IN (old.server, new.server) AND player IN (old.player, new.player) GROUP BY 1, 2, 3;
END;
