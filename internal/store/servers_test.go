package store

import (
	"testing"

	"github.com/jmoiron/sqlx"
)

// A backup is made only after a row has changed, and each login repeats what the store knows.
func TestRepeatingAServerOrChannelChangesNoRow(t *testing.T) {
	ctx, s := t.Context(), must(Open(t.Context(), t.TempDir()))
	defer s.Close()
	rowsChangedBySaving := func(c Channel) (rows int) {
		total := func() (n int) {
			must(0, s.write(ctx, func(tx *sqlx.Tx) error { return tx.QueryRow(`SELECT total_changes()`).Scan(&n) }))
			return n
		}
		before := total()
		must(0, s.Apply(ctx, JoinServer(c.Server)))
		must(0, s.Apply(ctx, SaveChannel(c)))
		return total() - before
	}
	for _, step := range []struct {
		channel Channel
		rows    int
	}{{Channel{"1", "900", 0}, 2}, {Channel{"1", "900", 0}, 0}, {Channel{"1", "900", 5}, 1}} {
		if rows := rowsChangedBySaving(step.channel); rows != step.rows {
			t.Errorf("saving %+v changed %d rows, want %d", step.channel, rows, step.rows)
		}
	}
}
