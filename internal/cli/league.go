package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"

	"former/internal/league"
	"former/internal/scores"
	"former/internal/store"
	"former/puzzle"
)

type leagueCommand struct {
	Server string        `arg:"" optional:"" help:"The id of a Discord server (default: each that has a league)."`
	Period league.Period `enum:"week,month,year,all" default:"week" help:"The period of the table: week, month, year or all."`
	Date   string        `xor:"date-forget,date-export,date-import,date-merge" placeholder:"DATE" help:"Show the period that holds this date (default: today)."`
	JSON   bool          `xor:"action" help:"Print one JSON object for each player."`
	Export string        `xor:"action,date-export" placeholder:"FILE" help:"Instead, write all the server's scores: as a workbook if FILE ends in .xlsx, or else as CSV, to standard output for -."`
	Import string        `xor:"action,date-import" placeholder:"FILE" help:"Instead, add the scores in a workbook or CSV file, or in standard input for -."`
	Guests bool          `help:"With --import, take each name that the league does not know as a guest."`
	Merge  string        `xor:"action,date-merge" and:"merge" placeholder:"FROM" help:"Instead, give the scores of the guest with this name, or of the user with this id, to the user --into."`
	Into   string        `and:"merge" placeholder:"USER" help:"The id of the user who gets the scores of --merge."`
	Forget string        `xor:"action,date-forget" placeholder:"USER" help:"Instead, delete all that is stored about the user with this id, in every server."`
}

func (*leagueCommand) Help() string {
	return `Prints the tables that /former-league shows, best first, or exports or imports a server's scores.

Examples:

    former league
    former league 123456789012345678 --period all --json
    former league --period month --date 2025-03-01
    former league 123456789012345678 --import office.xlsx --guests
    former league 123456789012345678 --merge Kari --into 234567890123456789`
}

func (c *leagueCommand) Run(a *App) error {
	for _, id := range []string{c.Server, c.Forget, c.Into} {
		if _, err := strconv.ParseUint(id, 10, 64); id != "" && err != nil {
			return usagef("%q is not a Discord id, which is all digits; turn on Developer Mode in Discord to copy one", id)
		}
	}
	if c.Server != "" && c.Forget != "" {
		return usagef("--forget covers every server, so name none")
	}
	if c.Guests && c.Import == "" {
		return usagef("--guests goes with --import")
	}
	open := a.openToList
	if c.Forget != "" || c.Import != "" || c.Merge != "" {
		open = a.OpenToWrite
	}
	st, err := open()
	if err != nil {
		return err
	}
	defer st.Close()
	switch {
	case c.Forget != "":
		return c.forget(a, st)
	case c.Export != "":
		return c.exportScores(a, st)
	case c.Import != "":
		return c.importScores(a, st)
	case c.Merge != "":
		return c.merge(a, st)
	}
	return c.printTables(a, st)
}

func (c *leagueCommand) forget(a *App, st *store.Store) error {
	found, err := scores.New(st, nil).Forget(a.Context, c.Forget, time.Now())
	switch {
	case errors.Is(err, store.ErrInCopies):
		fmt.Fprintln(a.Stdout, "Deleted all that the store had about", c.Forget)
		return fmt.Errorf("%w\nMend that and run this command again, or delete those files", err)
	case err != nil:
		return err
	case !found:
		return fmt.Errorf("nothing about %s is stored in %s", c.Forget, st.Path())
	}
	_, err = fmt.Fprintln(a.Stdout, "Deleted all that was stored about", c.Forget)
	return err
}

func (c *leagueCommand) merge(a *App, st *store.Store) error {
	leagues := scores.New(st, nil)
	server, err := c.oneServer(a, leagues)
	if err != nil {
		return err
	}
	from, err := leagues.Find(a.Context, server, c.Merge, func(id string) bool { return id != c.Into && (league.IsGuest(id) || id == c.Merge) })
	if errors.Is(err, scores.ErrNoPlayer) {
		return usagef("server %s has no guest called %q, and no other player with that id", server, c.Merge)
	} else if err == nil {
		err = leagues.Merge(a.Context, server, from.ID, c.Into)
	}
	if err == nil {
		_, err = fmt.Fprintf(a.Stdout, "Gave the scores of %s to %s in server %s\n", printable(c.Merge), c.Into, server)
	}
	return err
}

// userOf returns a row's Discord id, or "" for a guest.
func userOf(row league.Row) string {
	if league.IsGuest(row.Player) {
		return ""
	}
	return row.Player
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
	date := today
	if c.Date != "" {
		if date, err = parseDate(c.Date); err != nil {
			return err
		}
	}
	for _, server := range servers {
		table, err := leagues.Table(a.Context, server, c.Period, date)
		if err != nil {
			return err
		}
		if len(table.Rows) == 0 {
			continue
		}
		streaks, err := leagues.Streaks(a.Context, server, today)
		if err != nil {
			return err
		}
		if printed && !c.JSON {
			fmt.Fprintln(a.Stdout)
		}
		if err := write(a.Stdout, server, table, streaks); err != nil {
			return err
		}
		printed = true
	}
	if !printed {
		fmt.Fprintf(a.stderr, "No scores for %s are stored in %s.\n", periodName(c.Period, date), st.Path())
	}
	return nil
}

func periodName(period league.Period, date puzzle.Date) string {
	switch period {
	case league.Week:
		year, week := date.Midnight().ISOWeek()
		return fmt.Sprintf("week %d of %d", week, year)
	case league.Month:
		return date.Midnight().Format("January 2006")
	case league.Year:
		return date.Midnight().Format("2006")
	default:
		return "all time"
	}
}

func writeLeagueTable(w io.Writer, server string, t league.Table, streaks map[string]int) error {
	fmt.Fprintf(w, "Server %s, %s\n", server, periodName(t.Period, t.Date))
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	named := slices.ContainsFunc(t.Rows, func(r league.Row) bool { return r.Name != "" })
	heading := "RANK\tUSER\tPOINTS\tPLAYED\tAT PAR\tHELPED\tSTREAK\tNET"
	if named {
		heading += "\tNAME" // last, since a name may hold spaces, and letters of any width
	}
	fmt.Fprintln(table, heading)
	for _, r := range t.Rows {
		fmt.Fprintf(table, "%d\t%s\t%d\t%d\t%d\t%d\t%d\t%d", r.Rank, cmp.Or(userOf(r), "guest"), r.Points, r.Played, r.AtPar, r.Helped, streaks[r.Player], r.Net)
		if named {
			fmt.Fprint(table, "\t", cmp.Or(printable(r.Name), "-"))
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}

// printable drops the characters with which a name could steer a terminal.
func printable(name string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, name)
}

func writeLeagueJSON(w io.Writer, server string, t league.Table, streaks map[string]int) error {
	type line struct {
		Server string `json:"server"`
		User   string `json:"user,omitempty"`
		Rank   int    `json:"rank"`
		Points int    `json:"points"`
		Played int    `json:"played"`
		AtPar  int    `json:"at_par"`
		Helped int    `json:"helped"`
		Streak int    `json:"streak"`
		Net    int    `json:"net"`

		Name     string   `json:"name,omitempty"`
		Handicap *float64 `json:"handicap,omitempty"`
	}
	for _, r := range t.Rows {
		l := line{server, userOf(r), r.Rank, r.Points, r.Played, r.AtPar, r.Helped, streaks[r.Player], r.Net, r.Name, nil}
		if r.Handicap.Known {
			l.Handicap = new(r.Handicap.Moves())
		}
		if err := json.NewEncoder(w).Encode(l); err != nil {
			return err
		}
	}
	return nil
}
