package fetch_test

import (
	"errors"
	"testing"
	"time"

	"former/fetch"
	"former/internal/test/corpus"
)

// The tests of this file must pass on arm64 too, where Go may round differently:
//
//	GOARCH=arm64 go test -exec qemu-aarch64 ./fetch

func TestSeed(t *testing.T) {
	farEast := time.FixedZone("", 14*60*60)
	for date, want := range map[string]string{
		"2024-12-01": "cff00d616484462eb325f50a5c0cd6a3",
		"2025-01-01": "53a83d6131f9fdc81d90beb31702932e",
		"2025-11-28": "fdbf051cb1cd5dacbd8f97bb695ba266",
	} {
		midnight, _ := time.ParseInLocation(time.DateOnly, date, farEast)
		if got, err := fetch.Seed(midnight); got != want || err != nil {
			t.Errorf("%s has the seed %q, %v; want %s", date, got, err, want)
		}
	}
	if _, err := fetch.Seed(time.Date(2024, time.November, 22, 23, 59, 0, 0, time.UTC)); !errors.Is(err, fetch.ErrTooEarly) {
		t.Errorf("the day before the first gives %v", err)
	}
}

func TestEveryRecordedDateGivesItsBoard(t *testing.T) {
	puzzles := corpus.Puzzles()
	if len(puzzles) < 75 {
		t.Fatalf("only %d boards are recorded", len(puzzles))
	}
	for _, p := range puzzles {
		seed, err := fetch.Seed(p.Date)
		if got := fetch.Board(seed); got != p.Board || err != nil {
			t.Errorf("%s gives %v, %v; want %v", p.Date.Format(time.DateOnly), got, err, p.Board)
		}
	}
}
