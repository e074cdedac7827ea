package main

import (
	"context"
	"time"

	"former/fetch"
	"former/internal/calendar"
)

// nrkPatience is how long someone at a terminal is kept waiting for NRK.
const nrkPatience = 5 * time.Second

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
	ctx, cancel := context.WithTimeout(a.ctx, nrkPatience)
	defer cancel()
	seed, err := nrk.TodaySeed(ctx)
	if err != nil {
		a.warn(err.Error())
		return predictedBecause("NRK gave no seed")
	}

	served := fetch.Board(seed)
	title := today.title + ", confirmed by NRK"
	if served != today.board {
		// A seed from the week around today is a cache or a clock that lags.
		for offset := calendar.Date(-7); offset <= 7; offset++ {
			if other, err := predicted(today.date + offset); err == nil && other.board == served {
				return predictedBecause("NRK is serving the board of " + other.title)
			}
		}
		title += ", whose board differs from the formula's"
	}
	return input{board: served, title: title, date: today.date, source: "confirmed"}
}
