package board_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"former/board"
	"former/fetch"
)

// savedFile returns a file in a form that a public solver uses, or skips the test.
func savedFile(t *testing.T, name string) string {
	text, err := os.ReadFile("../../shared/data/typed/" + name)
	if err != nil {
		t.Skip("no saved files:", err)
	}
	return string(text)
}

// savedTable returns the rows of a table, with the board of the date in each one's second field.
func savedTable(t *testing.T, name string) (rows [][]string, boards []board.Board) {
	for _, line := range strings.Split(strings.TrimSpace(savedFile(t, name)), "\n")[1:] {
		row := strings.Split(line, "\t")
		date, err := time.Parse(time.DateOnly, row[1])
		if err != nil {
			t.Fatal(err)
		}
		seed, err := fetch.Seed(date)
		if err != nil {
			t.Fatal(err)
		}
		rows, boards = append(rows, row), append(boards, fetch.Board(seed))
	}
	return rows, boards
}

func TestSavedBoardsAreTheirDates(t *testing.T) {
	rows, boards := savedTable(t, "boards.tsv")
	for i, row := range rows {
		if !slices.ContainsFunc(board.Readings(savedFile(t, row[0])), func(r board.Reading) bool { return r.Matches(boards[i]) }) {
			t.Errorf("%s is not the board of %s in any reading", row[0], row[1])
		}
	}
}

func TestSavedMovesAreReadAsMeant(t *testing.T) {
	rows, boards := savedTable(t, "moves.tsv")
	for i, row := range rows {
		if got, err := boards[i].ReadMoves(row[3]); err != nil || fmt.Sprint(got.Moves) != "["+row[2]+"]" {
			t.Errorf("%s: got %v, %v; want %s", row[0], got.Moves, err, row[2])
		}
	}
}
