package notify_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"time"

	"former/config"
	"former/fetch"
	"former/notify"
	"former/puzzle"
	"former/solve"
)

// Fetch, solve and post. With no channel or webhook configured, the post goes to the console.
func Example() {
	ctx, cfg := context.Background(), config.Default()
	cfg.DataDir = must(os.MkdirTemp("", "former")) // for the console's picture
	defer os.RemoveAll(cfg.DataDir)

	p := puzzle.Puzzle{Date: puzzle.NewDate(2024, time.November, 28)} // or puzzle.Today()
	p.Seed = must(fetch.Seed(p.Date.Midnight()))
	p.Board = fetch.Board(p.Seed)
	solution := must(solve.Solve(ctx, p.Board, cfg.Solver.Options()))
	p.Moves, p.LowerBound = solution.Moves, solution.LowerBound

	var console strings.Builder // or os.Stdout
	for _, to := range notify.Destinations(cfg, &console) {
		must(to.Send(ctx, notify.Post{Puzzle: p}, ""))
	}
	title, _, _ := strings.Cut(console.String(), "\n")
	fmt.Println(title)
	// Output: Former · Thursday 28 November 2024
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// A Destination tries once. Its error says whether, and when, to try again.
func ExampleRetryAfter() {
	discord := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, `{"retry_after": 1.5}`, http.StatusTooManyRequests)
	}))
	defer discord.Close()
	cfg := config.Default()
	cfg.Discord.Destinations = []config.Destination{{Webhook: discord.URL + "/api/webhooks/1/secret"}}

	err := notify.Destinations(cfg, nil)[0].Say(context.Background(), "Good morning")
	if errors.Is(err, notify.ErrRefused) {
		fmt.Println(err) // it says what to mend
		return
	}
	fmt.Println("try again in", notify.RetryAfter(err))
	// Output: try again in 1.5s
}
