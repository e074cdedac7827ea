package store

import (
	"context"
	"slices"
	"sync"

	"github.com/jmoiron/sqlx"
)

// A Change is a write that [Store.Apply] can make now, or that [Store.Hold] can keep for later.
type Change struct {
	key   string // a held change replaces an earlier change with the same key
	apply func(context.Context, *sqlx.Tx) error
}

func statement(key, text string, args ...any) Change {
	return Change{key, func(ctx context.Context, tx *sqlx.Tx) error {
		_, err := tx.ExecContext(ctx, text, args...)
		return err
	}}
}

// Apply makes the changes in one transaction, or fails and makes none.
func (s *Store) Apply(ctx context.Context, changes ...Change) error {
	return s.write(ctx, func(tx *sqlx.Tx) error {
		for _, c := range changes {
			if err := c.apply(ctx, tx); err != nil {
				return err
			}
		}
		return nil
	})
}

// The backlog is the one place where changes wait until the file can be written. It is for
// events that have happened whether or not they can be recorded, such as a post that was
// sent. A score is never held: the player is told that the score was not stored.
type backlog struct {
	flushing sync.Mutex // changes that are held during a flush are written together by the next flush

	mu      sync.Mutex
	changes []*Change // oldest first
	err     error     // of the last flush
}

// Hold adds a change to the backlog, and does not wait for the file.
func (s *Store) Hold(c Change) {
	s.backlog.mu.Lock()
	defer s.backlog.mu.Unlock()
	s.backlog.changes = append(slices.DeleteFunc(s.backlog.changes, c.replaces), &c)
}

// Holds reports whether the backlog has a change that c would replace.
func (s *Store) Holds(c Change) bool {
	s.backlog.mu.Lock()
	defer s.backlog.mu.Unlock()
	return slices.ContainsFunc(s.backlog.changes, c.replaces)
}

func (c Change) replaces(earlier *Change) bool { return c.key == earlier.key }

// Flush writes the backlog in one transaction, even if ctx has ended. After a failure
// the changes stay in the backlog, and [Store.Fault] gives the error.
func (s *Store) Flush(ctx context.Context) (err error) {
	b := &s.backlog
	b.flushing.Lock()
	defer b.flushing.Unlock()

	b.mu.Lock()
	changes, flushed := make([]Change, len(b.changes)), map[*Change]bool{}
	for i, c := range b.changes {
		changes[i], flushed[c] = *c, true
	}
	b.mu.Unlock()
	if len(changes) > 0 {
		err = s.Apply(context.WithoutCancel(ctx), changes...)
	}

	b.mu.Lock()
	defer b.mu.Unlock()
	if b.err = err; err == nil {
		b.changes = slices.DeleteFunc(b.changes, func(c *Change) bool { return flushed[c] })
	}
	return err
}
