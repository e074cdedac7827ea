DROP TRIGGER pack_added_try;
DROP TRIGGER unpack_deleted_try;
DROP TRIGGER repack_changed_try;
DROP TRIGGER note_added_try;
DROP TRIGGER note_deleted_try;
DROP TRIGGER note_changed_player;
DROP TRIGGER note_new_rules;
DROP TRIGGER note_changed_rules;
DROP TABLE league_changes;
DROP TABLE packed_tries;
ALTER TABLE deliveries DROP COLUMN edited;

-- The key puts each player's tries together, since a handicap and a streak are read by player. A
-- date's tries are found through players, so each try must have a row there.
CREATE TABLE tries_by_player (
	server TEXT NOT NULL,
	date   TEXT NOT NULL,
	player TEXT NOT NULL,
	source TEXT NOT NULL, -- the interaction or the pasted message
	moves  INTEGER NOT NULL,
	sent   INTEGER NOT NULL,
	helped INTEGER NOT NULL,
	PRIMARY KEY (server, player, date, source)
) STRICT, WITHOUT ROWID;

INSERT INTO tries_by_player SELECT * FROM tries;
DROP TABLE tries;
ALTER TABLE tries_by_player RENAME TO tries;
INSERT OR IGNORE INTO players (server, player) SELECT DISTINCT server, player FROM tries;
