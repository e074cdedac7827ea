package solve

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"former/board"
)

func (p pile) letters() string {
	letters := make([]byte, p.height())
	for row := range letters {
		letters[row] = "OPGB"[p.colour(row)]
	}
	return string(letters)
}

func TestTheManualsWorkedMoveIsTrue(t *testing.T) {
	manual, err := os.ReadFile("../docs/solver.md")
	if err != nil {
		t.Fatal(err)
	}
	b := mustParse(t, strings.Repeat("....... ", 6)+".GG.... .OOO... OPGGOGG")
	click := board.Cell{X: 2, Y: board.Rows - 1}
	p := testProver(t, b)
	g := p.game
	before, after := g.start, g.click(g.start, click)

	var lines []string
	for i, row := range b.Lines()[6:] {
		spaced := func(row string) string { return strings.Join(strings.Split(row, ""), " ") }
		lines = append(lines, fmt.Sprintf("%d  %s        %[1]d  %[3]s", 3-i, spaced(row), spaced(b.Click(click).Lines()[6+i])))
	}
	stacks := []string{"empty"}
	for _, pile := range g.piles[click.X][1:] {
		stacks = append(stacks, pile.letters())
	}
	numbers := func(at position) (list []int) {
		for x := range board.Columns {
			list = append(list, at.stack(x))
		}
		return list
	}
	lines = append(lines, strings.Join(stacks, ", "), fmt.Sprint(numbers(before)), fmt.Sprint(numbers(after)))

	row := func(name string, cell func(w *window) int) {
		line := []string{name}
		for _, windows := range [][]window{pairWindows(), halves[:], {whole}} {
			sum := 0
			for i := range windows {
				if sum += cell(&windows[i]); len(windows) > 1 {
					line = append(line, fmt.Sprint(cell(&windows[i])))
				}
			}
			line = append(line, fmt.Sprintf("**%d**", sum))
		}
		lines = append(lines, "| "+strings.Join(line, " | ")+" |")
	}
	group := cells(1<<(2*columnBits) | 1<<(3*columnBits))
	least := func(w *window, at position) int {
		return plainCost(g, w, at, map[position]int{}) - plainCost(g, w, 0, nil)
	}
	row("Before", func(w *window) int { return least(w, before) })
	row("Share of C1", func(w *window) int {
		if group&cells(w.inside) == 0 {
			return 0
		}
		return w.cost(group & cells(w.inside))
	})
	row("After", func(w *window) int { return least(w, after) })

	for _, line := range lines {
		if !strings.Contains(string(manual), line) {
			t.Errorf("the manual lacks: %s", line)
		}
	}
}
