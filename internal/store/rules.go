package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/jmoiron/sqlx"

	"former/internal/league"
)

// Rules returns a server's rules, which are the defaults until a manager changes them.
func (s *Store) Rules(ctx context.Context, server string) (rules league.Rules, err error) {
	rules = league.DefaultRules
	err = s.read(ctx, func(tx *sqlx.Tx) error { return readRules(ctx, tx, server, &rules) })
	return rules, err
}

// readRules leaves rules as they are for a server that has none of its own.
func readRules(ctx context.Context, tx *sqlx.Tx, server any, rules *league.Rules) error {
	err := tx.GetContext(ctx, rules, `SELECT days, best, helped, reminder FROM rules WHERE server = ?`, server)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	return err
}

// ChangeRules stores what change makes of a server's rules, and returns the result.
func (s *Store) ChangeRules(ctx context.Context, server string, change func(*league.Rules)) (league.Rules, error) {
	rules := league.DefaultRules
	err := s.write(ctx, func(tx *sqlx.Tx) error {
		if err := readRules(ctx, tx, server, &rules); err != nil {
			return err
		}
		change(&rules)
		_, err := tx.ExecContext(ctx, `INSERT INTO rules VALUES (?1, ?2, ?3, ?4, ?5)
			ON CONFLICT DO UPDATE SET days = ?2, best = ?3, helped = ?4, reminder = ?5`, server, rules.Days, rules.Best, rules.Helped, rules.Reminder)
		return err
	})
	return rules, err
}
