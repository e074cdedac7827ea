package cli

import (
	"context"
	"errors"

	"former/internal/dates"
	"former/puzzle"
)

// confirm compares today's predicted board with the board that NRK serves, and prefers NRK's.
func (r boardReader) confirm(today input) input {
	predictedBecause := func(reason string) input {
		today.source, today.title = "predicted", today.title+", predicted: "+reason
		return today
	}
	if today.source != "" { // the operator's correction overrides NRK's seed
		return today
	}
	nrk := r.NRK()
	if nrk == nil {
		return predictedBecause("offline, so NRK was not asked")
	}
	ctx, cancel := context.WithTimeout(r.Context, dates.NRKPatience)
	defer cancel()
	seed, err := nrk.TodaySeed(ctx)
	if err != nil {
		r.warn(err.Error())
		return predictedBecause("NRK gave no seed")
	}

	served, err := r.reader.Calendar.Served(ctx, today.date, seed)
	if other, ok := errors.AsType[dates.OtherDateError](err); ok {
		return predictedBecause("NRK is serving the board of " + puzzle.Date(other).String())
	}
	today.title += ", confirmed by NRK"
	if served.Board != today.board {
		today.title += ", whose board differs from the formula's"
	}
	today.board, today.source = served.Board, "confirmed"
	return today
}
