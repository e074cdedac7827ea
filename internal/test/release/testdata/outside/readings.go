package main

import (
	"fmt"
	"strings"

	"former/board"
)

// pastGrid is the board of 2024-11-28.
const pastGrid = "OBPGPBOOOOPPOPBBGOPBBOGGGBPOPPOBBOGGGPOOOPGOOGBPOBOGGOPGPPGPPPO"

func readingAPI(r board.Reading, m board.MoveReading, p board.Pairs) {
	is[func(string) []board.Board](new(board.Colourings))
	is[func(string) []board.Reading](new(board.Readings))
	is[func(board.Board, string) (board.MoveReading, error)](new(board.Board.ReadMoves))
	is[func(board.Reading, board.Board) bool](new(board.Reading.Matches))
	is[func(board.Pairs) string](new(board.Pairs.String))

	is[board.Board](&r.Board)
	is[board.Order](&r.Order, new(board.RowsDown))
	is[bool](&r.Digits, &p.Labelled, &p.RowFirst, &p.FromOne, &p.FromBottom)
	is[[]board.Cell](&m.Moves)
	is[*board.Pairs](&m.Pairs)
	_ = (*int)(new(board.Order))

	isComparable[board.Reading]()
	isComparable[board.Pairs]()
}

func readings() {
	want(fmt.Sprintf("%d", all(board.RowsDown, board.RowsUp, board.ColumnsDown, board.ColumnsUp)), "[0 1 2 3]")
	b := must(board.Parse(pastGrid))
	digits := strings.NewReplacer("O", "4", "P", "3", "G", "2", "B", "1").Replace(pastGrid)
	first := board.Readings(digits)[0]
	want(all(first.Order == board.RowsDown, first.Digits, first.Matches(b)), "[true true true]")
	want(all(len(board.Readings(digits)), len(board.Colourings(digits)), len(board.Colourings(pastGrid))), "[4 23 0]")

	reading := must(b.ReadMoves("Row: 7, Col: 1"))
	want([]any{reading.Moves, *reading.Pairs == board.Pairs{Labelled: true}}, "[[B2] true]")
}
