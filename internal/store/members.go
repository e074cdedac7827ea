package store

import "context"

// A Player is a member of a server's league, now or earlier.
type Player struct {
	ID, Name string // Name is "" until it is known
	HasLeft  bool
}

// Players returns a server's players, leavers included.
func (s *Store) Players(ctx context.Context, server string) ([]Player, error) {
	return selectAll[Player](ctx, s, `SELECT player AS id, name, has_left AS hasleft FROM players WHERE server = ?`, server)
}

// Player returns one of a server's players, or the zero Player for anyone else.
func (s *Store) Player(ctx context.Context, server, id string) (Player, error) {
	players, err := selectAll[Player](ctx, s, `SELECT player AS id, name, has_left AS hasleft FROM players WHERE server = ? AND player = ?`, server, id)
	if len(players) == 0 {
		return Player{}, err
	}
	return players[0], nil
}

// PlayerSeen records that a player is in a server, under a name unless that is "".
// Nothing is stored about someone who is not a player there.
func PlayerSeen(server, player, name string) Change {
	return statement(server, `UPDATE players SET name = iif(?3 = '', name, ?3), has_left = FALSE
		WHERE server = ?1 AND player = ?2 AND (has_left OR ?3 NOT IN ('', name))`, server, player, name)
}

// PlayerLeft takes a player out of a server's tables until [PlayerSeen].
func PlayerLeft(server, player string) Change {
	return statement(server, `UPDATE players SET has_left = TRUE WHERE server = ? AND player = ? AND NOT has_left`, server, player)
}
