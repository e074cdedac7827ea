package store

import (
	"context"
	"database/sql"
	"errors"
)

// A table is one SQL table with a copy in memory of the rows lately used,
// which stands in for the file when that fails. A missing row is the zero V.
type table[K comparable, V any] struct {
	read  func(context.Context, querier, K) (V, error)
	write func(context.Context, *sql.Tx, K, V) error
	merge func(old, fresh V) V // the row to keep

	recent  map[K]V
	unsaved map[K]bool
}

// recentRows is far more than the daily cycle reads between two posts.
const recentRows = 256

func newTable[K comparable, V any](
	read func(context.Context, querier, K) (V, error),
	write func(context.Context, *sql.Tx, K, V) error,
	merge func(old, fresh V) V,
) table[K, V] {
	return table[K, V]{read, write, merge, map[K]V{}, map[K]bool{}}
}

func latest[V any](_, fresh V) V { return fresh }

func (t *table[K, V]) get(ctx context.Context, s *Store, key K) (V, error) {
	ctx = context.WithoutCancel(ctx) // a read is short, and one cut off would pass for a fault
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.connect(ctx, false); err != nil || s.db == nil {
		return t.recent[key], s.explain(err)
	}
	row, err := t.current(ctx, s.db, key)
	if err != nil {
		return t.recent[key], s.explain(err)
	}
	t.remember(key, row)
	return row, nil
}

func (t *table[K, V]) put(ctx context.Context, s *Store, key K, row V) (kept V, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	t.remember(key, t.merge(t.recent[key], row))
	t.unsaved[key] = true
	err = s.flush(ctx)
	return t.recent[key], err
}

func (t *table[K, V]) flush(ctx context.Context, db *sql.DB) error {
	for key := range t.unsaved {
		err := transact(ctx, db, func(tx *sql.Tx) error {
			row, err := t.current(ctx, tx, key)
			if err != nil {
				return err
			}
			t.recent[key] = row
			return t.write(ctx, tx, key, row)
		})
		if err != nil {
			return err
		}
		delete(t.unsaved, key)
	}
	return nil
}

// current returns the file's row, with any unsaved change applied.
func (t *table[K, V]) current(ctx context.Context, db querier, key K) (V, error) {
	row, err := t.read(ctx, db, key)
	if errors.Is(err, sql.ErrNoRows) {
		// No row is ever deleted, so one that we remember was lost with its file.
		return t.recent[key], nil
	}
	if t.unsaved[key] {
		row = t.merge(row, t.recent[key])
	}
	return row, err
}

func (t *table[K, V]) remember(key K, row V) {
	if len(t.recent) >= len(t.unsaved)+recentRows {
		for old := range t.recent {
			if !t.unsaved[old] {
				delete(t.recent, old)
			}
		}
	}
	t.recent[key] = row
}
