package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"former/board"
	"former/internal/cli/terminal"
	"former/puzzle"
	"former/solve"
)

// A result is what a command found out about one input.
type result interface {
	about() input
	text(terminal.Style) string
	json() any
}

func (in input) about() input { return in }

// print writes a result. JSON has no place for notices, so they go to standard error.
func (a *App) print(r result, asJSON bool) error {
	if !asJSON {
		_, err := fmt.Fprint(a.Stdout, r.text(terminal.StyleOf(a.Stdout)))
		return err
	}
	for _, notice := range r.about().notices {
		a.warn(notice)
	}
	return json.NewEncoder(a.Stdout).Encode(r.json())
}

// printEach prints each input's result as soon as find returns, and returns all the
// results. While find runs, a terminal shows verb and the detail that find passes to show.
func printEach[R result](a *App, inputs []input, asJSON bool, verb string, find func(in input, show func(detail string)) (R, error)) ([]R, error) {
	progress := terminal.NewProgress(a.stderr)
	defer progress.Stop()
	var results []R
	for i, in := range inputs {
		if i > 0 && a.Context.Err() != nil {
			return nil, fmt.Errorf("%w after %d of %d boards", errInterrupted, i, len(inputs))
		}
		label := verb
		if len(inputs) > 1 {
			label = fmt.Sprintf("Board %d of %d", i+1, len(inputs))
		}
		progress.Set(label)
		r, err := find(in, func(detail string) { progress.Set(label + ": " + detail) })
		progress.Clear()
		if err != nil {
			return nil, err
		}
		if i > 0 && !asJSON && (!in.inRange || !inputs[i-1].inRange) {
			fmt.Fprintln(a.Stdout)
		}
		if err := a.print(r, asJSON); err != nil {
			return nil, err
		}
		results = append(results, r)
	}
	return results, nil
}

// searchError words the failure, if any, of a search that needs a proof.
func (a *App) searchError(err error) error {
	switch {
	case err != nil && a.Context.Err() != nil:
		return errInterrupted
	case errors.Is(err, solve.ErrUnfinished):
		return fmt.Errorf("%w; raise --timeout", err)
	}
	return err
}

// heading returns the title, the drawn board and the notices, each followed by an empty line.
func (in input) heading(drawn string) string {
	text := drawn + "\n"
	if in.title != "" {
		text = in.title + "\n\n" + text
	}
	if len(in.notices) > 0 {
		text += strings.Join(in.notices, "\n") + "\n\n"
	}
	return text
}

func countMoves(n int) string {
	if n == 1 {
		return "1 move"
	}
	return fmt.Sprint(n, " moves")
}

// listDates names a few dates, and counts the others.
func listDates(dates []puzzle.Date) string {
	const named = 3
	var names []string
	for _, date := range dates[:min(named, len(dates))] {
		names = append(names, date.String())
	}
	if len(dates) > named {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(dates)-named)
	}
	return strings.Join(names, ", ")
}

func dateJSON(date puzzle.Date) string {
	if date == 0 {
		return ""
	}
	return date.String()
}

type stepJSON struct {
	Cell   string `json:"cell"`
	X      int    `json:"x"`
	Y      int    `json:"y"`
	Colour string `json:"colour"`
	Tiles  int    `json:"tiles"`
}

func newStepJSON(s board.Step) stepJSON {
	return stepJSON{s.Cell.String(), s.Cell.X, s.Cell.Y, s.Colour().String(), len(s.Group())}
}

func stepsJSON(steps []board.Step) []stepJSON {
	out := make([]stepJSON, len(steps))
	for i, s := range steps {
		out[i] = newStepJSON(s)
	}
	return out
}
