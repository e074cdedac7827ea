package scores

import (
	"cmp"
	"context"
	"crypto/rand"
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
	ID       string       // marks the added tries, for [Service.UndoImport]
	Tries    []league.Try // by player and then by date, with at most one for each player and date
	Better   int          // how many of Tries beat a stored score
	Known    int          // how many scores are left out, since the league has them or has better
	Repeated int          // how many scores are left out, since the source has as good a score of the same player and date
	Problems []sheet.Problem

	Recipients []Recipient // of a file's names, in the order of the file
	LeftOut    sheet.LeftOut

	server string
	names  map[string]string // by player
}

// Span returns how many players would get a score, and the first and last dates. The import must have a try.
func (i Import) Span() (players int, first, last puzzle.Date) {
	first, last = i.Tries[0].Date, i.Tries[0].Date
	for n, try := range i.Tries {
		if first, last = min(first, try.Date), max(last, try.Date); n == 0 || try.Player != i.Tries[n-1].Player {
			players++
		}
	}
	return players, first, last
}

// PlanFile works out what a file would add. It changes no score, but solves and keeps the pars
// that the file needs, and tells solving of each. If the file has a problem, the plan has no tries.
func (s *Service) PlanFile(ctx context.Context, server string, file []byte, choices Choices, today puzzle.Date, solving Progress) (Import, error) {
	names, err := s.names(ctx, server)
	if err != nil {
		return Import{}, err
	}
	roster := sheet.NewRoster(names)
	read, err := sheet.Read(ctx, file, roster)
	if err != nil {
		return Import{}, err
	}
	recipients := choices.assign(&read, roster, names)
	plan, err := s.plan(ctx, server, read, today, true, solving)
	if len(plan.Problems) > 0 {
		return Import{Problems: plan.Problems}, err
	}
	plan.Recipients, plan.LeftOut = recipients, read.LeftOut
	return plan, err
}

// plan leaves out the rows that have a problem. A row for a date on which the player
// has a score is taken only if it is better, and mayImprove is true.
func (s *Service) plan(ctx context.Context, server string, read sheet.Sheet, today puzzle.Date, mayImprove bool, solving Progress) (Import, error) {
	plan := Import{ID: rand.Text(), server: server, names: map[string]string{}, Problems: read.Problems}
	for _, name := range read.Names {
		plan.names[name.Player] = cmp.Or(plan.names[name.Player], name.Label)
	}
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
	possible := plan.possible(read.Rows, h.Pars, today)
	tries := bestOfEachDay(possible, h.Rules)
	plan.Repeated = len(possible) - len(tries)
	for stored := range h.AllScores() {
		switch i, found := slices.BinarySearchFunc(tries, stored.Try, byPlayerAndDate); {
		case !found:
		case mayImprove && tries[i].Moves != stored.Moves && h.Rules.Compare(tries[i], stored.Try) < 0:
			plan.Better++
		default:
			plan.Known, tries[i].Moves = plan.Known+1, 0
		}
	}
	plan.Tries = slices.DeleteFunc(tries, func(try league.Try) bool { return try.Moves == 0 })
	return plan, nil
}

// possible returns the tries that the league allows, and adds the others to the problems. A try below
// a predicted board's par is not kept aside, since NRK never confirms the board of a past date.
func (i *Import) possible(rows []sheet.Row, pars map[puzzle.Date]league.Par, today puzzle.Date) []league.Try {
	tries := make([]league.Try, 0, len(rows))
	for _, row := range rows {
		problem := sheet.Problem{Place: row.Place, Date: row.Date}
		switch par, hasBoard := pars[row.Date]; {
		case row.Date > today:
			problem.Fault = sheet.FutureDate
		case !hasBoard:
			problem.Fault = sheet.EarlyDate
		case !par.Allows(row.Moves):
			problem.Fault, problem.Cell, problem.Moves, problem.Least = sheet.BelowPar, row.Name.Written, row.Moves, par.LowerBound
		default:
			tries = append(tries, league.Try{Player: row.Name.Player, Date: row.Date, Moves: row.Moves, Helped: row.Helped})
			continue
		}
		if len(i.Problems) < sheet.MaxProblems {
			i.Problems = append(i.Problems, problem)
		}
	}
	slices.SortStableFunc(i.Problems, func(a, b sheet.Problem) int { return cmp.Or(cmp.Compare(a.Tab, b.Tab), cmp.Compare(a.Line, b.Line)) })
	i.Problems = slices.Compact(i.Problems) // a line's date is named once, however many scores the line has
	return tries
}

// byPlayerAndDate is the order of the store's key, so that a batch of tries changes few of the store's pages.
func byPlayerAndDate(a, b league.Try) int {
	return cmp.Or(cmp.Compare(a.Player, b.Player), cmp.Compare(a.Date, b.Date))
}

// bestOfEachDay sorts tries, and keeps each player's best of each date. Of two equal games, the game without help is the better.
func bestOfEachDay(tries []league.Try, rules league.Rules) []league.Try {
	slices.SortFunc(tries, func(a, b league.Try) int {
		if order := byPlayerAndDate(a, b); order != 0 {
			return order
		} else if order := rules.Compare(a, b); order != 0 || a.Helped == b.Helped {
			return order
		} else if a.Helped {
			return 1
		}
		return -1
	})
	return slices.CompactFunc(tries, func(a, b league.Try) bool { return byPlayerAndDate(a, b) == 0 })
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
			if err := s.store.ImportTries(ctx, plan.server, plan.ID, batch, plan.names); err != nil {
				return cmp.Or(ctx.Err(), err)
			}
			done += len(batch)
		}
		return nil
	}))
}

// UndoImport deletes the tries that an import added and that are still there, and returns their number.
func (s *Service) UndoImport(ctx context.Context, server, id string) (deleted int, err error) {
	deleted, err = s.store.UndoImport(ctx, server, id)
	return deleted, notStored(err)
}
