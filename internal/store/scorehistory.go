package store

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"

	"former/internal/dates"
	"former/internal/league"
	"former/puzzle"
)

// These are conditions on the table tries. The first argument is the server.
const (
	// inServer names each player, because the table's key has the player before the date.
	inServer = `server = ?1 AND player IN (SELECT player FROM players WHERE server = ?1)`
	// isPossible leaves out the tries that are below their date's proven bound.
	isPossible = `moves >= ifnull((SELECT lower_bound FROM puzzles WHERE puzzles.date = tries.date), 0)`
)

// The bounds of all time, as they compare with a date's text.
const firstDate, lastDate = "0000", "9999"

// ServerHistory returns a server's league from one date through another, without its leavers.
func (s *Store) ServerHistory(ctx context.Context, server string, from, through puzzle.Date) (league.History, error) {
	return s.history(ctx, server, from.String(), through.String(), `NOT has_left`, `date BETWEEN ?2 AND ?3`, from.String(), through.String())
}

// PeriodHistory returns what the table of a period needs of a server's league, which has no leavers: the
// tries of the period's whole weeks, and those behind each player's [league.HandicapScores] latest scores before those weeks.
func (s *Store) PeriodHistory(ctx context.Context, server string, period league.Period, date puzzle.Date) (league.History, error) {
	from, through := firstDate, lastDate
	if period != league.AllTime {
		from, through = league.Week.Start(period.Start(date)).String(), league.Week.End(period.End(date)).String()
	}
	return s.historyWithHandicaps(ctx, server, from, through)
}

// RecentHistory returns a server's league from a date on, and the tries behind each player's [league.HandicapScores] latest scores before that date.
func (s *Store) RecentHistory(ctx context.Context, server string, from puzzle.Date) (league.History, error) {
	return s.historyWithHandicaps(ctx, server, from.String(), lastDate)
}

func (s *Store) historyWithHandicaps(ctx context.Context, server, from, through string) (league.History, error) {
	return s.history(ctx, server, firstDate, through, `NOT has_left`, `date <= ?4 AND date >= ifnull((
		SELECT DISTINCT date FROM tries WHERE server = ?1 AND player = players.player AND date < ?2 AND `+isPossible+`
		ORDER BY date DESC LIMIT 1 OFFSET ?3), '')`, from, league.HandicapScores-1, through)
}

// PlayerHistory returns a server's league for all time, with the tries of the given players alone.
func (s *Store) PlayerHistory(ctx context.Context, server string, players ...string) (league.History, error) {
	list, _ := json.Marshal(players) // texts cannot fail to encode
	return s.history(ctx, server, firstDate, lastDate, `player IN (SELECT value FROM json_each(?2))`, `TRUE`, string(list))
}

// HistoryWithLeavers returns a server's league for all time, with the tries of its leavers too.
func (s *Store) HistoryWithLeavers(ctx context.Context, server string) (league.History, error) {
	return s.history(ctx, server, firstDate, lastDate, `TRUE`, `TRUE`)
}

// Activity returns the dates on which a server had a post, and those on which any of its players has a possible try.
func (s *Store) Activity(ctx context.Context, server string) (a league.Activity, err error) {
	err = s.read(ctx, func(tx *sqlx.Tx) error {
		err := tx.SelectContext(ctx, &a.Posted, `SELECT `+asDate("day")+` FROM (SELECT DISTINCT date AS day FROM deliveries INDEXED BY posts_by_server
			WHERE kind = 'post' AND sent IS NOT NULL AND server = ? ORDER BY date)`, server)
		if err != nil {
			return err
		}
		// Going through the calendar reads about one try for each date, and not all the server's tries.
		const ofPlayer = `FROM tries WHERE server = ?1 AND player = players.player`
		return tx.SelectContext(ctx, &a.Played, `WITH RECURSIVE days (day, last) AS (
				SELECT min((SELECT min(date) `+ofPlayer+`)), max((SELECT max(date) `+ofPlayer+`)) FROM players WHERE server = ?1
				UNION ALL SELECT date(day, '+1 day'), last FROM days WHERE day < last)
			SELECT `+asDate("day")+` FROM days
			WHERE EXISTS (SELECT 1 FROM players CROSS JOIN tries USING (server, player) WHERE server = ?1 AND date = day AND `+isPossible+`) ORDER BY day`, server)
	})
	return a, err
}

// history returns the pars between two dates, with the tries that two conditions
// select: one on the table players, and one on tries. The conditions' arguments start at ?2.
func (s *Store) history(ctx context.Context, server, from, through, players, tries string, args ...any) (h league.History, err error) {
	h.Pars = map[puzzle.Date]league.Par{}
	err = s.read(ctx, func(tx *sqlx.Tx) error {
		if h, err = readContext(ctx, tx, server, from, through); err != nil {
			return err
		}
		// A row for each player takes a third of the time that a row for each try takes.
		var rows []struct{ Player, Tries string }
		err = tx.SelectContext(ctx, &rows, `SELECT player, ifnull((SELECT group_concat(date || helped || moves) FROM tries
			WHERE server = ?1 AND player = players.player AND `+tries+`), '') AS tries FROM players WHERE server = ?1 AND `+players, append([]any{server}, args...)...)
		count := 0
		for _, row := range rows {
			count += strings.Count(row.Tries, ",") + 1
		}
		h.Tries = slices.Grow(h.Tries, count)
		for _, row := range rows {
			h.Tries = appendTries(h.Tries, row.Player, row.Tries)
		}
		return err
	})
	return h, err
}

// appendTries reads a list such as "2025-01-27013,2025-01-28115", in which each try is a date, a digit for help, and the moves.
func appendTries(tries []league.Try, player, list string) []league.Try {
	const dateEnd = len(time.DateOnly)
	for text := range strings.SplitSeq(list, ",") {
		if len(text) > dateEnd {
			moves, _ := strconv.Atoi(text[dateEnd+1:]) // the column takes only integers
			tries = append(tries, league.Try{Player: player, Date: dates.ParseISO(text[:dateEnd]), Moves: moves, Helped: text[dateEnd] != '0'})
		}
	}
	return tries
}

// readContext returns all of a server's history between two dates but the tries.
func readContext(ctx context.Context, tx *sqlx.Tx, server, from, through string) (league.History, error) {
	h := league.History{Rules: league.DefaultRules, Names: map[string]string{}, Pars: map[puzzle.Date]league.Par{}}
	var named []Player
	err := tx.SelectContext(ctx, &named, `SELECT player AS id, name FROM players WHERE server = ? AND name != ''`, server)
	if err = cmp.Or(err, readRules(ctx, tx, server, &h.Rules)); err != nil {
		return h, err
	}
	for _, p := range named {
		h.Names[p.ID] = p.Name
	}

	var pars []struct {
		Date puzzle.Date
		league.Par
	}
	// Each move is two characters, with a space between. A solution below its own bound is wrong, and gives no par.
	err = tx.SelectContext(ctx, &pars, `SELECT `+asDate("date")+`, (length(moves) + 1) / 3 AS moves, lower_bound AS lowerbound, confirmed
		FROM puzzles WHERE date BETWEEN ? AND ? AND (length(moves) + 1) / 3 >= max(lower_bound, 1)`, from, through)
	if err != nil {
		return h, err
	}
	for _, row := range pars {
		h.Pars[row.Date] = row.Par
	}
	return h, nil
}
