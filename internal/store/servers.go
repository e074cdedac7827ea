package store

import (
	"context"
	"errors"
	"time"

	"github.com/jmoiron/sqlx"
)

// Servers returns the ids of the servers that the bot is in, as far as is recorded.
func (s *Store) Servers(ctx context.Context) ([]string, error) {
	return selectAll[string](ctx, s, `SELECT id FROM servers WHERE removed IS NULL UNION SELECT server FROM setups`)
}

// JoinServer records that the bot is in a server, which cancels any removal.
// It changes no row that is already right, so that a login alone causes no backup.
func JoinServer(id string) Change {
	return statement(noServer, `INSERT INTO servers VALUES (?, NULL) ON CONFLICT DO UPDATE SET removed = NULL WHERE removed IS NOT NULL`, id)
}

// LeaveServer drops a server's channels and set-ups, and records when the bot was removed.
func LeaveServer(id string, removed time.Time) Change {
	return statement(noServer, `DELETE FROM setups WHERE server = ?1; DELETE FROM channels WHERE server = ?1;
		INSERT INTO servers VALUES (?1, ?2) ON CONFLICT DO UPDATE SET removed = ifnull(removed, ?2)`, id, removed.UnixMilli())
}

// UsedWithoutBot records a command from a server that has the commands but not the bot.
// The server counts as having removed the bot at that time, so that its scores expire. A
// server that is recorded as having the bot is left alone.
func UsedWithoutBot(id string, used time.Time) Change {
	return statement(noServer, `INSERT INTO servers VALUES (?1, ?2) ON CONFLICT DO UPDATE SET removed = ?2 WHERE removed < ?2`, id, used.UnixMilli())
}

// LeaveUnlistedServers records that the bot has left each server that has players but no
// record. It must follow a [JoinServer] for every server that has the bot.
func LeaveUnlistedServers(removed time.Time) Change {
	return statement(noServer, `INSERT OR IGNORE INTO servers SELECT DISTINCT server, ? FROM players`, removed.UnixMilli())
}

// ForgetServers deletes all data of the servers that removed the bot at or before a time.
func (s *Store) ForgetServers(ctx context.Context, removed time.Time) error {
	servers, err := selectAll[string](ctx, s, `SELECT id FROM servers WHERE removed <= ?`, removed.UnixMilli())
	for _, server := range servers {
		err = errors.Join(err, s.write(ctx, server, func(tx *sqlx.Tx) error {
			return executeEach(ctx, tx, server,
				`DELETE FROM tries WHERE server = ?`,
				`DELETE FROM players WHERE server = ?`,
				`DELETE FROM rules WHERE server = ?`,
				`DELETE FROM deliveries WHERE server = ?`,
				`DELETE FROM setups WHERE server = ?`,
				`DELETE FROM channels WHERE server = ?`,
				`DELETE FROM servers WHERE id = ?`)
		}))
		s.forgetNames(ctx, server)
	}
	return err
}
