package cli

import (
	"errors"
	"strings"

	"former/board"
	"former/config"
	"former/fetch"
	"former/internal/coach"
	"former/internal/dates"
	"former/internal/reading"
	"former/puzzle"
)

const maxRangeDays = 10_000

// An input is one board that a BOARD argument names.
type input struct {
	board   board.Board
	title   string
	date    puzzle.Date // the date to print: as given, or the date that settled the cells' order; or 0
	boardOf puzzle.Date // the date that has this board, however the board was given; or 0
	source  string      // for today or a corrected date: "confirmed" or "predicted"
	path    string      // the file that the board came from, if any
	inRange bool

	notices    []string      // about how the board was read
	colourings []board.Board // the other boards that a board typed in digits may mean
}

// A boardReader turns BOARD arguments into inputs.
type boardReader struct {
	*App
	reader *reading.Reader
	asker  coach.Asker
	scope  dates.Scope // the dates that a typed board or a picture is compared with
}

func (a *App) boardReader(solver config.Solver) boardReader {
	calendar := dates.New(nil, coach.ForCommand(solver.Options(), solver.Timeout, a.Log), a.Log, a.corrections()...)
	return boardReader{a, reading.New(calendar, a.Log), calendar.Coach.Operator(), dates.Scope{Today: puzzle.Today()}}
}

// all reads every BOARD argument before any search, so that a typo in the last argument wastes no search.
func (r boardReader) all(args []string) ([]input, error) {
	if len(args) == 0 {
		return r.argument("today")
	}
	var inputs []input
	for i, arg := range args {
		more, err := r.argument(arg)
		if err != nil && i == 0 && len(args) > 1 {
			// Without quotes, the shell splits "i går" or a typed board into words.
			whole, wholeErr := r.argument(strings.Join(args, " "))
			if wholeErr == nil || len(args) >= board.Columns && len(arg) <= board.Rows {
				return whole, wholeErr
			}
		}
		if err != nil {
			return nil, err
		}
		inputs = append(inputs, more...)
	}
	return inputs, nil
}

// argument returns the board that arg names, or each board of a range.
func (r boardReader) argument(arg string) ([]input, error) {
	arg = strings.TrimSpace(arg)
	today := puzzle.Today()
	if date, err := puzzle.ParseDate(arg, today); !errors.Is(err, puzzle.ErrNotDate) {
		if err != nil {
			return nil, usagef("%s: %w", arg, err)
		}
		in, err := r.dated(date)
		if err == nil && date == today {
			in = r.confirm(in)
		}
		return []input{in}, err
	}
	// A typed board can hold ".." too, but is longer than any range.
	if i := strings.LastIndex(arg, ".."); i > 0 && len(arg) < 50 {
		if _, err := puzzle.ParseDate(arg[:i], today); !errors.Is(err, puzzle.ErrNotDate) {
			return r.dateRange(arg[:i], arg[i+2:], today)
		}
	}
	if seed := strings.ToLower(arg); len(seed) == 32 && strings.Trim(seed, "0123456789abcdef") == "" {
		return []input{{board: fetch.Board(seed), title: "Seed " + seed}}, nil
	}
	if isFile(arg) {
		in, err := r.file(arg)
		return []input{in}, err
	}

	in, err := r.typed(arg)
	if problem, ok := errors.AsType[*board.ParseError](err); ok {
		if problem.Cause == board.NoBoard || problem.Cause == board.CellCount && (problem.Count < 40 || looksLikePath(arg)) {
			return nil, usagef("%.80q: no such file, and not a date (2025-01-27), a range, a seed of 32 digits or a board of 9 rows of 7", arg)
		}
		return nil, usageError{err}
	}
	return []input{in}, err
}

func (r boardReader) typed(text string) (input, error) {
	read, err := r.reader.Board(r.Context, r.scope, text)
	in := inputOf(read)
	if read.Date == 0 {
		in.colourings = board.Colourings(text)
	}
	return in, err
}

// dated returns a date's board without asking NRK.
func (r boardReader) dated(date puzzle.Date) (input, error) {
	p, err := r.reader.Calendar.Known(r.Context, date)
	if err != nil {
		return input{}, usagef("%s: %w", date, err)
	}
	in := input{board: p.Board, title: date.String(), date: date, boardOf: date}
	if dates.IsCorrection(p) {
		in.source, in.title = "confirmed", in.title+", as given to former correct"
	}
	return in, nil
}

// parseDate reads an argument that must be a date, and refuses a date that has no board.
func parseDate(text string) (puzzle.Date, error) {
	date, err := puzzle.ParseDate(text, puzzle.Today())
	if err != nil {
		return 0, usagef("%q: %w", text, err)
	}
	if _, err := dates.Predicted(date); err != nil {
		return 0, usageError{err}
	}
	return date, nil
}

func (r boardReader) dateRange(from, to string, today puzzle.Date) ([]input, error) {
	var ends [2]puzzle.Date
	for i, text := range []string{from, to} {
		var err error
		if ends[i], err = puzzle.ParseDate(text, today); err != nil {
			return nil, usagef("%q in the range: %w", text, err)
		}
	}
	first, last := ends[0], ends[1]
	if last < first {
		return nil, usagef("the range %s..%s ends before it starts", first, last)
	}
	if last-first >= maxRangeDays {
		return nil, usagef("the range %s..%s is longer than %d days", first, last, maxRangeDays)
	}
	var inputs []input
	for date := first; date <= last; date++ {
		in, err := r.dated(date)
		if err != nil {
			return nil, err
		}
		in.inRange = true
		inputs = append(inputs, in)
	}
	return inputs, nil
}
