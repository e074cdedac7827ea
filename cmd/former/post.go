package main

import (
	"strings"

	"former/internal/destination"
	"former/internal/puzzles"
	"former/internal/store"
	"former/puzzle"
)

type postCommand struct {
	Date   []string `arg:"" optional:"" help:"The puzzle's date (default: today)."`
	Again  bool     `help:"Post even where this date has been posted."`
	DryRun bool     `help:"Show the post on the console, and send and record nothing."`
}

func (*postCommand) Help() string {
	return `Posts to each destination that has not had the date's post. It is safe beside a
running daemon. A date after today needs --dry-run.

Examples:

    former post
    former post yesterday --again
    former post tomorrow --dry-run`
}

func (c *postCommand) Run(a *app) error {
	today := puzzle.Today()
	date := today
	if len(c.Date) > 0 {
		text := strings.Join(c.Date, " ") // i går, unquoted
		var err error
		if date, err = puzzle.ParseDate(text, today); err != nil {
			return usagef("%q: %w", text, err)
		}
	}
	if date > today && !c.DryRun {
		return usagef("%s is after today in Norway, and a post would spoil it; add --dry-run to see it here", date)
	}
	if _, err := puzzles.Predicted(date); err != nil {
		return usageError{err}
	}
	if c.DryRun {
		return preview(a, date)
	}
	p, err := a.join()
	if err != nil {
		return err
	}
	defer p.store.Close()
	if err := p.directory.Sync(a.ctx); err != nil {
		a.log.Warn("channels set up with /former-setup are left out", "error", err)
	}
	p.directory.LookUp(a.ctx)
	p.configureCycle(a.config)
	return p.cycle.Post(a.ctx, date, c.Again)
}

func preview(a *app, date puzzle.Date) error {
	p, err := a.join(store.ReadOnly)
	if err != nil {
		return err
	}
	defer p.store.Close()
	p.configureCycle(a.config)
	return p.cycle.Preview(a.ctx, date, forCycle(destination.Console(a.config, a.stdout)))
}
