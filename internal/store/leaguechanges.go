package store

import (
	"context"

	"former/internal/daily/delivery"
	"former/internal/daily/timetable"
	"former/puzzle"
)

// A LeagueChange says that a server's messages may no longer show its league as it stands.
// Triggers record the changes, so no change is missed, whichever process makes it.
type LeagueChange struct {
	Server string
	Since  puzzle.Date `db:"date"` // the earliest date that has changed, or zero for all dates
	Stamp  int64       // differs after each further change
}

// LeagueChanges returns the changes that have not been cleared, by server.
func (s *Store) LeagueChanges(ctx context.Context) (map[string]LeagueChange, error) {
	rows, err := selectAll[LeagueChange](ctx, s, `SELECT server, `+asDate("since")+`, stamp FROM league_changes`)
	changes := make(map[string]LeagueChange, len(rows))
	for _, change := range rows {
		changes[change.Server] = change
	}
	return changes, err
}

// LeagueChanged records that a server's messages from a date on must be compared with its league.
func LeagueChanged(server string, since puzzle.Date) Change {
	return statement("league changed "+server+" "+since.String(), noteLeagueChange(`VALUES (?, ?)`), server, since.String())
}

// noteLeagueChange is SQL that does as the triggers do, for each server and date in rows.
func noteLeagueChange(rows string) string {
	return `INSERT INTO league_changes (server, since) ` + rows + `
		ON CONFLICT DO UPDATE SET since = min(since, excluded.since), stamp = excluded.stamp`
}

// ClearLeagueChange deletes a change, unless the league has changed again.
func ClearLeagueChange(c LeagueChange) Change {
	return statement("league shown "+c.Server, `DELETE FROM league_changes WHERE server = ? AND stamp = ?`, c.Server, c.Stamp)
}

// LeagueMessages returns the posts and tables that a destination has received since
// two dates. The latest comes first, and a date's post comes before its table.
func (s *Store) LeagueMessages(ctx context.Context, destination string, postsSince, tablesSince puzzle.Date) ([]delivery.Record, error) {
	// The list of dates lets the primary key skip the other destinations' rows.
	return s.deliveries(ctx, `WHERE deliveries.date IN (
			WITH RECURSIVE days (day) AS (VALUES (min(?2, ?3)) UNION ALL
				SELECT (SELECT min(date) FROM deliveries WHERE date > day) FROM days WHERE day IS NOT NULL)
			SELECT day FROM days)
		AND destination = ?1 AND sent IS NOT NULL AND (kind = 'post' AND deliveries.date >= ?2 OR kind = 'table' AND deliveries.date >= ?3)
		ORDER BY date DESC, kind`, destination, postsSince.String(), tablesSince.String())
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

// Written returns a channel that gets a value after this process has written to the
// store. The channel is for one receiver, and several writes may give one value.
func (s *Store) Written() <-chan struct{} { return s.written }

func (s *Store) signalWrite() {
	select {
	case s.written <- struct{}{}:
	default:
	}
}
