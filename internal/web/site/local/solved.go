package local

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"former/board"
	"former/internal/dates"
	"former/internal/link"
	"former/puzzle"
)

// Line writes what is known of a solved date: the date, a game, the lower bound, the number of first
// clicks that keep par or else 0, and each first click's total if the totals are known.
//
//	2024-11-28 F9,G2,D4 13 2 13,14,13
func Line(p puzzle.Puzzle, totals puzzle.Totals) string {
	numbers := make([]string, len(totals.Clicks))
	for i, click := range totals.Clicks {
		numbers[i] = strconv.Itoa(click.Total)
	}
	return fmt.Sprintln(p.Date, link.Moves(p.Moves), p.LowerBound, p.Openings.Best, strings.Join(numbers, ","))
}

// readLine returns nothing for a line that does not fit its date's board, so that the date is solved anew.
func readLine(line string) (p puzzle.Puzzle, totals puzzle.Totals) {
	var date, moves, numbers string
	var bound, best int
	fields, _ := fmt.Sscan(line, &date, &moves, &bound, &best, &numbers)
	p, err := dates.Predicted(dates.ParseISO(date))
	if p.Moves, _ = board.ParseMoves(moves); err != nil || fields < 4 || !p.Board.ClearedBy(p.Moves) {
		return puzzle.Puzzle{}, totals
	}
	clicks := p.Board.Clicks()
	if p.LowerBound = bound; best > 0 {
		p.Openings = puzzle.Openings{Best: best, All: len(clicks)}
	}
	if texts := strings.Split(numbers, ","); len(texts) == len(clicks) {
		totals.Optimum = len(p.Moves)
		for i, click := range clicks {
			total, _ := strconv.Atoi(texts[i])
			totals.Clicks = append(totals.Clicks, puzzle.ClickTotal{Cell: click, Total: total})
		}
	}
	return p, totals
}

// solvedDates is a [dates.Store] that holds a [Line] for each date, and reports each line that it writes.
type solvedDates struct {
	report func(line string)

	mu    sync.Mutex
	lines map[puzzle.Date]string
	read  map[puzzle.Date]solvedDate // a line is read when its date is first asked for
}

type solvedDate struct {
	puzzle puzzle.Puzzle
	totals puzzle.Totals
}

func newSolvedDates(report func(line string)) *solvedDates {
	return &solvedDates{report: report, lines: map[puzzle.Date]string{}, read: map[puzzle.Date]solvedDate{}}
}

// learn lets a later line replace an earlier line of the same date.
func (s *solvedDates) learn(lines string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for line := range strings.Lines(lines) {
		first, _, _ := strings.Cut(line, " ")
		date := dates.ParseISO(first)
		s.lines[date] = line
		delete(s.read, date)
	}
}

func (s *solvedDates) get(date puzzle.Date) solvedDate {
	s.mu.Lock()
	defer s.mu.Unlock()
	d, found := s.read[date]
	if !found {
		d.puzzle, d.totals = readLine(s.lines[date])
		s.read[date] = d
	}
	return d
}

func (s *solvedDates) save(p puzzle.Puzzle, totals puzzle.Totals) {
	line := Line(p, totals)
	s.learn(line)
	s.report(line)
}

func (s *solvedDates) Puzzle(_ context.Context, date puzzle.Date) (puzzle.Puzzle, error) {
	return s.get(date).puzzle, nil
}

func (s *solvedDates) SavePuzzle(_ context.Context, p puzzle.Puzzle) (puzzle.Puzzle, error) {
	old := s.get(p.Date)
	p = dates.Better(old.puzzle, p)
	s.save(p, old.totals)
	return p, nil
}

func (s *solvedDates) Totals(_ context.Context, p puzzle.Puzzle) (puzzle.Totals, error) {
	return s.get(p.Date).totals, nil
}

func (s *solvedDates) SaveTotals(_ context.Context, p puzzle.Puzzle, totals puzzle.Totals) error {
	if p = s.get(p.Date).puzzle; p.Solved() && len(p.Moves) == totals.Optimum { // a line takes the optimum from its game
		s.save(p, totals)
	}
	return nil
}

// The other methods of a store serve a failing disk and NRK's own boards, and a browser has neither.

func (*solvedDates) HoldPuzzle(puzzle.Puzzle) {}

func (*solvedDates) ForgetPuzzle(context.Context, puzzle.Date) error { return nil }

func (*solvedDates) ServedOn(context.Context, string) (puzzle.Date, error) { return 0, nil }
