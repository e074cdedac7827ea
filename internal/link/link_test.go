package link

import (
	"strings"
	"testing"

	"former/board"
	"former/puzzle"
)

func TestOnlyOfferedGamesHaveAnAddress(t *testing.T) {
	const site = "https://example.org/former"
	cells := strings.Repeat(".", 56) + "OPGB..."
	position, err := board.Parse(cells)
	if err != nil {
		t.Fatal(err)
	}
	today := puzzle.NewDate(2025, 1, 27)
	moves := []board.Cell{{X: 1, Y: 8}, {X: 0, Y: 8}}
	for _, c := range []struct {
		web   Web
		date  puzzle.Date
		moves []board.Cell
		want  string
	}{
		{Web{URL: site}, today - 1, nil, site + "/play/2025-01-26"},
		{Web{URL: site}, today - 1, moves, site + "/play/2025-01-26?moves=B1,A1"},
		{Web{URL: site}, 0, moves, site + "/play/" + cells + "?moves=B1,A1"},
		{Web{URL: site}, today, nil, ""},
		{Web{URL: site, Today: true}, today, nil, site + "/play/2025-01-27"},
		{Web{URL: site, Today: true}, today + 1, nil, ""},
		{Web{URL: site}, puzzle.NewDate(2024, 11, 23), nil, site + "/play/2024-11-23"},
		{Web{URL: site}, puzzle.NewDate(2024, 11, 22), nil, ""},
		{Web{}, today - 1, nil, ""},
		{Web{}, 0, nil, ""},
	} {
		if got := c.web.To(today, puzzle.Puzzle{Date: c.date, Board: position}, c.moves); got != c.want {
			t.Errorf("%+v, %s: got %q, want %q", c.web, c.date, got, c.want)
		}
	}
}
