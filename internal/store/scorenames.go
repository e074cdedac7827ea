package store

import (
	"context"

	"github.com/jmoiron/sqlx"
)

// forgetNamesInBackups deletes the name of a server's player from the backups, or all the server's names if
// player is "". The scores stay, so that a removal by mistake can be undone. A failure is only logged, since
// the store itself has changed by now, and a backup is deleted in its turn.
func (s *Store) forgetNamesInBackups(ctx context.Context, server, player string) {
	if s.backups == nil {
		return
	}
	if err := s.backups.ForgetNames(ctx, server, player); err != nil {
		s.log.Warn("cannot delete players' names from a backup", "error", err)
	}
}

// ForgetNamesIn deletes the name of a server's player from the store at a path, or
// all the server's names if player is "". It does not upgrade that store.
func ForgetNamesIn(ctx context.Context, path, server, player string) error {
	db := openFile(path, "rw")
	defer db.Close()
	return withReason(transact(ctx, db, nil, func(tx *sqlx.Tx) error {
		const firstWithNames = 4
		if format, err := inspect(ctx, tx); err != nil || format < firstWithNames {
			return err
		}
		_, err := tx.ExecContext(ctx, `UPDATE players SET name = '' WHERE server = ?1 AND ?2 IN ('', player) AND name != ''`, server, player)
		return err
	}))
}
