package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"former/internal/dates"
	"former/internal/delivery"
	"former/internal/store"
	"former/puzzle"
	"former/solve"
)

type historyCommand struct {
	JSON bool `help:"Print one JSON object for each date."`
}

func (*historyCommand) Help() string {
	return `Lists the stored dates, oldest first, with times as in Norway. Only --json shows
the moves, and names every destination when there are many.

Examples:

    former history
    former history --json | tail -1`
}

func (c *historyCommand) Run(a *App) error {
	st, err := a.openToList()
	if err != nil {
		return err
	}
	defer st.Close()
	days, err := st.History(a.Context)
	switch {
	case err != nil:
		return err
	case len(days) == 0:
		fmt.Fprintln(a.stderr, "Nothing is stored in", st.Path(), "yet.")
		return nil
	case c.JSON:
		return writeHistoryJSON(a.Stdout, days)
	}
	return writeHistoryTable(a.Stdout, days)
}

func writeHistoryTable(w io.Writer, days []store.Day) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "DATE\tMOVES\tPROOF\tBOARD\tPOSTED")
	for _, day := range days {
		p := day.Puzzle
		proof, source := "shortest", "confirmed"
		if !p.Optimal() {
			proof = "unproven"
		}
		if !p.Confirmed {
			source = "predicted"
		} else if dates.IsCorrection(p) {
			source = "corrected"
		}
		fmt.Fprintf(table, "%s\t%d\t%s\t%s\t%s\n", p.Date, len(p.Moves), proof, source, describePosts(day.Posts))
	}
	return table.Flush()
}

// describePosts lists the destinations of a date's post. Many delivered posts are only
// counted, and of many unconfirmed posts only the first few are named.
func describePosts(posts []delivery.Record) string {
	const mostNamed = 4
	when := func(post delivery.Record) string {
		if !post.Delivered() {
			return "unconfirmed"
		}
		return strings.TrimPrefix(post.Sent.In(puzzle.Oslo).Format(time.DateTime), post.Date.String()+" ")
	}
	var parts []string
	sent := slices.DeleteFunc(slices.Clone(posts), func(post delivery.Record) bool { return !post.Delivered() })
	unconfirmed := slices.DeleteFunc(slices.Clone(posts), delivery.Record.Delivered)
	if len(sent) > mostNamed {
		slices.SortFunc(sent, func(a, b delivery.Record) int { return a.Sent.Compare(b.Sent) })
		parts = append(parts, fmt.Sprintf("%d destinations (%s to %s)", len(sent), when(sent[0]), when(sent[len(sent)-1])))
		sent = nil
	}
	for _, post := range slices.Concat(sent, unconfirmed[:min(len(unconfirmed), mostNamed)]) {
		parts = append(parts, fmt.Sprintf("%s (%s)", post.Destination, when(post)))
	}
	if len(unconfirmed) > mostNamed {
		parts = append(parts, fmt.Sprintf("%d more unconfirmed", len(unconfirmed)-mostNamed))
	}
	return cmp.Or(strings.Join(parts, ", "), "-")
}

func writeHistoryJSON(w io.Writer, days []store.Day) error {
	type openings struct {
		Best int `json:"best"`
		All  int `json:"all"`
	}
	type post struct {
		Destination string    `json:"destination"`
		Server      string    `json:"server,omitempty"`
		Delivered   bool      `json:"delivered"`
		Sent        time.Time `json:"sent,omitzero"`
		MessageID   string    `json:"message_id,omitempty"`
	}
	for _, day := range days {
		p := day.Puzzle
		steps, err := p.Board.Replay(p.Moves)
		if err != nil {
			return err
		}
		result := solved{input{date: p.Date, board: p.Board}, solve.Solution{Moves: p.Moves, LowerBound: p.LowerBound}, steps}
		line := struct {
			solvedJSON
			Seed      string   `json:"seed"`
			Confirmed bool     `json:"confirmed"`
			Corrected bool     `json:"corrected,omitempty"`
			Openings  openings `json:"openings,omitzero"`
			Posts     []post   `json:"posts"`
		}{newSolvedJSON(result), p.Seed, p.Confirmed, dates.IsCorrection(p), openings(p.Openings), []post{}}
		if line.Corrected {
			line.Seed = "" // no seed gives a corrected board
		}
		for _, record := range day.Posts {
			line.Posts = append(line.Posts, post{record.Destination, record.Server, record.Delivered(), record.Sent.In(puzzle.Oslo), record.MessageID})
		}
		if err := json.NewEncoder(w).Encode(line); err != nil {
			return err
		}
	}
	return nil
}
