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
