package scores

import (
	"context"
	"errors"
	"maps"
	"strings"

	"former/internal/league/sheet"
)

// The reasons for which a text names no player.
var (
	ErrNoPlayer       = errors.New("the league has no such player")
	ErrSeveralPlayers = errors.New("more than one player has that name")
)

// Find returns the player of a server that a name, an id or a mention means, among those that among accepts.
func (s *Service) Find(ctx context.Context, server, text string, among func(id string) bool) (Player, error) {
	names, err := s.names(ctx, server)
	if err != nil {
		return Player{}, err
	}
	maps.DeleteFunc(names, func(id, _ string) bool { return !among(id) })
	id, fault := sheet.NewRoster(names).Find(strings.TrimSpace(text))
	if fault == sheet.AmbiguousName {
		return Player{}, ErrSeveralPlayers
	} else if _, isPlayer := names[id]; !isPlayer {
		return Player{}, ErrNoPlayer
	}
	return Player{id, names[id]}, nil
}

// Merge gives all of one player's tries in a server to another user, and removes the first player. On a date that both played, both players' tries are kept.
func (s *Service) Merge(ctx context.Context, server, from, into string) error {
	if from == into {
		return ErrNoPlayer
	}
	s.overrides.note(from)
	found, err := s.store.MergePlayers(ctx, server, from, into)
	if err == nil && !found {
		return ErrNoPlayer
	}
	return notStored(err)
}
