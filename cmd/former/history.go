package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"former/internal/store"
	"former/puzzle"
	"former/solve"
)

type historyCommand struct {
	JSON bool `help:"Print one JSON object for each date."`
}

func (*historyCommand) Help() string {
	return `Lists the stored dates, oldest first, with times as in Norway. Only --json shows the moves.

Examples:

    former history
    former history --json | tail -1`
}

func (c *historyCommand) Run(a *app) error {
	st, err := store.Open(a.ctx, a.config.DataDir)
	if err != nil {
		return err
	}
	defer st.Close()
	days, err := st.History(a.ctx)
	switch {
	case err != nil:
		return err
	case len(days) == 0:
		fmt.Fprintln(a.stderr, "Nothing is stored in", st.Path(), "yet.")
		return nil
	case c.JSON:
		return writeHistoryJSON(a.stdout, days)
	}
	return writeHistoryTable(a.stdout, days)
}

func writeHistoryTable(w io.Writer, days []store.Day) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "DATE\tMOVES\tPROOF\tBOARD\tPOSTED")
	for _, day := range days {
		p := day.Puzzle
		proof, source, posted := "shortest", "confirmed", []string{}
		if !p.Optimal() {
			proof = "unproven"
		}
		if !p.Confirmed {
			source = "predicted"
		}
		for _, post := range day.Posts {
			when := "unconfirmed"
			if sent := post.Sent.In(puzzle.Oslo); post.Delivered() {
				when = strings.TrimPrefix(sent.Format(time.DateTime), p.Date.String()+" ")
			}
			posted = append(posted, fmt.Sprintf("%s (%s)", post.Destination, when))
		}
		if len(posted) == 0 {
			posted = append(posted, "-")
		}
		fmt.Fprintf(table, "%s\t%d\t%s\t%s\t%s\n", p.Date, len(p.Moves), proof, source, strings.Join(posted, ", "))
	}
	return table.Flush()
}

func writeHistoryJSON(w io.Writer, days []store.Day) error {
	type openings struct {
		Best int `json:"best"`
		All  int `json:"all"`
	}
	type post struct {
		Destination string    `json:"destination"`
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
			Openings  openings `json:"openings,omitzero"`
			Posts     []post   `json:"posts"`
		}{newSolvedJSON(result), p.Seed, p.Confirmed, openings(p.Openings), []post{}}
		for _, record := range day.Posts {
			line.Posts = append(line.Posts, post{record.Destination, record.Delivered(), record.Sent.In(puzzle.Oslo), record.MessageID})
		}
		if err := json.NewEncoder(w).Encode(line); err != nil {
			return err
		}
	}
	return nil
}
