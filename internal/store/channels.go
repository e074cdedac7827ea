package store

import "context"

// A Channel is what Discord has said of a channel that gets a post.
type Channel struct {
	ID, Server string
	Type       int // as Discord numbers them
}

// A Setup is what a server's managers have chosen for a channel. Each value but
// League may be zero, and then follows the configuration.
type Setup struct {
	Channel, Server string

	Language string
	Time     string // in Norway, as 07:00
	Days     uint8  // a bit for each time.Weekday
	Reveal   string
	Role     string // the server's own id, which is also the id of @everyone, means no role
	League   bool
}

func (s *Store) Channels(ctx context.Context) ([]Channel, error) {
	return selectAll[Channel](ctx, s, `SELECT id, server, type FROM channels`)
}

func (s *Store) Setups(ctx context.Context) ([]Setup, error) {
	return selectAll[Setup](ctx, s, `SELECT channel, server, language, time, days, reveal, role, league FROM setups ORDER BY length(channel), channel`)
}

// SaveChannel records a channel, and fills in the server of the channel's posts that were
// made before the server was known. It changes no row that is already right.
func SaveChannel(c Channel) Change {
	return statement(noServer, `INSERT INTO channels VALUES (?1, ?2, ?3)
		ON CONFLICT DO UPDATE SET server = ?2, type = ?3 WHERE server != ?2 OR type != ?3;
		UPDATE deliveries SET server = ?2
		WHERE destination = 'channel:' || ?1 AND kind = 'post' AND sent IS NOT NULL AND server = '' AND ?2 != ''`,
		c.ID, c.Server, c.Type)
}

func SaveSetup(u Setup) Change {
	return statement(noServer, `REPLACE INTO setups VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		u.Channel, u.Server, u.Language, u.Time, u.Days, u.Reveal, u.Role, u.League)
}

// DeleteChannel drops a channel and its set-up. The record of the channel's posts stays.
func DeleteChannel(id string) Change {
	return statement(noServer, `DELETE FROM setups WHERE channel = ?1; DELETE FROM channels WHERE id = ?1`, id)
}
