package store

import (
	"context"

	"github.com/jmoiron/sqlx"

	"former/internal/league"
	"former/puzzle"
)

// MarkTold records that a player's best try is announced to a channel, and reports whether that is the
// first time. The record names a try's source and no player, and lasts while the date is open.
func (s *Store) MarkTold(ctx context.Context, r Request, try league.Try) (first bool, err error) {
	err = s.write(ctx, noServer, func(tx *sqlx.Tx) error {
		// The record is named after the best try's source. An imported try is the last choice, since its source is not the player's alone.
		added, err := changedRows(ctx, tx, `INSERT OR IGNORE INTO handled (id, date)
			SELECT printf('told %s %s %s %d', server, date, source, ?4), ?5 FROM tries
			WHERE server = ?1 AND date = ?2 AND player = ?3 ORDER BY source GLOB 'import*', moves, sent, source LIMIT 1`,
			r.Server, try.Date.String(), try.Player, try.Moves, puzzle.DateAt(r.Sent).String())
		first = added > 0
		return err
	})
	return first, err
}
