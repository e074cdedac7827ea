package cli

import (
	"cmp"
	"strings"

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

func (c *postCommand) Run(a *App) error {
	date, err := parseDate(cmp.Or(strings.Join(c.Date, " "), "today")) // the shell splits an unquoted "i går"
	switch {
	case err != nil:
		return err
	case c.DryRun:
		return a.daemon.Preview(a, date)
	case date > puzzle.Today():
		return usagef("%s is after today in Norway, and a post would spoil it; add --dry-run to see it here", date)
	}
	return a.daemon.Post(a, date, c.Again)
}
