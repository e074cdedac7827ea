package puzzle_test

import (
	"fmt"
	"log"
	"time"

	"former/puzzle"
)

func ExampleDateAt() {
	evening := time.Date(2025, time.January, 27, 23, 30, 0, 0, time.UTC) // past midnight in Norway
	date := puzzle.DateAt(evening)
	fmt.Println(date, "began at", date.Midnight().UTC().Format("15:04 MST"))
	fmt.Println("the next is", date+1)
	// Output:
	// 2025-01-28 began at 23:00 UTC
	// the next is 2025-01-29
}

func ExampleParseDate() {
	today := puzzle.NewDate(2025, time.March, 1)
	for _, text := range []string{"27.01.2025", "24. desember", "i går"} {
		date, err := puzzle.ParseDate(text, today)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(date)
	}
	// Output:
	// 2025-01-27
	// 2024-12-24
	// 2025-02-28
}
