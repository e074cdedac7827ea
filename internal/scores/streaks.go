package scores

import (
	"cmp"
	"context"
	"maps"

	"former/internal/league"
	"former/puzzle"
)

// Streak returns a player's current streak.
func (s *Service) Streak(ctx context.Context, server, player string, today puzzle.Date) (int, error) {
	activity, activityErr := s.store.Activity(ctx, server)
	h, err := s.store.PlayerHistory(ctx, server, player)
	return streaksIn(h, activity, today)[player], cmp.Or(activityErr, err)
}

// Streaks returns the current streak of each of a server's players.
func (s *Service) Streaks(ctx context.Context, server string, today puzzle.Date) (map[string]int, error) {
	activity, activityErr := s.store.Activity(ctx, server)
	recent, err := s.store.RecentHistory(ctx, server, today)
	if err := cmp.Or(activityErr, err); err != nil {
		return nil, err
	}
	streaks := streaksIn(recent, activity, today)
	var unbroken []string // the players whose streak may have begun before their recent scores
	for player, streak := range streaks {
		if streak >= league.HandicapScores {
			unbroken = append(unbroken, player)
		}
	}
	whole, err := s.store.PlayerHistory(ctx, server, unbroken...)
	maps.Copy(streaks, streaksIn(whole, activity, today))
	return streaks, err
}

// streaksIn counts every try of a date that has no par, so that no receipt waits for the solver.
func streaksIn(h league.History, activity league.Activity, today puzzle.Date) map[string]int {
	for _, date := range h.Unsolved() {
		h.Pars[date] = league.Par{}
	}
	return h.Streaks(activity, today)
}
