package main

import (
	"context"

	"former/fetch"
	"former/internal/daily"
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
	ctx, cancel := context.WithTimeout(a.ctx, daily.NRKPatience)
	defer cancel()
	seed, err := nrk.TodaySeed(ctx)
	if err != nil {
		a.warn(err.Error())
		return predictedBecause("NRK gave no seed")
	}

	if other := daily.Lagging(ctx, nil, today.date, seed); other != 0 {
		return predictedBecause("NRK is serving the board of " + other.String())
	}
	served := fetch.Board(seed)
	title := today.title + ", confirmed by NRK"
	if served != today.board {
		title += ", whose board differs from the formula's"
	}
	return input{board: served, title: title, date: today.date, source: "confirmed"}
}
