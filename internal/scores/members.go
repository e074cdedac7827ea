package scores

import (
	"context"

	"former/internal/store"
)

// Seen records that someone is in a server, under a name unless that is "". It
// writes only if they are a player there, and have returned or have a new name.
func (s *Service) Seen(ctx context.Context, server, user, name string) error {
	p, err := s.store.Player(ctx, server, user)
	if changed := p.HasLeft || name != "" && name != p.Name; p.ID == "" || !changed {
		return err
	}
	return s.store.Apply(ctx, store.PlayerSeen(server, user, name))
}

// Left takes a player out of a server's tables until [Service.Seen].
func (s *Service) Left(ctx context.Context, server, player string) error {
	return s.store.Apply(ctx, store.PlayerLeft(server, player))
}

// Members returns a server's players, leavers included.
func (s *Service) Members(ctx context.Context, server string) ([]store.Player, error) {
	return s.store.Players(ctx, server)
}

// NameOf returns a player's name in a server, or "" if none is known.
func (s *Service) NameOf(ctx context.Context, server, player string) string {
	p, _ := s.store.Player(ctx, server, player) // a mention will do instead
	return p.Name
}
