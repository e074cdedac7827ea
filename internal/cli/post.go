package main

import (
	"cmp"
	"strings"

	"former/internal/discord/channels"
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
	date, err := parseDate(cmp.Or(strings.Join(c.Date, " "), "today")) // i går may come unquoted
	switch {
	case err != nil:
		return err
	case c.DryRun:
		return preview(a, date)
	case date > puzzle.Today():
		return usagef("%s is after today in Norway, and a post would spoil it; add --dry-run to see it here", date)
	}
	st, err := a.openToWrite()
	if err != nil {
		return err
	}
	defer st.Close()
	p := a.join(st)
	if err := p.directory.Sync(a.ctx); err != nil {
		a.log.Warn("channels set up with /former-setup are left out", "error", err)
	}
	p.directory.LookUp(a.ctx)
	p.configureCycle(a.config)
	return p.cycle.Post(a.ctx, date, c.Again)
}

func preview(a *app, date puzzle.Date) error {
	st, err := a.openToLook()
	if err != nil {
		return err
	}
	defer st.Close()
	p := a.join(st)
	p.configureCycle(a.config)
	return p.cycle.Preview(a.ctx, date, forCycle(channels.Console(a.config, a.stdout)))
}
