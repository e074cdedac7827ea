package fetch_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"former/config"
	"former/fetch"
	"former/puzzle"
)

func ExampleSeed() {
	date := puzzle.NewDate(2024, time.November, 28) // or puzzle.Today()
	seed, err := fetch.Seed(date.Midnight())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(fetch.Board(seed).Lines())
	// Output: [OBPGPBO OOOPPOP BBGOPBB OGGGBPO PPOBBOG GGPOOOP GOOGBPO BOGGOPG PPGPPPO]
}

// Only NRK can confirm a prediction. This example contacts it, so the tests only compile it.
func ExampleClient_TodaySeed() {
	nrk := config.Default().NRK
	client := fetch.Client{PageURL: nrk.PageURL, SeedURL: nrk.SeedURL, UserAgent: "my-program/1.0"}
	served, err := client.TodaySeed(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	predicted, err := fetch.Seed(puzzle.Today().Midnight())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(fetch.Board(served).Lines(), "as predicted:", served == predicted)
}
