package cli

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"former/internal/cli/terminal"
	"former/internal/league/sheet"
	"former/internal/scores"
	"former/internal/store"
	"former/internal/wording"
	"former/puzzle"
)

// oneServer returns the server that was named, or else the only server that has a league.
func (c *leagueCommand) oneServer(a *App, leagues *scores.Service) (string, error) {
	if c.Server != "" {
		return c.Server, nil
	}
	switch servers, err := leagues.Servers(a.Context); {
	case err != nil:
		return "", err
	case len(servers) == 0:
		return "", usagef("no server has a league yet, so name one by its id")
	case len(servers) > 1:
		return "", usagef("name a server: %s", strings.Join(servers, ", "))
	default:
		return servers[0], nil
	}
}

func (c *leagueCommand) exportScores(a *App, st *store.Store) error {
	leagues := scores.New(st, a.Calendar(st))
	server, err := c.oneServer(a, leagues)
	if err != nil {
		return err
	}
	lines, err := leagues.Export(a.Context, server)
	if err != nil {
		return err
	}
	if len(lines) == 0 {
		fmt.Fprintf(a.stderr, "No scores for server %s are stored in %s.\n", server, st.Path())
	}
	if c.Export == "-" {
		return sheet.WriteCSV(a.Context, a.Stdout, lines)
	}
	target, _ := os.Stat(c.Export)
	if stored, _ := os.Stat(st.Path()); os.SameFile(target, stored) {
		return usagef("%s is the store itself; name another file", c.Export)
	}
	var file bytes.Buffer
	write := sheet.WriteCSV
	if strings.EqualFold(filepath.Ext(c.Export), ".xlsx") {
		write = sheet.WriteWorkbook
	}
	if err := write(a.Context, &file, lines); err != nil {
		return err
	}
	if err := os.WriteFile(c.Export, file.Bytes(), 0o600); err != nil {
		return err
	}
	_, err = fmt.Fprintf(a.Stdout, "Wrote %s to %s\n", countOfScores.Of(len(lines)), c.Export)
	return err
}

var countOfScores = wording.Counted{One: "%d score", Many: "%d scores"}

func (c *leagueCommand) importScores(a *App, st *store.Store) error {
	leagues := scores.New(st, a.Calendar(st))
	server, err := c.oneServer(a, leagues)
	if err != nil {
		return err
	}
	file, err := a.readAtMost(c.Import, sheet.MaxBytes)
	if err != nil {
		return err
	}
	progress := terminal.NewProgress(a.stderr)
	defer progress.Stop()
	step := func(format string) scores.Progress {
		return func(done, of int) { progress.Set(fmt.Sprintf(format, done, of)) }
	}

	plan, err := leagues.PlanFile(a.Context, server, file, scores.Choices{Guests: c.Guests}, puzzle.Today(), step("Finding par: %d of %d dates"))
	switch {
	case a.Context.Err() != nil:
		return errInterrupted
	case err != nil:
		return err
	case len(plan.Problems) > 0:
		return refusedFile(c.Import, plan.Problems)
	}
	if err := leagues.Import(a.Context, plan, step("Saving: %d of %d scores")); err != nil {
		return fmt.Errorf("%w; import the file again to add the rest", err)
	}
	progress.Clear()
	_, err = fmt.Fprintf(a.Stdout, "Added %s to server %s (%d better than a stored score; %d already there or beaten)\n",
		countOfScores.Of(len(plan.Tries)), server, plan.Better, plan.Known)
	if plan.Repeated > 0 {
		fmt.Fprintf(a.Stdout, "Left out %s, since the file has another score of the same player and date\n", countOfScores.Of(plan.Repeated))
	}
	for _, to := range plan.Recipients {
		if to.Unknown {
			fmt.Fprintf(a.Stdout, "%s is a guest, with %s\n", quoteCell(to.Name), countOfScores.Of(to.Scores))
		}
	}
	for _, line := range plan.LeftOut.Explain(wording.English, quoteCell) {
		fmt.Fprintln(a.Stdout, line)
	}
	return err
}

func quoteCell(cell string) string { return fmt.Sprintf("%.40q", cell) }

func refusedFile(path string, problems []sheet.Problem) error {
	lines := []string{"nothing was imported from " + fileName(path)}
	for _, p := range problems {
		lines = append(lines, p.Explain(wording.English, quoteCell))
	}
	return usagef("%s", strings.Join(lines, "\n"))
}
