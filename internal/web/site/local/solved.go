package local

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"former/board"
	"former/internal/dates"
	"former/internal/web/link"
	"former/puzzle"
)

// Line writes a proven date for [Settings.Solved]: the date, a shortest game, and each first click's total.
//
//	2024-11-28 F9,G2,D4 13,14,13
func Line(p puzzle.Puzzle, totals puzzle.Totals) string {
	numbers := make([]string, len(totals.Clicks))
	for i, click := range totals.Clicks {
		numbers[i] = strconv.Itoa(click.Total)
	}
	return fmt.Sprintln(p.Date, link.Moves(p.Moves), strings.Join(numbers, ","))
}

// solvedDates is a [dates.Store] in memory. It starts with the dates that were solved when the site was built.
type solvedDates struct {
	lines map[puzzle.Date]string // without the date; a line is read when its date is first asked for

	mu    sync.Mutex
	known map[puzzle.Date]solvedDate
}

type solvedDate struct {
	puzzle puzzle.Puzzle
	totals puzzle.Totals
}

func newSolvedDates(lines string) *solvedDates {
	s := &solvedDates{lines: map[puzzle.Date]string{}, known: map[puzzle.Date]solvedDate{}}
	for line := range strings.Lines(lines) {
		date, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		s.lines[dates.ParseISO(date)] = rest
	}
	return s
}

// change applies an edit to what is known of a date, and returns the result.
func (s *solvedDates) change(date puzzle.Date, edit func(*solvedDate)) solvedDate {
	s.mu.Lock()
	defer s.mu.Unlock()
	d, found := s.known[date]
	if !found {
		d = readLine(date, s.lines[date])
	}
	edit(&d)
	s.known[date] = d
	return d
}

// readLine returns nothing for a line that does not fit its date's board, so that the date is solved anew.
func readLine(date puzzle.Date, line string) solvedDate {
	p, _ := dates.Predicted(date)
	moves, numbers, _ := strings.Cut(line, " ")
	clicks, texts := p.Board.Clicks(), strings.Split(numbers, ",")
	if p.Moves, _ = board.ParseMoves(moves); !p.Board.ClearedBy(p.Moves) || len(texts) != len(clicks) {
		return solvedDate{}
	}
	totals := puzzle.Totals{Optimum: len(p.Moves)}
	for i, click := range clicks {
		total, _ := strconv.Atoi(texts[i])
		totals.Clicks = append(totals.Clicks, puzzle.ClickTotal{Cell: click, Total: total})
	}
	p.LowerBound, p.Openings = totals.Optimum, totals.Openings()
	return solvedDate{p, totals}
}

func (s *solvedDates) Puzzle(_ context.Context, date puzzle.Date) (puzzle.Puzzle, error) {
	return s.change(date, func(*solvedDate) {}).puzzle, nil
}

func (s *solvedDates) SavePuzzle(_ context.Context, p puzzle.Puzzle) (puzzle.Puzzle, error) {
	return s.change(p.Date, func(d *solvedDate) { d.puzzle = dates.Better(d.puzzle, p) }).puzzle, nil
}

func (s *solvedDates) Totals(_ context.Context, p puzzle.Puzzle) (puzzle.Totals, error) {
	return s.change(p.Date, func(*solvedDate) {}).totals, nil
}

func (s *solvedDates) SaveTotals(_ context.Context, p puzzle.Puzzle, totals puzzle.Totals) error {
	s.change(p.Date, func(d *solvedDate) { d.totals = totals })
	return nil
}

// The other methods of a store serve a failing disk and NRK's own boards, and a browser has neither.

func (*solvedDates) HoldPuzzle(puzzle.Puzzle) {}

func (*solvedDates) ForgetPuzzle(context.Context, puzzle.Date) error { return nil }

func (*solvedDates) ServedOn(context.Context, string) (puzzle.Date, error) { return 0, nil }
