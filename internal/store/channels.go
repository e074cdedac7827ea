package store

import (
	"context"
	"database/sql"
)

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
	Role     string // the server's own id, which is @everyone's, stands for none
	League   bool
}

// Channels returns every channel that is known, and every set-up.
func (s *Store) Channels(ctx context.Context) (channels []Channel, setups []Setup, err error) {
	err = s.read(ctx, func(tx *sql.Tx) error {
		err := eachRow(ctx, tx, func(row *sql.Rows) error {
			var c Channel
			err := row.Scan(&c.ID, &c.Server, &c.Type)
			channels = append(channels, c)
			return err
		}, `SELECT id, server, type FROM channels`)
		if err != nil {
			return err
		}
		return eachRow(ctx, tx, func(row *sql.Rows) error {
			var u Setup
			err := row.Scan(&u.Channel, &u.Server, &u.Language, &u.Time, &u.Days, &u.Reveal, &u.Role, &u.League)
			setups = append(setups, u)
			return err
		}, `SELECT channel, server, language, time, days, reveal, role, league FROM setups ORDER BY length(channel), channel`)
	})
	return channels, setups, err
}

// SaveChannels also gives their server to the posts that were made before it was known.
// It changes no row that is already right.
func (s *Store) SaveChannels(ctx context.Context, channels []Channel) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		for _, c := range channels {
			if _, err := tx.ExecContext(ctx, `INSERT INTO channels VALUES (?1, ?2, ?3)
				ON CONFLICT DO UPDATE SET server = ?2, type = ?3 WHERE server != ?2 OR type != ?3;
				UPDATE deliveries SET server = ?2
				WHERE destination = 'channel:' || ?1 AND kind = 'post' AND sent IS NOT NULL AND server = '' AND ?2 != ''`,
				c.ID, c.Server, c.Type); err != nil {
				return err
			}
		}
		return nil
	})
}

// SaveSetup adds or replaces a channel's set-up.
func (s *Store) SaveSetup(ctx context.Context, u Setup) error {
	return s.execute(ctx, `REPLACE INTO setups VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		u.Channel, u.Server, u.Language, u.Time, u.Days, u.Reveal, u.Role, u.League)
}

// DeleteChannel drops a channel and its set-up. The record of its posts stays.
func (s *Store) DeleteChannel(ctx context.Context, id string) error {
	return s.execute(ctx, `DELETE FROM setups WHERE channel = ?1; DELETE FROM channels WHERE id = ?1`, id)
}

func (s *Store) execute(ctx context.Context, statements string, args ...any) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, statements, args...)
		return err
	})
}
