package store

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/jmoiron/sqlx"

	"former/internal/league"
	"former/puzzle"
)

// ServerHistory returns a server's league from one date through another. It reads
// a row for each try, so it is for a few dates.
func (s *Store) ServerHistory(ctx context.Context, server string, from, through puzzle.Date) (h league.History, err error) {
	h.Pars = map[puzzle.Date]league.Par{}
	err = s.read(ctx, func(tx *sqlx.Tx) error {
		err := tx.SelectContext(ctx, &h.Tries, `SELECT player, `+asDate("date")+`, moves, helped FROM tries
			WHERE server = ?1 AND date BETWEEN ?2 AND ?3 AND `+notLeavers+` ORDER BY player, date`,
			server, from.String(), through.String())
		if err != nil {
			return err
		}
		return readContext(ctx, tx, &h, server, from.String(), through.String())
	})
	return h, err
}

// WholeHistory returns a server's league for all time. The tries are not in h: byPlayer
// unpacks them one player at a time, into a slice that is reused for the next player.
func (s *Store) WholeHistory(ctx context.Context, server string) (h league.History, byPlayer iter.Seq[[]league.Try], err error) {
	h, years, err := s.packedHistory(ctx, `server = ? AND `+notLeavers, server)
	return h, func(yield func([]league.Try) bool) {
		var tries []league.Try
		for i, y := range years {
			tries = y.appendTo(tries)
			if i+1 == len(years) || years[i+1].Player != y.Player {
				if !yield(tries) {
					return
				}
				tries = tries[:0]
			}
		}
	}, err
}

// PlayerHistory returns a server's league for all time, with one player's tries alone.
func (s *Store) PlayerHistory(ctx context.Context, server, player string) (league.History, error) {
	h, years, err := s.packedHistory(ctx, `server = ? AND player = ?`, server, player)
	for _, y := range years {
		h.Tries = y.appendTo(h.Tries)
	}
	return h, err
}

// A packedYear is a row of the table packed_tries, whose form the migration describes.
type packedYear struct {
	Player string
	Year   int
	Tries  string
}

const packedTryLength = 7

// packedHistory reads the rows of packed_tries that meet a condition. The first argument must be the server.
func (s *Store) packedHistory(ctx context.Context, condition string, args ...any) (h league.History, years []packedYear, err error) {
	h.Pars = map[puzzle.Date]league.Par{}
	err = s.read(ctx, func(tx *sqlx.Tx) error {
		err := tx.SelectContext(ctx, &years, `SELECT player, year, tries FROM packed_tries WHERE `+condition+` ORDER BY player, year`, args...)
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(years, func(y packedYear) bool { return len(y.Tries)%packedTryLength != 0 }); i >= 0 {
			return fmt.Errorf("%w (a try of %d has no possible number of moves)", ErrCorrupt, years[i].Year)
		}
		return readContext(ctx, tx, &h, args[0], "0000", "9999")
	})
	if err != nil {
		return league.History{}, nil, err
	}
	return h, years, nil
}

func (y packedYear) appendTo(tries []league.Try) []league.Try {
	dayZero := puzzle.NewDate(y.Year, 1, 1) - 1
	for rest := y.Tries; rest != ""; rest = rest[packedTryLength:] {
		digit := func(i int) int { return int(rest[i] - '0') }
		day, moves := 100*digit(1)+10*digit(2)+digit(3), 10*digit(4)+digit(5)
		tries = append(tries, league.Try{})
		try := &tries[len(tries)-1] // filling the try in place is quicker than copying it
		try.Player, try.Date, try.Moves, try.Helped = y.Player, dayZero+puzzle.Date(day), moves, digit(6) == 1
	}
	return tries
}

// readContext adds all but the tries to a history. Its arguments are the server and two dates.
func readContext(ctx context.Context, tx *sqlx.Tx, h *league.History, args ...any) error {
	h.Rules, h.Names = league.DefaultRules, map[string]string{}
	var named []Player
	err := tx.SelectContext(ctx, &named, `SELECT player AS id, name FROM players WHERE server = ? AND name != ''`, args[0])
	if err = cmp.Or(err, readRules(ctx, tx, args[0], &h.Rules)); err != nil {
		return err
	}
	for _, p := range named {
		h.Names[p.ID] = p.Name
	}

	var pars []struct {
		Date puzzle.Date
		league.Par
	}
	// Each move is two characters, with a space between.
	err = tx.SelectContext(ctx, &pars, `SELECT `+asDate("date")+`, (length(moves) + 1) / 3 AS moves, lower_bound AS lowerbound, confirmed
		FROM puzzles WHERE date BETWEEN ? AND ?`, args[1:]...)
	if err != nil {
		return err
	}
	for _, row := range pars {
		h.Pars[row.Date] = row.Par
	}
	return tx.SelectContext(ctx, &h.Posted, `SELECT `+asDate("day")+` FROM (SELECT DISTINCT date AS day FROM deliveries INDEXED BY posts_by_server
		WHERE kind = 'post' AND sent IS NOT NULL AND server = ? AND date BETWEEN ? AND ? ORDER BY date)`, args...)
}

// GroupStreak counts the dates in a row, before today, on which somebody in a server played.
func (s *Store) GroupStreak(ctx context.Context, server string, today puzzle.Date) (int, error) {
	return s.streak(ctx, `tries.date < ?2`, server, today.String())
}

// PlayerStreak returns a player's current streak.
func (s *Store) PlayerStreak(ctx context.Context, server, player string, today puzzle.Date) (int, error) {
	return s.streak(ctx, `player = ?3`, server, today.String(), player)
}

// streak computes a streak by package league's rule, over the tries that meet a condition. The first two
// args are the server and today. Each post and each score needs a streak, so the query walks back only as
// far as the first missed post. It starts from today, or from the latest date played if the clock is behind.
func (s *Store) streak(ctx context.Context, condition string, args ...any) (int, error) {
	counting := `FROM tries WHERE server = ?1 AND ` + condition + `
		AND moves >= ifnull((SELECT lower_bound FROM puzzles WHERE puzzles.date = tries.date), 0)`
	playedOn := func(date string) string { return `EXISTS (SELECT 1 ` + counting + ` AND tries.date = ` + date + `)` }
	return selectValue[int](ctx, s, `WITH RECURSIVE days (day, played, open) AS (
				SELECT start, `+playedOn(`start`)+`, TRUE FROM (SELECT ifnull(max(date), ?2) AS start `+counting+` AND tries.date > ?2)
				UNION ALL
				SELECT date(day, '-1 day'), `+playedOn(`date(day, '-1 day')`)+`, FALSE FROM days
				WHERE day > (SELECT min(date) FROM tries WHERE server = ?1) AND (played OR open OR NOT EXISTS (
					SELECT 1 FROM deliveries INDEXED BY posts_by_server WHERE kind = 'post' AND sent IS NOT NULL AND server = ?1 AND date = day)))
			SELECT sum(played) FROM days`, args...)
}

// notLeavers is a condition on a column named player. The first argument is the server.
const notLeavers = `player NOT IN (SELECT player FROM players WHERE server = ?1 AND has_left)`
