package scores

import (
	"context"
	"errors"
	"slices"
	"time"

	"former/internal/league"
	"former/puzzle"
)

const (
	// mostResults is how many dates back a post looks. More would never fit.
	mostResults = 31
	// resultsPatience is how long a post waits for the pars that the store lacks.
	resultsPatience = 5 * time.Second
	// keptAfterRemoval gives a server time to invite the bot back.
	keptAfterRemoval = 30 * 24 * time.Hour
)

// Results returns the results that a server's post for a date gives. They run from the
// date of the last post through date, or from the day before date if lastPost is zero.
func (s *Service) Results(ctx context.Context, server string, lastPost, date puzzle.Date) (league.Results, error) {
	from := max(lastPost, date-mostResults)
	if lastPost == 0 {
		from = date - 1
	}
	h, err := s.store.ServerHistory(ctx, server, from, date)
	if err != nil {
		return league.Results{}, err
	}
	solving, cancel := context.WithTimeout(ctx, resultsPatience)
	defer cancel()
	_ = s.addPars(solving, h) // the post goes out with the dates that have a par by then
	results := league.Results{Today: h.Day(date)}
	for d := from; d < date; d++ {
		if day := h.Day(d); len(day.Scores) > 0 {
			results.Days = append(results.Days, day)
		}
	}
	for _, period := range []league.Period{league.Year, league.Month} {
		if start := period.Start(date); lastPost < start {
			// The post does not wait for s.ranking, behind the tables that players have asked for.
			h, err := s.store.PeriodHistory(ctx, server, period, start-1)
			if err != nil {
				return results, err
			}
			if s.addPars(solving, h) == nil { // without every par, the wrong player could be named
				results.Winners = append(results.Winners, h.Table(period, start-1).Winners())
			}
		}
	}
	if len(results.Days) == 0 {
		return results, nil
	}
	activity, err := s.store.Activity(ctx, server)
	results.Streak = activity.GroupStreak(date)
	return results, err
}

// LastWeek returns the table of the week before date's. The table has no rows if nobody played.
func (s *Service) LastWeek(ctx context.Context, server string, date puzzle.Date) (league.Table, error) {
	return s.Table(ctx, server, league.Week, league.Week.Start(date)-1)
}

// ToRemind returns the players that a channel must remind of a date. channels are all the server's channels
// that send reminders. A player is reminded in the channel where they asked, or else in the first of channels.
func (s *Service) ToRemind(ctx context.Context, server, channel string, channels []string, date puzzle.Date) ([]string, error) {
	reminders, err := s.store.Reminders(ctx, server, date)
	var players []string
	for _, r := range reminders {
		if r.Channel == channel || !slices.Contains(channels, r.Channel) && slices.Index(channels, channel) == 0 {
			players = append(players, r.Player)
		}
	}
	return players, err
}

// Expire deletes the records of shown moves and handled requests for closed dates, all data of the
// servers that removed the bot more than 30 days ago, and the stores that were set aside long ago.
func (s *Service) Expire(ctx context.Context, now time.Time) error {
	return errors.Join(
		s.store.ForgetRequests(ctx, league.FirstOpen(puzzle.DateAt(now.Add(-longestDelay)))),
		s.store.ForgetServers(ctx, now.Add(-keptAfterRemoval)),
		s.store.ExpireSetAside(now),
	)
}
