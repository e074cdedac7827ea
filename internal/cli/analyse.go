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
	"former/internal/dates"
	"former/internal/picture"
	"former/internal/store"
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
	return `A group's total is the length of the shortest whole game that starts with a click on it. The plan is the tiles in the most groups that every shortest game takes in one click. Every figure is proven. A plan or a count of the shortest games that reaches --timeout or --memory is left out.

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

	stored := dates.New(nil, reader.reader.Calendar.Coach, a.Log)
	if st, err := store.Open(a.Context, a.Config.DataDir, store.ReadOnly); err == nil { // or else everything is searched for
		defer st.Close()
		stored = dates.New(unchanged{st}, stored.Coach, a.Log)
	}

	results, err := printEach(a, inputs, c.JSON, "Analysing", func(in input, show func(string)) (analysed, error) {
		ctx, cancel := context.WithTimeout(a.Context, solver.Timeout)
		defer cancel()
		r, err := analyseInput(ctx, stored.About(reader.asker, puzzle.Puzzle{Date: in.boardOf, Board: in.board}), in, show)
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

// unchanged is a store that keeps nothing new.
type unchanged struct{ *store.Store }

func (unchanged) SaveFirst(context.Context, puzzle.Puzzle, puzzle.First) error { return nil }

// analyseInput fails if the totals cannot be proven. Joins or a count that are cut short only add a notice.
func analyseInput(ctx context.Context, asker coach.Asker, in input, show func(string)) (r analysed, err error) {
	r.input = in
	if r.game, err = asker.Finish(ctx, in.board, in.board); err != nil {
		return analysed{}, err
	}
	if r.totals, err = asker.Totals(ctx, in.board, in.board); err != nil {
		return analysed{}, err
	}
	show("finding the plan")
	r.joins, err = asker.Joins(ctx, in.board, in.board)
	if r.hasJoins = err == nil; r.noteLimit(ctx, err, "The needed joins%s were not found: the search %s.") != nil {
		return analysed{}, err
	}
	show("counting the shortest games")
	r.games, err = asker.Count(ctx, in.board, in.board)
	err = r.noteLimit(ctx, err, "The shortest games%s were not counted: the count %s.")
	return r, err
}

// analysed is the result of former analyse.
type analysed struct {
	input
	game     []board.Cell // as former solve prints it
	totals   puzzle.Totals
	joins    []board.Tiles
	hasJoins bool     // false if a limit stopped the search for the joins
	games    *big.Int // the number of shortest games; nil if they were not counted
}

// noteLimit adds a notice if err is a search's limit, and returns any other error. The notice has blanks for the date and the limit.
func (r *analysed) noteLimit(ctx context.Context, err error, notice string) error {
	var ofDate string
	if r.date != 0 {
		ofDate = " of " + r.date.String()
	}
	switch {
	case errors.Is(err, solve.ErrTooMany):
		r.notef(notice, ofDate, "reached its limit; raise --memory")
	case errors.Is(err, solve.ErrUnfinished) && errors.Is(ctx.Err(), context.Canceled):
		r.notef(notice, ofDate, "was interrupted")
	case errors.Is(err, solve.ErrUnfinished):
		r.notef(notice, ofDate, "reached its limit; raise --timeout")
	default:
		return err
	}
	return nil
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
	if len(r.joins) == 0 {
		return advice.Plan(wording.English, lesson.Plan{Unproven: !r.hasJoins}) + "\n"
	}
	return "The plan: " + advice.Plan(wording.English, lesson.Plan{Position: r.board, Tiles: r.joins[0]}) + "\n\n" + style.Marked(r.board, r.joins[0].Cells(), nil)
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
	Joins     []joinJSON       `json:"joins,omitzero"` // absent if a limit was reached
	Plan      *planJSON        `json:"plan,omitempty"`
}

type joinJSON struct {
	Colour string   `json:"colour"`
	Cells  []string `json:"cells"`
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
	if r.hasJoins {
		out.Joins = []joinJSON{}
	}
	for _, join := range r.joins {
		out.Joins = append(out.Joins, joinJSON{r.board.At(join.First()).String(), cellNames(join.Cells())})
	}
	if len(r.joins) > 0 {
		out.Plan = &planJSON{out.Joins[0].Colour, r.moveThatTakes(r.joins[0]), out.Joins[0].Cells, cellNames(r.game)}
	}
	return out
}

// moveThatTakes returns the number of the move that takes a needed join in r.game.
func (r analysed) moveThatTakes(join board.Tiles) (number int) {
	for b := r.board; join != 0; number++ {
		b, join = b.Click(r.game[number]), join.After(b.Taken(r.game[number]))
	}
	return number
}
