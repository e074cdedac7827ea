package store

import (
	"context"
	"database/sql"
	"strings"

	"former/internal/league"
	"former/puzzle"
)

// ServerHistory returns a server's league from one date through another.
func (s *Store) ServerHistory(ctx context.Context, server string, from, through puzzle.Date) (league.History, error) {
	return s.history(ctx, `SELECT player, date, moves, helped FROM tries WHERE server = ?1 AND date BETWEEN ?2 AND ?3`,
		server, from.String(), through.String())
}

// PlayerHistory returns a server's league through a date, with one player's tries alone.
func (s *Store) PlayerHistory(ctx context.Context, server, player string, through puzzle.Date) (league.History, error) {
	// CROSS JOIN looks up each date, instead of reading every player's tries.
	return s.history(ctx, `SELECT player, tries.date, tries.moves, helped FROM puzzles CROSS JOIN tries USING (date)
		WHERE server = ?1 AND puzzles.date BETWEEN ?2 AND ?3 AND player = ?4`,
		server, puzzle.Date(0).String(), through.String(), player)
}

// history takes a query for tries whose first arguments are the server and two dates.
func (s *Store) history(ctx context.Context, query string, args ...any) (league.History, error) {
	h := league.History{Pars: map[puzzle.Date]league.Par{}}
	var try league.Try
	scanTry := func(row *sql.Rows) error {
		err := row.Scan(&try.Player, dateColumn{&try.Date}, &try.Moves, &try.Helped)
		h.Tries = append(h.Tries, try)
		return err
	}
	scanDate := func(row *sql.Rows) error {
		var (
			date   puzzle.Date
			par    league.Par
			moves  string
			posted bool
		)
		err := row.Scan(dateColumn{&date}, &moves, &par.LowerBound, &par.Confirmed, &posted)
		par.Moves = len(strings.Fields(moves))
		h.Pars[date] = par
		if posted {
			h.Posted = append(h.Posted, date)
		}
		return err
	}
	err := s.read(ctx, func(tx *sql.Tx) error {
		if err := eachRow(ctx, tx, scanTry, query, args...); err != nil {
			return err
		}
		return eachRow(ctx, tx, scanDate, `SELECT date, moves, lower_bound, confirmed, `+serverHadPost+`
			FROM puzzles WHERE date BETWEEN ?2 AND ?3 ORDER BY date`, args[:3]...)
	})
	return h, err
}

const serverHadPost = `EXISTS (SELECT 1 FROM deliveries
	WHERE server = ?1 AND deliveries.date = puzzles.date AND kind = 'post' AND sent IS NOT NULL)`

// GroupStreak counts the dates in a row, before today, on which somebody in a
// server had a try that counts. It is league.StreakOf for the whole group, done
// here because every post needs it, and must not wait for a year of tries.
func (s *Store) GroupStreak(ctx context.Context, server string, today puzzle.Date) (streak int, err error) {
	err = s.read(ctx, func(tx *sql.Tx) error {
		dates, err := tx.QueryContext(ctx, `SELECT CASE
				WHEN EXISTS (SELECT 1 FROM tries WHERE server = ?1 AND tries.date = puzzles.date AND tries.moves >= lower_bound) THEN TRUE
				WHEN `+serverHadPost+` THEN FALSE
			END
			FROM puzzles WHERE date < ?2 AND date >= (SELECT min(date) FROM tries WHERE server = ?1) ORDER BY date DESC`,
			server, today.String())
		if err != nil {
			return err
		}
		defer dates.Close()
		for dates.Next() {
			var played sql.NullBool // null if there was no post to miss
			if err := dates.Scan(&played); err != nil || played.Valid && !played.Bool {
				return err
			}
			if played.Bool {
				streak++
			}
		}
		return dates.Err()
	})
	return streak, err
}
