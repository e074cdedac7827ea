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

-- Format 1 did not record a post's settings. A post from about today is taken to have
-- the default settings, and so is edited only if its destination has other settings.
UPDATE deliveries SET style = CASE
		WHEN destination = 'console' THEN 'en open league=false'
		WHEN destination LIKE 'webhook:%' THEN 'en spoiler league=false'
		ELSE 'en spoiler league=true' END
	WHERE kind = 'post' AND style = '' AND date >= date('now', '+1 hour');

-- Formats 4 and 5 had two words in place of a digest. A message with no digest is worded again.
UPDATE deliveries SET league = '' WHERE league IN ('frozen', 'unsure');

-- Format 3 did not record a pasted message's channel. The message's tries stay, and the catch-up reads the message again.
DELETE FROM pastes WHERE channel = '';
