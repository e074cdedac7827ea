package scores

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"former/internal/dates"
	"former/internal/league"
	"former/internal/league/sheet"
	"former/puzzle"
)

const (
	// importBatch is how many tries one transaction adds. A post or a score waits for one batch at most.
	importBatch = 2000
	// importPause is the time between two batches. Another process that waits for the
	// store's file tries again this often at first, and so gets its turn.
	importPause = 25 * time.Millisecond
)

// A Progress is told how much of a step is done.
type Progress func(done, of int)

// An Import is what a file or a channel would add to a server's league.
type Import struct {
	Tries    []league.Try // by date, and at most one for each player and date
	Better   int          // how many of Tries beat a stored score
	Known    int          // how many scores are left out, since the league has them or has better
	Problems []sheet.Problem

	server string
	names  map[string]string
}

// Players counts the players who would get a score.
func (i Import) Players() int {
	players := map[string]bool{}
	for _, try := range i.Tries {
		players[try.Player] = true
	}
	return len(players)
}

// PlanFile works out what a file would add. It changes no score, but solves and keeps the pars
// that the file needs, and tells solving of each. If the file has a problem, the plan has no tries.
func (s *Service) PlanFile(ctx context.Context, server string, file []byte, today puzzle.Date, solving Progress) (Import, error) {
	players, err := s.store.Players(ctx, server)
	if err != nil {
		return Import{}, err
	}
	names := map[string]string{}
	for _, p := range players {
		names[p.ID] = p.Name
	}
	plan, err := s.plan(ctx, server, sheet.Read(file, names), today, true, solving)
	if len(plan.Problems) > 0 {
		return Import{Problems: plan.Problems}, err
	}
	return plan, err
}

// plan leaves out the rows that have a problem. A row for a date on which the player
// has a score is taken only if it is better, and mayImprove is true.
func (s *Service) plan(ctx context.Context, server string, read sheet.Sheet, today puzzle.Date, mayImprove bool, solving Progress) (Import, error) {
	plan := Import{server: server, names: read.Names, Problems: read.Problems}
	if len(read.Rows) == 0 {
		return plan, nil
	}
	h, err := s.store.HistoryWithLeavers(ctx, server)
	if err == nil {
		err = s.addParsOf(ctx, server, h, read.Rows, today, solving)
	}
	if err != nil {
		return Import{}, err
	}
	tries := plan.possible(read.Rows, h.Pars, today)

	type key struct {
		player string
		date   puzzle.Date
	}
	stored := map[key]league.Try{}
	for score := range h.AllScores() {
		stored[key{score.Player, score.Date}] = score.Try
	}
	plan.Tries = slices.DeleteFunc(bestOfEachDay(tries), func(try league.Try) bool {
		switch score, played := stored[key{try.Player, try.Date}]; {
		case !played:
		case mayImprove && try.Moves != score.Moves && h.Rules.Compare(try, score) < 0:
			plan.Better++
		default:
			plan.Known++
			return true
		}
		return false
	})
	return plan, nil
}

// possible returns the tries that the league allows, and adds the others to the problems. A try below
// a predicted board's par is not kept aside, since NRK never confirms the board of a past date.
func (i *Import) possible(rows []sheet.Row, pars map[puzzle.Date]league.Par, today puzzle.Date) []league.Try {
	tries := make([]league.Try, 0, len(rows))
	for _, row := range rows {
		problem := sheet.Problem{Line: row.Line, Date: row.Date}
		switch par, hasBoard := pars[row.Date]; {
		case row.Date > today:
			problem.Fault = sheet.FutureDate
		case !hasBoard:
			problem.Fault = sheet.EarlyDate
		case !par.Allows(row.Moves):
			problem.Fault, problem.Cell, problem.Moves, problem.Least = sheet.BelowPar, row.Written, row.Moves, par.LowerBound
		default:
			tries = append(tries, row.Try)
			continue
		}
		i.Problems = append(i.Problems, problem)
	}
	slices.SortStableFunc(i.Problems, func(a, b sheet.Problem) int { return cmp.Compare(a.Line, b.Line) })
	i.Problems = slices.Compact(i.Problems) // a line's date is named once, however many scores the line has
	return tries
}

// bestOfEachDay sorts tries, and keeps each player's best of each date. Of two equal games, the game without help is the better.
func bestOfEachDay(tries []league.Try) []league.Try {
	cost := func(try league.Try) int {
		if try.Helped {
			return 2*try.Moves + 1
		}
		return 2 * try.Moves
	}
	slices.SortFunc(tries, func(a, b league.Try) int { return cmp.Or(compareTries(a, b), cmp.Compare(cost(a), cost(b))) })
	return slices.CompactFunc(tries, func(a, b league.Try) bool { return compareTries(a, b) == 0 })
}

// addParsOf gives h the par of each date that the rows have, up to today, if the date has a board. It asks
// the coach as a user of its own, so that no post waits for it, and no table waits at s.solving.
func (s *Service) addParsOf(ctx context.Context, server string, h league.History, rows []sheet.Row, today puzzle.Date, solving Progress) error {
	needed := map[puzzle.Date]bool{}
	for _, row := range rows {
		if _, solved := h.Pars[row.Date]; !solved && row.Date <= today {
			needed[row.Date] = true
		}
	}
	maps.DeleteFunc(needed, func(date puzzle.Date, _ bool) bool { return !dates.HasBoard(date) })
	for done, date := range slices.Sorted(maps.Keys(needed)) {
		solving(done, len(needed))
		p, err := s.calendar.Solved(ctx, s.calendar.Coach.Discord("import "+server), date)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		h.Pars[date] = league.ParOf(p)
	}
	return nil
}

// Import adds a plan's tries, a batch at a time, and tells saving of each batch. After a
// failure the earlier batches stay, and a new plan of the same file holds the rest.
func (s *Service) Import(ctx context.Context, plan Import, saving Progress) error {
	return notStored(s.store.Safely(func() error {
		done := 0
		for batch := range slices.Chunk(plan.Tries, importBatch) {
			if done > 0 {
				time.Sleep(importPause)
			}
			saving(done, len(plan.Tries))
			if err := s.store.ImportTries(ctx, plan.server, batch, plan.names); err != nil {
				return cmp.Or(ctx.Err(), err)
			}
			done += len(batch)
		}
		return nil
	}))
}
