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

func ExampleAnalysis_Review() {
	b, err := board.Parse(november28)
	if err != nil {
		log.Fatal(err)
	}
	moves, err := board.ParseMoves("B2 G5 A1")
	if err != nil {
		log.Fatal(err)
	}
	analysis, err := solve.NewAnalysis(b, solve.Options{})
	if err != nil {
		log.Fatal(err)
	}
	review, err := analysis.Review(context.Background(), moves)
	analysis.Close()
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

// An analysis keeps what it has proven, so each question makes the next cheaper.
func ExampleAnalysis() {
	b, err := board.Parse(november28)
	if err != nil {
		log.Fatal(err)
	}
	analysis, err := solve.NewAnalysis(b, solve.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer analysis.Close()

	totals, err := analysis.Totals(context.Background(), b)
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, click := range totals.Clicks {
		if click.Total == totals.Optimum {
			fmt.Print(click.Cell, " ")
		}
	}
	games, err := analysis.Count(context.Background(), b)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println("start", games, "games of", totals.Optimum, "moves")
	// Output: A8 B2 A1 A5 C4 C1 D9 G2 G5 A2 A7 B9 F9 start 803153 games of 13 moves
}

// A position is enough to judge a game, without the moves that led to it.
func ExampleAnalysis_Judge() {
	b, err := board.Parse(november28)
	if err != nil {
		log.Fatal(err)
	}
	position, err := board.Parse("...GPB. O.PPPOO O.OOPBP BBGGBPB OOGBBOO PBOOOOP GGPGBPO GPGGOPG BGGPPPO")
	if err != nil {
		log.Fatal(err)
	}
	analysis, err := solve.NewAnalysis(b, solve.Options{})
	if err != nil {
		log.Fatal(err)
	}
	verdict, err := analysis.Judge(context.Background(), position)
	analysis.Close()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("at least", verdict.ReachedIn, "moves made, and", verdict.Remaining(), "to go; par is", verdict.Optimum)
	// Output: at least 3 moves made, and 12 to go; par is 13
}
