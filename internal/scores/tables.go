package scores

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"former/internal/league"
	"former/puzzle"
)

// Table returns a server's standings in the period that holds date.
func (s *Service) Table(ctx context.Context, server string, period league.Period, date puzzle.Date) (table league.Table, err error) {
	err = s.withHistory(ctx, server, period, date, func(h league.History) { table = h.Table(period, date) })
	return table, err
}

// View returns a player's page as an asker sees it.
func (s *Service) View(ctx context.Context, server, player, asker string, today puzzle.Date) (view league.View, err error) {
	activity, activityErr := s.store.Activity(ctx, server)
	set, err := s.store.TriesByManager(ctx, server, player)
	if err := cmp.Or(activityErr, err); err != nil {
		return view, err
	}
	err = s.withHistory(ctx, server, league.AllTime, today, func(h league.History) { view = h.View(player, asker, activity, today) })
	for _, score := range view.Scores {
		if slices.Contains(set, score.Try) {
			view.ByManager = append(view.ByManager, score)
		}
	}
	return view, err
}

// withHistory calls use with a server's league in the period that holds date, and with a par for each date that has tries. Only
// one such history is held at a time, which bounds the memory and leaves a core to scores and posts.
func (s *Service) withHistory(ctx context.Context, server string, period league.Period, date puzzle.Date, use func(league.History)) error {
	try := func(solved map[puzzle.Date]league.Par) (unsolved []puzzle.Date, err error) {
		if err := s.ranking.Acquire(ctx, 1); err != nil {
			return nil, err
		}
		defer s.ranking.Release(1)
		h, err := s.store.PeriodHistory(ctx, server, period, date)
		if err != nil {
			return nil, err
		}
		maps.Copy(h.Pars, solved)
		use(h)
		return h.Unsolved(), nil
	}
	unsolved, err := try(nil)
	if len(unsolved) == 0 {
		return err
	}
	solved, err := s.solve(ctx, unsolved) // outside s.ranking, so that no other table waits for the solver
	if err == nil {
		_, err = try(solved)
	}
	return err
}

func (s *Service) Standing(ctx context.Context, server, player string, date puzzle.Date) (league.Standing, error) {
	h, err := s.week(ctx, server, date)
	return h.Standing(player, date), err
}

// A Receipt is where a try leaves its player.
type Receipt struct {
	league.Standing
	Climb  league.Climb
	Streak int
}

// Receipt returns where a stored try leaves its player: on the try's date, in that week, and in the player's streak.
func (s *Service) Receipt(ctx context.Context, server, player string, try Report, today puzzle.Date) (Receipt, error) {
	h, err := s.week(ctx, server, try.Date)
	if err != nil {
		return Receipt{}, err
	}
	streak, err := s.Streak(ctx, server, player, today)
	return Receipt{Standing: h.Standing(player, try.Date), Climb: h.Climb(player, try.Date, try.Moves), Streak: streak}, err
}

// week returns a server's league in the week that holds date, with a par for each date that has tries.
func (s *Service) week(ctx context.Context, server string, date puzzle.Date) (league.History, error) {
	h, err := s.store.ServerHistory(ctx, server, league.Week.Start(date), league.Week.End(date))
	if err != nil {
		return league.History{}, err
	}
	return h, s.addPars(ctx, h)
}
