package store

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/jmoiron/sqlx"
)

// The first formats that hold players, and their names.
const firstWithPlayers, firstWithNames = 2, 4

// ErrInCopies means that data is deleted from the store's tables, but may remain in a backup or in SQLite's log.
var ErrInCopies = errors.New("a backup or the store's log could not be cleaned")

// Forgotten holds when each forgotten player was last forgotten, in Unix milliseconds, by a digest of the player's id.
type Forgotten map[string]int64

func digestOf(player string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(player))) }

// Covers reports whether a player has been forgotten since writing something, which then must not be read.
func (f Forgotten) Covers(player string, written time.Time) bool {
	when, forgotten := f[digestOf(player)]
	return forgotten && written.UnixMilli() <= when
}

func (s *Store) Forgotten(ctx context.Context) (f Forgotten, err error) {
	err = s.read(ctx, func(tx *sqlx.Tx) error {
		f, err = readForgotten(ctx, tx)
		return err
	})
	return f, err
}

func readForgotten(ctx context.Context, db sqlx.QueryerContext) (Forgotten, error) {
	var rows []struct {
		Digest string
		Time   int64
	}
	err := sqlx.SelectContext(ctx, db, &rows, `SELECT substr(name, length(?1) + 1) AS digest, CAST(value AS INTEGER) AS time FROM notes WHERE name GLOB ?1 || '*'`, forgottenNote)
	f := Forgotten{}
	for _, row := range rows {
		f[row.Digest] = row.Time
	}
	return f, err
}

// forgottenIn joins what the stores at some paths know, as far as each can be read.
func forgottenIn(ctx context.Context, paths ...string) Forgotten {
	all := Forgotten{}
	for _, path := range paths {
		_ = withFile(path, func(f *file) error {
			known, err := readForgotten(ctx, f.writer)
			for digest, when := range known {
				all[digest] = max(all[digest], when)
			}
			return err
		})
	}
	return all
}

// applyTo deletes each player from a store of any format, unless that store already knows of the player's forget.
func (f Forgotten) applyTo(ctx context.Context, tx *sqlx.Tx, format int) error {
	known, err := readForgotten(ctx, tx)
	var players []string
	if err == nil && format >= firstWithPlayers {
		err = tx.SelectContext(ctx, &players, `SELECT player FROM players UNION SELECT player FROM shown`)
	}
	for _, player := range players {
		if digest := digestOf(player); err == nil && f[digest] > known[digest] {
			err = executeEach(ctx, tx, player,
				`DELETE FROM tries WHERE server IN (SELECT server FROM players WHERE player = ?1) AND player = ?1`,
				`DELETE FROM players WHERE player = ?`,
				`DELETE FROM shown WHERE player = ?`)
		}
	}
	for digest, when := range f {
		if err == nil && when > known[digest] {
			err = SaveNote(forgottenNote+digest, strconv.FormatInt(when, 10)).apply(ctx, tx)
		}
	}
	return err
}

// ForgetPlayer deletes all that the store and its copies have about a player, in every server, and reports whether
// the store had any. Nothing that the player wrote until when is read afterwards. An error may be [ErrInCopies].
func (s *Store) ForgetPlayer(ctx context.Context, player string, when time.Time) (found bool, err error) {
	if _, err := os.Stat(s.dir); errors.Is(err, fs.ErrNotExist) && !s.isDaemon {
		return false, nil // a mistyped data_dir gets no store
	}
	var forgotten Forgotten
	var servers []string
	err = s.Safely(func() error {
		return s.write(ctx, noServer, func(tx *sqlx.Tx) (err error) {
			if forgotten, err = readForgotten(ctx, tx); err != nil {
				return err
			}
			err = tx.SelectContext(ctx, &servers, `SELECT server FROM players WHERE player = ?1 UNION SELECT ?2 FROM shown WHERE player = ?1`, player, noServer)
			if found = found || len(servers) > 0; err != nil {
				return err
			}
			forgotten[digestOf(player)] = max(when.UnixMilli(), forgotten[digestOf(player)]+1)
			return forgotten.applyTo(ctx, tx, len(migrations))
		})
	})
	for _, server := range servers {
		s.noteChange(server)
	}
	if err != nil {
		return false, err
	}
	return found, s.cleanCopies(ctx, forgotten.applyTo)
}

// forgetNames deletes the names of a server's players from the store's copies, or all the server's names if no player is given. The scores
// stay, so that a removal by mistake can be undone. A failure is only logged, since a backup is deleted in its turn.
func (s *Store) forgetNames(ctx context.Context, server string, players ...string) {
	list, _ := json.Marshal(players) // texts cannot fail to encode
	err := s.cleanCopies(ctx, func(ctx context.Context, tx *sqlx.Tx, format int) (err error) {
		if format >= firstWithNames {
			_, err = tx.ExecContext(ctx, `UPDATE players SET name = '' WHERE server = ?1 AND name != ''
				AND (?2 OR player IN (SELECT value FROM json_each(?3)))`, server, len(players) == 0, string(list))
		}
		return err
	})
	if err != nil {
		s.log.Warn("cannot delete players' names", "error", err)
	}
}

// cleanCopies repeats a deletion wherever else the store's data lies: in the backups, the set-aside stores and SQLite's log.
func (s *Store) cleanCopies(ctx context.Context, deletion fileEdit) (err error) {
	ctx = context.WithoutCancel(ctx) // an interrupted deletion would pass for a file that cannot be cleaned
	if s.backups != nil {
		err = s.backups.clean(ctx, deletion)
	}
	err = errors.Join(err, s.use(false, func(f *file) error {
		var blocked bool
		if err := f.writer.QueryRowContext(ctx, `PRAGMA wal_checkpoint(truncate)`).Scan(&blocked, new(int), new(int)); err != nil || !blocked {
			return err
		}
		return fmt.Errorf("%s-wal: another program is reading it", s.Path())
	}))
	if err != nil {
		return fmt.Errorf("%w: %w", ErrInCopies, err)
	}
	return nil
}

// clean deletes each damaged backup, and each set-aside store that the deletion fails in.
func (b *Backups) clean(ctx context.Context, deletion fileEdit) error {
	release, err := b.lock(ctx)
	defer release()
	if err != nil {
		return err
	}
	discardLeftovers(b.dir)
	backups, failures := b.list()
	setAside := setAsideStores(b.dataDir)
	for _, path := range slices.AppendSeq(pathsOf(backups), maps.Keys(setAside)) {
		err := editFile(ctx, path, deletion)
		if _, isSetAside := setAside[path]; isDamage(err) || isSetAside && err != nil {
			b.log.Warn("deleting a copy of the store, since a player cannot be deleted from the copy", "file", path, "error", err)
			err = removeStore(path)
		}
		if err != nil {
			failures = errors.Join(failures, fmt.Errorf("%s: %w", path, err))
		}
	}
	return failures
}
