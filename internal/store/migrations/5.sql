-- The board is part of the key, so totals are never read for another board that the date gets later.
CREATE TABLE first_totals (
	date   TEXT NOT NULL,
	board  TEXT NOT NULL,
	totals BLOB NOT NULL, -- a byte for each group, in the order of board.Board.Clicks
	PRIMARY KEY (date, board)
) STRICT, WITHOUT ROWID;
