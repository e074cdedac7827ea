package store

import (
	"context"

	"github.com/jmoiron/sqlx"

	"former/puzzle"
)

// LeagueServers returns the servers that have players, in the order of their ids.
func (s *Store) LeagueServers(ctx context.Context) ([]string, error) {
	return selectAll[string](ctx, s, `SELECT DISTINCT server FROM players ORDER BY length(server), server`)
}

// A Reminder is a player's wish to be reminded, and the channel where they made it.
type Reminder struct{ Player, Channel string }

// ToggleReminder turns the sender's reminder on in a channel, or off, and reports whether it is on.
func (s *Store) ToggleReminder(ctx context.Context, r Request, channel string) (on bool, err error) {
	err = s.once(ctx, r, func(tx *sqlx.Tx) error {
		_, err := tx.ExecContext(ctx, `INSERT INTO players (server, player, reminder) VALUES (?1, ?2, ?3)
			ON CONFLICT DO UPDATE SET reminder = iif(reminder IS NULL, ?3, NULL)`, r.Server, r.Player, channel)
		return err
	})
	if err != nil {
		return false, err
	}
	return selectValue[bool](ctx, s, `SELECT EXISTS (SELECT 1 FROM players WHERE server = ? AND player = ? AND reminder IS NOT NULL)`, r.Server, r.Player)
}

// Reminders returns the reminders of a server's players who have no try for a date.
func (s *Store) Reminders(ctx context.Context, server string, date puzzle.Date) ([]Reminder, error) {
	return selectAll[Reminder](ctx, s, `SELECT player, reminder AS channel FROM players WHERE server = ?1 AND reminder IS NOT NULL AND NOT has_left
		AND NOT EXISTS (SELECT 1 FROM tries WHERE server = ?1 AND date = ?2 AND tries.player = players.player)
		ORDER BY player`, server, date.String())
}

// RemovePlayer deletes a player's data in the request's server, and reports whether there was any.
func (s *Store) RemovePlayer(ctx context.Context, r Request, player string) (found bool, err error) {
	err = s.once(ctx, r, func(tx *sqlx.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM tries WHERE server = ? AND player = ?`, r.Server, player); err != nil {
			return err
		}
		deleted, err := changedRows(ctx, tx, `DELETE FROM players WHERE server = ? AND player = ?`, r.Server, player)
		found = deleted > 0
		return err
	})
	if found && err == nil {
		s.forgetNames(ctx, r.Server, player)
	}
	return found, err
}

// ForgetRequests deletes the records of shown moves, handled requests and pastes from before a date.
func (s *Store) ForgetRequests(ctx context.Context, before puzzle.Date) error {
	return s.Apply(ctx, statement(noServer, `DELETE FROM shown WHERE date < ?1; DELETE FROM handled WHERE date < ?1; DELETE FROM pastes WHERE date < ?1`, before.String()))
}
