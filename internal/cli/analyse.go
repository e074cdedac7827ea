package cli

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"former/board"
	"former/internal/advice"
	"former/internal/cli/terminal"
	"former/internal/coach"
	"former/internal/coach/lesson"
	"former/internal/picture"
	"former/internal/wording"
	"former/puzzle"
	"former/solve"
)

type analyseCommand struct {
	Boards []string  `arg:"" optional:"" name:"board" help:"In any form that solve takes (default: today)."`
	JSON   bool      `help:"Print one JSON object for each board."`
	Image  imageFile `placeholder:"FILE" help:"Draw the board with each group's total, as FILE.png."`
	limitFlags
}

func (*analyseCommand) Help() string {
	return `A group's total is the length of the shortest whole game that starts with a click on it. The plan is the large group that a shortest game builds. Every figure is proven. A count of the shortest games that reaches --timeout or --memory is left out.

Examples:

	former analyse
	former analyse 28.11.2024 --image totals.png
	former analyse screenshot.png
	former analyse 2025-01-01..2025-01-31`
}

func (c *analyseCommand) Run(a *App) error {
	solver, err := solverFlags{limitFlags: c.limitFlags}.over(a.Config.Solver)
	if err != nil {
		return err
	}
	reader := a.boardReader(solver)
	inputs, err := reader.all(c.Boards)
	if err != nil {
		return err
	}
	if err := c.Image.check(inputs, ".png"); err != nil {
		return err
	}

	results, err := printEach(a, inputs, c.JSON, "Analysing", func(in input, show func(string)) (analysed, error) {
		ctx, cancel := context.WithTimeout(a.Context, solver.Timeout)
		defer cancel()
		r, err := analyseInput(ctx, reader.asker, in, show)
		if err = a.searchError(err); err != nil && in.date != 0 {
			err = fmt.Errorf("%s: %w", in.date, err)
		}
		return r, err
	})
	switch {
	case err != nil:
		return err
	case c.Image != "":
		return c.Image.save(picture.Totals(results[0].board, results[0].totalByCell()))
	case c.JSON:
		return nil
	}
	return printSummary(a, results)
}

// analyseInput fails if the plan or the totals cannot be proven. A count that is cut short only adds a notice.
func analyseInput(ctx context.Context, asker coach.Asker, in input, show func(string)) (analysed, error) {
	// The plan comes first, so that its game is the one that former solve prints.
	plan, err := asker.Plan(ctx, in.board, in.board)
	if err != nil {
		return analysed{}, err
	}
	totals, err := asker.Totals(ctx, in.board, in.board)
	if err != nil {
		return analysed{}, err
	}
	show("counting the shortest games")
	games, err := asker.Count(ctx, in.board, in.board)
	r := analysed{in, plan, totals, games}
	switch {
	case errors.Is(err, solve.ErrTooMany):
		r.noteUncounted("the count reached its limit; raise --memory")
	case errors.Is(err, solve.ErrUnfinished) && errors.Is(ctx.Err(), context.Canceled):
		r.noteUncounted("the count was interrupted")
	case errors.Is(err, solve.ErrUnfinished):
		r.noteUncounted("the count reached its limit; raise --timeout")
	case err != nil:
		return analysed{}, err
	}
	return r, nil
}

// analysed is the result of former analyse.
type analysed struct {
	input
	plan   lesson.Plan
	totals puzzle.Totals
	games  *big.Int // the number of shortest games; nil if they were not counted
}

func (r *analysed) noteUncounted(reason string) {
	if r.date != 0 {
		r.notef("The shortest games of %s were not counted: %s.", r.date, reason)
	} else {
		r.notef("The shortest games were not counted: %s.", reason)
	}
}

func (r analysed) totalByCell() map[board.Cell]int {
	totals := map[board.Cell]int{}
	for _, click := range r.totals.Clicks {
		totals[click.Cell] = click.Total
	}
	return totals
}

func (r analysed) text(style terminal.Style) string {
	if r.board.Cleared() {
		return r.heading(style.Board(r.board)) + alreadyCleared
	}
	optimum, openings := countMoves(r.totals.Optimum), r.totals.Openings()
	if r.inRange {
		games := "games not counted: the count reached a limit"
		if r.games != nil {
			games = countGames(r.games)
		}
		return fmt.Sprintf("%s  %s, kept by %d of %d first clicks, %s\n", r.title, optimum, openings.Best, openings.All, games)
	}

	var best []board.Step
	for _, click := range r.totals.Clicks {
		if click.Total == r.totals.Optimum {
			best = append(best, board.Step{Before: r.board, Cell: click.Cell})
		}
	}
	slices.SortFunc(best, func(a, b board.Step) int { return strings.Compare(a.Cell.String(), b.Cell.String()) })
	text := r.heading(style.Totals(r.board, r.totals)) +
		"Each tile shows the shortest whole game that starts with a click on it.\n" +
		fmt.Sprintf("%s, proven shortest, kept by %d of %d first clicks (*): %s\n", optimum, openings.Best, openings.All, style.Moves(best...))
	if r.games != nil {
		text += countGames(r.games) + "\n"
	}
	return text + "\n" + r.planText(style)
}

func (r analysed) planText(style terminal.Style) string {
	sentence := advice.Plan(wording.English, r.plan) + "\n"
	if !r.plan.Exists() {
		return sentence
	}
	return "The plan: " + sentence + "\n" + style.Marked(r.board, r.plan.Cells, nil)
}

func countGames(n *big.Int) string {
	if n.Cmp(big.NewInt(1)) == 0 {
		return "1 shortest game"
	}
	return humanize.BigComma(n) + " shortest games"
}

func (r analysed) rangeDate() rangeDate {
	return rangeDate{date: r.date, moves: r.totals.Optimum, proven: true, games: r.games}
}

type analysedJSON struct {
	Date      string           `json:"date,omitempty"`
	Board     []string         `json:"board"`
	Optimum   int              `json:"optimum"`
	Solutions string           `json:"solutions,omitempty"` // a string, since it can pass 2⁵³
	Moves     []clickTotalJSON `json:"moves"`
	Plan      *planJSON        `json:"plan,omitempty"`
}

type planJSON struct {
	Colour string   `json:"colour"`
	Move   int      `json:"move"`
	Cells  []string `json:"cells"`
	Game   []string `json:"game"`
}

func cellNames(cells []board.Cell) []string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = cell.String()
	}
	return names
}

type clickTotalJSON struct {
	stepJSON
	Total int `json:"total"`
}

func (r analysed) json() any {
	out := analysedJSON{Date: dateJSON(r.date), Board: r.board.Lines(), Optimum: r.totals.Optimum, Moves: []clickTotalJSON{}}
	if r.games != nil {
		out.Solutions = r.games.String()
	}
	for _, click := range r.totals.Clicks {
		out.Moves = append(out.Moves, clickTotalJSON{newStepJSON(board.Step{Before: r.board, Cell: click.Cell}), click.Total})
	}
	if p := r.plan; p.Exists() {
		out.Plan = &planJSON{p.Colour.String(), p.Move, cellNames(p.Cells), cellNames(p.Game)}
	}
	return out
}
