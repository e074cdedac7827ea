package local

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"former/board"
	"former/internal/dates"
	"former/internal/link"
	"former/puzzle"
)

// Line writes what is known of a solved date: the date, a game, the lower bound, the number of first clicks
// that keep par or else 0, each first click's total, and the needed joins. The last two are JSON, and null if unknown.
//
//	2024-11-28 F9,G2,D4 13 2 [13,14,13] [1536,70368744177665]
func Line(p puzzle.Puzzle, first puzzle.First) string {
	var totals []int
	for _, click := range first.Totals.Clicks {
		totals = append(totals, click.Total)
	}
	var joins []board.Tiles
	if first.HasJoins {
		joins = append([]board.Tiles{}, first.Joins...)
	}
	totalsText, _ := json.Marshal(totals) // numbers cannot fail
	joinsText, _ := json.Marshal(joins)
	return fmt.Sprintln(p.Date, link.Moves(p.Moves), p.LowerBound, p.Openings.Best, string(totalsText), string(joinsText))
}

// readLine returns nothing for a line that does not fit its date's board, so that the date is solved anew.
func readLine(line string) (p puzzle.Puzzle, first puzzle.First) {
	var date, moves, totalsText, joinsText string
	var bound, best int
	fields, _ := fmt.Sscan(line, &date, &moves, &bound, &best, &totalsText, &joinsText)
	p, err := dates.Predicted(dates.ParseISO(date))
	if p.Moves, _ = board.ParseMoves(moves); err != nil || fields < 4 || !p.Board.ClearedBy(p.Moves) {
		return puzzle.Puzzle{}, first
	}
	clicks := p.Board.Clicks()
	if p.LowerBound = bound; best > 0 {
		p.Openings = puzzle.Openings{Best: best, All: len(clicks)}
	}
	var totals []int
	if json.Unmarshal([]byte(totalsText), &totals) == nil && len(totals) == len(clicks) {
		first.Totals.Optimum = slices.Min(totals)
		for i, click := range clicks {
			first.Totals.Clicks = append(first.Totals.Clicks, puzzle.ClickTotal{Cell: click, Total: totals[i]})
		}
	}
	var joins []board.Tiles
	if json.Unmarshal([]byte(joinsText), &joins) == nil && joins != nil && puzzle.JoinsFit(p.Board, joins) {
		first.Joins, first.HasJoins = joins, true
	}
	return p, first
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
	first  puzzle.First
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
		d.puzzle, d.first = readLine(s.lines[date])
		s.read[date] = d
	}
	return d
}

func (s *solvedDates) save(p puzzle.Puzzle, first puzzle.First) {
	line := Line(p, first)
	s.learn(line)
	s.report(line)
}

func (s *solvedDates) Puzzle(_ context.Context, date puzzle.Date) (puzzle.Puzzle, error) {
	return s.get(date).puzzle, nil
}

func (s *solvedDates) SavePuzzle(_ context.Context, p puzzle.Puzzle) (puzzle.Puzzle, error) {
	old := s.get(p.Date)
	p = dates.Better(old.puzzle, p)
	s.save(p, old.first)
	return p, nil
}

func (s *solvedDates) First(_ context.Context, p puzzle.Puzzle) (puzzle.First, error) {
	return s.get(p.Date).first, nil
}

func (s *solvedDates) SaveFirst(_ context.Context, p puzzle.Puzzle, first puzzle.First) error {
	if p = s.get(p.Date).puzzle; p.Solved() { // a line needs a game
		s.save(p, first)
	}
	return nil
}

// The other methods of a store serve a failing disk and NRK's own boards, and a browser has neither.

func (*solvedDates) ForgetPuzzle(context.Context, puzzle.Date) error { return nil }

func (*solvedDates) ServedOn(context.Context, string) (puzzle.Date, error) { return 0, nil }
