-- A post becomes one kind of delivery.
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

INSERT INTO deliveries (date, destination, kind, seed, content, begun, sent, message_id, copy)
	SELECT date, destination, 'post', seed, content, begun, sent, message_id, copy FROM posts;
DROP TABLE posts;
