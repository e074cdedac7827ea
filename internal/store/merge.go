package store

import (
	"context"

	"github.com/jmoiron/sqlx"
)

// MergePlayers gives one player's tries to another user, deletes the first player, and reports whether
// there was such a player. A user who is not yet a player has the first player's name until their own is seen.
func (s *Store) MergePlayers(ctx context.Context, server, from, into string) (found bool, err error) {
	err = s.writeSafely(ctx, server, func(tx *sqlx.Tx) error {
		const ofFrom = ` WHERE server = ?1 AND player = ?2`
		if err := tx.GetContext(ctx, &found, `SELECT EXISTS (SELECT 1 FROM players`+ofFrom+`)`, server, from); err != nil || !found {
			return err
		}
		// Two players' tries of one date can have the same source, which is a part of the key, if they came from one import.
		return statement(server, `INSERT OR IGNORE INTO players (server, player, name) SELECT server, ?3, name FROM players`+ofFrom+`;
			UPDATE OR IGNORE tries SET player = ?3`+ofFrom+`;
			UPDATE OR IGNORE tries SET player = ?3, source = printf('%s merged %d %d', source, moves, helped)`+ofFrom+`;
			DELETE FROM tries`+ofFrom+`;
			DELETE FROM players`+ofFrom, server, from, into).apply(ctx, tx)
	})
	if found && err == nil {
		s.forgetNames(ctx, server, from)
	}
	return found, err
}
