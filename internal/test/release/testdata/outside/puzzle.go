package main

import (
	"errors"
	"time"

	"former/board"
	"former/notify"
	"former/puzzle"
)

func dateAPI() {
	is[func(time.Time) puzzle.Date](new(puzzle.DateAt))
	is[func(int, time.Month, int) puzzle.Date](new(puzzle.NewDate))
	is[func(string, puzzle.Date) (puzzle.Date, error)](new(puzzle.ParseDate))
	is[func() puzzle.Date](new(puzzle.Today))
	is[func(puzzle.Date) time.Time](new(puzzle.Date.Midnight))
	is[func(puzzle.Date) string](new(puzzle.Date.String))
	is[func(time.Month) string](new(puzzle.NorwegianMonth))
	is[error](&puzzle.ErrNotDate, &puzzle.ErrNoSuchDay)
	is[*time.Location](&puzzle.Oslo)
	_ = (*int)(new(puzzle.Date))
}

func puzzleAPI(p puzzle.Puzzle, j puzzle.Judgement, v puzzle.Verdict, t puzzle.Totals, c puzzle.ClickTotal, post notify.Post) {
	is[func(puzzle.Puzzle) bool](new(puzzle.Puzzle.Optimal), new(puzzle.Puzzle.Solved))
	is[func(puzzle.Totals) puzzle.Openings](new(puzzle.Totals.Openings))
	is[func(puzzle.Verdict) int](new(puzzle.Verdict.BestTotal), new(puzzle.Verdict.Remaining))
	is[func(puzzle.Judgement) int](new(puzzle.Judgement.BestTotal), new(puzzle.Judgement.Remaining))

	is[puzzle.Date](&p.Date, &j.Date)
	is[[]puzzle.Date](&j.Also)
	is[string](&p.Seed)
	is[bool](&p.Confirmed)
	is[board.Board](&p.Board, &j.Start, &j.Position)
	is[board.Cell](&c.Cell)
	is[[]board.Cell](&p.Moves, &v.Finish, &j.Finish)
	is[int](&p.LowerBound, &v.Optimum, &v.ReachedIn, &j.Optimum, &j.ReachedIn, &t.Optimum, &c.Total)
	is[puzzle.Openings](&p.Openings)
	is[puzzle.Verdict](&j.Verdict)
	is[[]puzzle.ClickTotal](&t.Clicks)
	is[puzzle.Puzzle](&post.Puzzle, &post.Previous)
	isComparable[puzzle.ClickTotal]()
}

func dates() {
	date := puzzle.NewDate(2024, time.November, 28)
	want([]any{int(date), date.Midnight().UTC(), puzzle.Oslo}, "[20055 2024-11-27 23:00:00 +0000 UTC Europe/Oslo]")
	want(all(puzzle.DateAt(date.Midnight()), puzzle.DateAt(date.Midnight().Add(-1))), "[2024-11-28 2024-11-27]")
	for _, text := range []string{"2024-11-25", "25.11.2024", "25/11", "25. november 2024", "mandag"} {
		want(must(puzzle.ParseDate(text, date)), "2024-11-25")
	}
	_, notDate := puzzle.ParseDate("soon", date)
	_, noSuchDay := puzzle.ParseDate("31.11.2024", date)
	want(all(errors.Is(notDate, puzzle.ErrNotDate), errors.Is(noSuchDay, puzzle.ErrNoSuchDay)), "[true true]")
	want(puzzle.NorwegianMonth(time.December), "desember")
	want(puzzle.Puzzle{}.Solved(), "false")
}
