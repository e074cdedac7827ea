package main

import (
	"context"
	"errors"

	"former/internal/puzzles"
	"former/puzzle"
)

// confirm checks today's predicted board with NRK, whose own board wins.
func (a *app) confirm(today input) input {
	predictedBecause := func(reason string) input {
		today.source, today.title = "predicted", today.title+", predicted: "+reason
		return today
	}
	nrk := a.nrk()
	if nrk == nil {
		return predictedBecause("offline, so NRK was not asked")
	}
	ctx, cancel := context.WithTimeout(a.ctx, puzzles.NRKPatience)
	defer cancel()
	seed, err := nrk.TodaySeed(ctx)
	if err != nil {
		a.warn(err.Error())
		return predictedBecause("NRK gave no seed")
	}

	asker := puzzles.CommandLine(a.config.Solver.Options(), a.config.Solver.Timeout, a.log)
	served, err := asker.Served(ctx, today.date, seed)
	if other, ok := errors.AsType[puzzles.OtherDateError](err); ok {
		return predictedBecause("NRK is serving the board of " + puzzle.Date(other).String())
	}
	title := today.title + ", confirmed by NRK"
	if served.Board != today.board {
		title += ", whose board differs from the formula's"
	}
	return input{board: served.Board, title: title, date: today.date, source: "confirmed"}
}
