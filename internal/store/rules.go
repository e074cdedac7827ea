package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/jmoiron/sqlx"

	"former/internal/league"
	"former/internal/timetable"
)

// Rules returns a server's rules, which are the defaults until a manager changes them.
func (s *Store) Rules(ctx context.Context, server string) (rules league.Rules, err error) {
	rules = league.DefaultRules
	err = s.read(ctx, func(tx *sqlx.Tx) error { return readRules(ctx, tx, server, &rules) })
	return rules, err
}

// readRules leaves rules as they are for a server that has none of its own.
func readRules(ctx context.Context, tx *sqlx.Tx, server string, rules *league.Rules) error {
	err := tx.GetContext(ctx, rules, `SELECT days, best, helped, reminder FROM rules WHERE server = ?`, server)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	return err
}

// ChangeRules stores what change makes of a server's rules, and returns the result.
func (s *Store) ChangeRules(ctx context.Context, server string, change func(*league.Rules)) (league.Rules, error) {
	var rules league.Rules
	err := s.writeSafely(ctx, server, func(tx *sqlx.Tx) error {
		rules = league.DefaultRules
		if err := readRules(ctx, tx, server, &rules); err != nil {
			return err
		}
		change(&rules)
		_, err := tx.ExecContext(ctx, `REPLACE INTO rules VALUES (?, ?, ?, ?, ?)`, server, rules.Days, rules.Best, rules.Helped, rules.Reminder)
		return err
	})
	return rules, err
}

// ReminderTimes returns the time of the reminder in each server that has rules of its own.
func (s *Store) ReminderTimes(ctx context.Context) (map[string]timetable.Time, error) {
	rows, err := selectAll[struct {
		Server   string
		Reminder timetable.Time
	}](ctx, s, `SELECT server, reminder FROM rules`)
	times := make(map[string]timetable.Time, len(rows))
	for _, row := range rows {
		times[row.Server] = row.Reminder
	}
	return times, err
}
