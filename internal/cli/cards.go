package cli

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"former/solve/cards"
)

type cardsCommand struct {
	Board string `arg:"" help:"Nested lists, four rows of digits, a file, or - for standard input."`
	Row   string `arg:"" help:"The cursor's row, 0 to 3 from the top."`
	Col   string `arg:"" help:"The cursor's column, 0 to 3 from the left."`
	JSON  bool   `help:"Print the count and the keys as one JSON object."`
}

func (*cardsCommand) Help() string {
	return `The board is 4 by 4, with pairs of cards numbered 1 to 8, and 0 for an empty cell. An arrow, Ctrl with an arrow, and Enter each cost one press.

Examples:

	former cards "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]]" 1 0
	former cards "1003 2000 0002 3010" 1 0 --json`
}

func (c *cardsCommand) Run(a *App) error {
	row, rowErr := strconv.Atoi(strings.TrimSpace(c.Row))
	column, columnErr := strconv.Atoi(strings.TrimSpace(c.Col))
	if rowErr != nil || columnErr != nil {
		return usagef("the cursor's row and column must be numbers from 0 to 3, not %.20q and %.20q", c.Row, c.Col)
	}
	text := c.Board
	if isFile(c.Board) {
		data, err := a.readFile(c.Board)
		if err != nil {
			return err
		}
		text = decode(data)
	} else if looksLikePath(c.Board) || !strings.ContainsAny(c.Board, "0123456789") {
		return usagef("%.80q: no such file, and not a board of 4 rows of 4 digits", c.Board)
	}
	b, err := cards.Parse(text)
	if err != nil {
		return usageError{err}
	}
	pairs, err := cards.Solve(b, row, column)
	if err != nil {
		return usageError{err}
	}

	keys := []cards.Key{}
	var lines strings.Builder
	for _, pair := range pairs {
		keys = append(keys, pair.Keys...)
		fmt.Fprintf(&lines, "Pair %d: %s\n", pair.Card, strings.Trim(fmt.Sprint(pair.Keys), "[]"))
	}
	if c.JSON {
		return json.NewEncoder(a.Stdout).Encode(struct {
			Length int         `json:"length"`
			Keys   []cards.Key `json:"keys"`
		}{len(keys), keys})
	}
	_, err = fmt.Fprintf(a.Stdout, "%d key presses\n%s", len(keys), lines.String())
	return err
}
