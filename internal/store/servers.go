package store

import (
	"context"
	"database/sql"
	"time"
)

// Servers returns the ids of those that the bot is in, as far as is recorded.
func (s *Store) Servers(ctx context.Context) ([]string, error) {
	return s.ids(ctx, `SELECT id FROM servers WHERE removed IS NULL UNION SELECT server FROM setups`)
}

// JoinServers records that the bot is in these servers, which cancels any removal.
// It changes no row that is already right, so that a login alone causes no backup.
func (s *Store) JoinServers(ctx context.Context, ids []string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		for _, id := range ids {
			if _, err := tx.ExecContext(ctx, `INSERT INTO servers VALUES (?, NULL)
				ON CONFLICT DO UPDATE SET removed = NULL WHERE removed IS NOT NULL`, id); err != nil {
				return err
			}
		}
		return nil
	})
}

// LeaveServer drops a server's channels and set-ups, and records when the bot was removed.
func (s *Store) LeaveServer(ctx context.Context, id string, removed time.Time) error {
	return s.execute(ctx, `DELETE FROM setups WHERE server = ?1; DELETE FROM channels WHERE server = ?1;
		INSERT INTO servers VALUES (?1, ?2) ON CONFLICT DO UPDATE SET removed = ifnull(removed, ?2)`, id, removed.UnixMilli())
}

// UsedWithoutBot counts a server that has only the commands as removed at its
// latest command, so that its scores expire. A server recorded as having the bot stays so.
func (s *Store) UsedWithoutBot(ctx context.Context, id string, used time.Time) error {
	return s.execute(ctx, `INSERT INTO servers VALUES (?1, ?2) ON CONFLICT DO UPDATE SET removed = ?2 WHERE removed < ?2`, id, used.UnixMilli())
}

// LeaveUnlistedServers counts as removed each server that has players but was
// never recorded. Call it after [Store.JoinServers] has had all that have the bot.
func (s *Store) LeaveUnlistedServers(ctx context.Context, removed time.Time) error {
	return s.execute(ctx, `INSERT OR IGNORE INTO servers SELECT DISTINCT server, ? FROM players`, removed.UnixMilli())
}
