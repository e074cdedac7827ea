package store

import (
	"context"

	"github.com/jmoiron/sqlx"

	"former/internal/league"
)

// managerSource starts the source of a try that a manager entered.
const managerSource = "manager "

// SetTry makes try its player's only try for the date, on behalf of the manager who
// sent the request. The try has no help mark. The player's name is stored unless it is "".
func (s *Store) SetTry(ctx context.Context, r Request, try league.Try, name string) error {
	return s.once(ctx, r, func(tx *sqlx.Tx) error {
		if _, err := deleteTries(ctx, tx, r.Server, try.Player, try.Date); err != nil {
			return err
		}
		if err := putTry(ctx, tx, r.Server, Entry{Try: try, Source: managerSource + r.ID, Sent: r.Sent, unhelped: true}); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `UPDATE players SET name = ?3 WHERE server = ?1 AND player = ?2 AND ?3 NOT IN ('', name)`, r.Server, try.Player, name)
		return err
	})
}

// TriesByManager returns the tries that a manager entered for a player.
func (s *Store) TriesByManager(ctx context.Context, server, player string) ([]league.Try, error) {
	return selectAll[league.Try](ctx, s, `SELECT player, `+asDate("date")+`, moves, helped FROM tries
		WHERE server = ? AND player = ? AND source GLOB ?`, server, player, managerSource+"*")
}
