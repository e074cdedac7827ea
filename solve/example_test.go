package solve_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"former/board"
	"former/solve"
)

const november28 = "OBPGPBO OOOPPOP BBGOPBB OGGGBPO PPOBBOG GGPOOOP GOOGBPO BOGGOPG PPGPPPO"

func ExampleSolve() {
	b, err := board.Parse(november28)
	if err != nil {
		log.Fatal(err)
	}
	// When the context ends, Solve returns the best so far, which may not be Optimal.
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	solution, err := solve.Solve(ctx, b, solve.Options{})
	cancel()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(solution.Moves), "moves, proven shortest:", solution.Optimal())
	// Output: 13 moves, proven shortest: true
}

func ExampleReviewGame() {
	b, err := board.Parse(november28)
	if err != nil {
		log.Fatal(err)
	}
	moves, err := board.ParseMoves("B2 G5 A1")
	if err != nil {
		log.Fatal(err)
	}
	review, err := solve.ReviewGame(context.Background(), b, moves, solve.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range review.Moves {
		fmt.Println(move.Cell, "lost", move.Lost)
	}
	fmt.Println("at best", review.BestTotal(), "moves, where", review.Optimum, "would do")
	// Output:
	// B2 lost 0
	// G5 lost 0
	// A1 lost 2
	// at best 15 moves, where 13 would do
}
