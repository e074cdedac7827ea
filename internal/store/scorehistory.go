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

// GroupStreak counts the dates in a row, before today, on which somebody in a server played.
func (s *Store) GroupStreak(ctx context.Context, server string, today puzzle.Date) (int, error) {
	return s.streak(ctx, `tries.date < ?2`, server, today.String())
}

// PlayerStreak returns a player's current streak.
func (s *Store) PlayerStreak(ctx context.Context, server, player string, today puzzle.Date) (int, error) {
	return s.streak(ctx, `player = ?3`, server, today.String(), player)
}

// streak is league.StreakOf for the tries that meet a condition, whose first
// arguments are the server and today. It is done here too because each post and
// each score needs it, and here it can stop at the first date that was missed.
func (s *Store) streak(ctx context.Context, condition string, args ...any) (streak int, err error) {
	err = s.read(ctx, func(tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `WITH dates AS NOT MATERIALIZED (
				SELECT date, EXISTS (SELECT 1 FROM tries
					WHERE server = ?1 AND tries.date = puzzles.date AND tries.moves >= lower_bound AND `+condition+`) AS played
				FROM puzzles WHERE date <= ?2)
			SELECT count(*) FROM dates WHERE played AND date > ifnull(
				(SELECT date FROM dates puzzles WHERE date < ?2 AND NOT played AND `+serverHadPost+` ORDER BY date DESC LIMIT 1), '')`,
			args...).Scan(&streak)
	})
	return streak, err
}
