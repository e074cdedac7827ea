package scores

import (
	"context"
	"maps"

	"former/internal/league"
	"former/puzzle"
)

// Streak returns a player's current streak.
func (s *Service) Streak(ctx context.Context, server, player string, today puzzle.Date) (int, error) {
	h, err := s.store.PlayerHistory(ctx, server, player)
	return streaksIn(h, today)[player], err
}

// Streaks returns the current streak of each of a server's players.
func (s *Service) Streaks(ctx context.Context, server string, today puzzle.Date) (map[string]int, error) {
	recent, err := s.store.HistorySince(ctx, server, today)
	if err != nil {
		return nil, err
	}
	streaks := streaksIn(recent, today)
	var unbroken []string // the players whose streak may have begun before their recent scores
	for player, streak := range streaks {
		if streak >= league.HandicapScores {
			unbroken = append(unbroken, player)
		}
	}
	whole, err := s.store.PlayerHistory(ctx, server, unbroken...)
	maps.Copy(streaks, streaksIn(whole, today))
	return streaks, err
}

// groupStreak counts the dates in a row, before today, on which somebody in a server played.
func (s *Service) groupStreak(ctx context.Context, server string, today puzzle.Date) (int, error) {
	h, err := s.store.GroupHistory(ctx, server, today)
	return streaksIn(h, today)[""], err
}

// streaksIn counts every try of a date that has no par, so that no receipt and no post waits for the solver.
func streaksIn(h league.History, today puzzle.Date) map[string]int {
	for _, date := range h.Unsolved() {
		h.Pars[date] = league.Par{}
	}
	return h.Streaks(today)
}
