package main

import (
	"errors"
	"strings"

	"former/fetch"
	"former/notify"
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
	cycle, _, err := a.cycle()
	if err != nil {
		return err
	}
	defer cycle.Store.Close()
	if c.DryRun {
		cycle.Store.Freeze()
	}
	post, err := cycle.Prepare(a.ctx, date)
	switch {
	case errors.Is(err, fetch.ErrTooEarly):
		return usageError{err}
	case err != nil:
		return err
	case c.DryRun:
		_, err := notify.Console(a.config, a.stdout).Send(a.ctx, post, "")
		return err
	}
	return cycle.Post(a.ctx, post, c.Again)
}
