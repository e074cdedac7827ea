package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"text/tabwriter"

	"former/internal/league"
	"former/internal/league/scores"
	"former/internal/store"
	"former/puzzle"
)

type leagueCommand struct {
	Server string        `arg:"" optional:"" help:"The id of a Discord server (default: each that has a league)."`
	Period league.Period `enum:"week,month,all" default:"week" help:"This week, this month or all time, in Norway: week, month or all."`
	JSON   bool          `xor:"forget" help:"Print one JSON object for each player."`
	Forget string        `xor:"forget" placeholder:"USER" help:"Instead, delete all that is stored about the user with this id, in every server."`
}

func (*leagueCommand) Help() string {
	return `Prints the tables that /former-league shows, best first. Players go by their ids, since no names are stored.

Examples:

    former league
    former league 123456789012345678 --period all --json`
}

func (c *leagueCommand) Run(a *App) error {
	for _, id := range []string{c.Server, c.Forget} {
		if _, err := strconv.ParseUint(id, 10, 64); id != "" && err != nil {
			return usagef("%q is not a Discord id, which is all digits; turn on Developer Mode in Discord to copy one", id)
		}
	}
	if c.Server != "" && c.Forget != "" {
		return usagef("--forget covers every server, so name none")
	}
	open := a.OpenToLook
	if c.Forget != "" {
		open = a.OpenToWrite
	}
	st, err := open()
	if err != nil {
		return err
	}
	defer st.Close()
	if c.Forget != "" {
		return c.forget(a, st)
	}
	return c.printTables(a, st)
}

func (c *leagueCommand) forget(a *App, st *store.Store) error {
	found, err := scores.New(st, nil).Forget(a.Context, c.Forget)
	switch {
	case err != nil:
		return err
	case !found:
		return fmt.Errorf("nothing about %s is stored in %s", c.Forget, st.Path())
	}
	_, err = fmt.Fprintln(a.Stdout, "Deleted all that was stored about", c.Forget)
	return err
}

func (c *leagueCommand) printTables(a *App, st *store.Store) (err error) {
	leagues, servers := scores.New(st, a.Calendar(st)), []string{c.Server}
	if c.Server == "" {
		if servers, err = leagues.Servers(a.Context); err != nil {
			return err
		}
	}
	write := writeLeagueTable
	if c.JSON {
		write = writeLeagueJSON
	}
	today, printed := puzzle.Today(), false
	for _, server := range servers {
		table, err := leagues.Table(a.Context, server, c.Period, today)
		if err != nil {
			return err
		}
		if len(table.Rows) == 0 {
			continue
		}
		if printed && !c.JSON {
			fmt.Fprintln(a.Stdout)
		}
		if err := write(a.Stdout, server, table); err != nil {
			return err
		}
		printed = true
	}
	if !printed {
		fmt.Fprintf(a.stderr, "No scores for %s are stored in %s.\n", periodName(c.Period, today), st.Path())
	}
	return nil
}

func periodName(period league.Period, today puzzle.Date) string {
	switch period {
	case league.Week:
		year, week := today.Midnight().ISOWeek()
		return fmt.Sprintf("week %d of %d", week, year)
	case league.Month:
		return today.Midnight().Format("January 2006")
	default:
		return "all time"
	}
}

func writeLeagueTable(w io.Writer, server string, t league.Table) error {
	fmt.Fprintf(w, "Server %s, %s\n", server, periodName(t.Period, t.Date))
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "RANK\tUSER\tPOINTS\tPLAYED\tAT PAR\tHELPED\tSTREAK")
	for _, r := range t.Rows {
		fmt.Fprintf(table, "%d\t%s\t%d\t%d\t%d\t%d\t%d\n", r.Rank, r.Player, r.Points, r.Played, r.AtPar, r.Helped, r.Streak)
	}
	return table.Flush()
}

func writeLeagueJSON(w io.Writer, server string, t league.Table) error {
	type line struct {
		Server string `json:"server"`
		User   string `json:"user"`
		Rank   int    `json:"rank"`
		Points int    `json:"points"`
		Played int    `json:"played"`
		AtPar  int    `json:"at_par"`
		Helped int    `json:"helped"`
		Streak int    `json:"streak"`
	}
	for _, r := range t.Rows {
		if err := json.NewEncoder(w).Encode(line{server, r.Player, r.Rank, r.Points, r.Played, r.AtPar, r.Helped, r.Streak}); err != nil {
			return err
		}
	}
	return nil
}
