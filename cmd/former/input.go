package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"former/board"
	"former/fetch"
	"former/internal/screenshot"
	"former/puzzle"
)

const maxRangeDays = 10_000

// An input is one board that a BOARD argument names.
type input struct {
	board   board.Board
	title   string
	date    puzzle.Date // 0 if it has none
	source  string      // for today: "confirmed" or "predicted"
	inRange bool
}

// readInputs reads every BOARD argument at once, so that a slip in the last wastes no search.
func (a *app) readInputs(args []string) ([]input, error) {
	if len(args) == 0 {
		return a.readBoards("today")
	}
	var inputs []input
	for i, arg := range args {
		more, err := a.readBoards(arg)
		if err != nil && i == 0 && len(args) > 1 {
			// Without quotes, the shell splits "i går" or a grid into words.
			whole, wholeErr := a.readBoards(strings.Join(args, " "))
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

// readBoards returns the boards that arg names: several, if it is a range. Every
// error but an interruption is a usageError.
func (a *app) readBoards(arg string) ([]input, error) {
	arg = strings.TrimSpace(arg)
	today := puzzle.Today()
	if date, err := puzzle.ParseDate(arg, today); !errors.Is(err, puzzle.ErrNotDate) {
		if err != nil {
			return nil, usagef("%s: %w", arg, err)
		}
		in, err := predicted(date)
		if err == nil && date == today {
			in = a.confirm(in)
		}
		return []input{in}, err
	}
	// A grid can hold ".." too, but is longer than any range.
	if i := strings.LastIndex(arg, ".."); i > 0 && len(arg) < 50 {
		if _, err := puzzle.ParseDate(arg[:i], today); !errors.Is(err, puzzle.ErrNotDate) {
			return readRange(arg[:i], arg[i+2:], today)
		}
	}
	if seed := strings.ToLower(arg); len(seed) == 32 && strings.Trim(seed, "0123456789abcdef") == "" {
		return []input{{board: fetch.Board(seed), title: "Seed " + seed}}, nil
	}
	if isFile(arg) {
		in, err := a.readBoardFile(arg)
		return []input{in}, err
	}

	b, err := board.Parse(arg)
	if problem, ok := errors.AsType[*board.ParseError](err); ok {
		if problem.Cause == board.NoBoard || problem.Cause == board.CellCount && (problem.Count < 40 || looksLikePath(arg)) {
			return nil, usagef("%.80q: no such file, and not a date (2025-01-27), a range, a seed of 32 digits or a grid of 9 rows of 7", arg)
		}
		return nil, usageError{err}
	}
	return []input{{board: b}}, nil
}

func predicted(date puzzle.Date) (input, error) {
	seed, err := fetch.Seed(date.Midnight())
	if err != nil {
		return input{}, usagef("%s: %w", date, err)
	}
	return input{board: fetch.Board(seed), title: date.String(), date: date}, nil
}

func readRange(from, to string, today puzzle.Date) ([]input, error) {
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
		in, err := predicted(date)
		if err != nil {
			return nil, err
		}
		in.inRange = true
		inputs = append(inputs, in)
	}
	return inputs, nil
}

func (a *app) readBoardFile(path string) (input, error) {
	data, err := a.readFile(path)
	if err != nil {
		return input{}, err
	}
	in := input{title: fileName(path)}
	if screenshot.IsImage(data) {
		in.title += ", as read from the picture: check it against your screen"
		in.board, err = screenshot.Read(data)
		debug.FreeOSMemory() // the pixels would count against --memory
	} else {
		text := decode(data)
		if in.board, err = board.Parse(text); err != nil && strings.Contains(text, "\x00") {
			err = errors.New("neither text nor a picture; save a spreadsheet as CSV")
		}
	}
	if err != nil {
		return input{}, usagef("%s: %w", fileName(path), err)
	}
	return in, nil
}

// readFile reads a file, or standard input for "-". Ctrl-C ends the wait.
func (a *app) readFile(path string) ([]byte, error) {
	type result struct {
		data []byte
		err  error
	}
	done := make(chan result, 1)
	go func() {
		source := a.stdin
		if path != "-" {
			file, err := os.Open(path)
			if err != nil {
				done <- result{err: err}
				return
			}
			defer file.Close()
			source = file
		}
		data, err := io.ReadAll(io.LimitReader(source, screenshot.MaxBytes+1))
		if len(data) > screenshot.MaxBytes {
			err = fmt.Errorf("%s is too large: the limit is %d MiB", fileName(path), screenshot.MaxBytes>>20)
		}
		done <- result{data, err}
	}()
	select {
	case <-a.ctx.Done():
		return nil, errInterrupted
	case r := <-done:
		if r.err != nil {
			return nil, usageError{r.err}
		}
		return r.data, nil
	}
}

// decode returns the text of a file in UTF-8, or in UTF-16 as Windows saves it.
func decode(data []byte) string {
	// These decoders replace bad bytes and do not fail.
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return string(text)
}

func isFile(arg string) bool {
	_, err := os.Stat(arg)
	return arg == "-" || err == nil || errors.Is(err, os.ErrPermission)
}

// looksLikePath reports whether arg ends in an extension, such as .txt, and not
// in an empty cell and some tiles.
func looksLikePath(arg string) bool {
	extension := strings.ToLower(filepath.Ext(arg))
	return len(extension) <= len(".jpeg") && strings.ContainsAny(extension, "cdejnstvwx")
}

func fileName(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}
