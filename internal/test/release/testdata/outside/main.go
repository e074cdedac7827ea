// Command outside is another module's use of the released API. That it compiles
// checks the types, and running it checks the values. This file and api.go hold
// release a55116a, and each other file holds what 62be460 added to its packages.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"former/board"
	"former/config"
	"former/fetch"
	"former/notify"
	"former/solve"
	"former/solve/cards"
)

func main() {
	constants()
	defaults()
	solveAndPost()
	dates()
	readings()
	analysis()
	settings()
	fmt.Println("ok")
}

func constants() {
	want([]int{board.Columns, board.Rows, solve.MinMemory}, "[7 9 33554432]")
	want(fmt.Sprintf("%d", all(board.Empty, board.Orange, board.Pink, board.Green, board.Blue)), "[0 1 2 3 4]")
	want(fmt.Sprintf("%d", all(board.TooLong, board.NoBoard, board.RowLength, board.RowCount, board.CellCount, board.ColumnWise,
		board.UnknownColour, board.FifthColour, board.FloatingTile, board.AmbiguousZero)), "[1 2 3 4 5 6 7 8 9 10]")
	want(all(solve.Exact, solve.Log), "[exact log]")
	want(all(config.English, config.Norwegian), "[en no]")
	want(all(config.RevealSpoiler, config.RevealOpen, config.RevealButtons), "[spoiler open buttons]")

	is[board.Colour](new(board.Empty))
	is[board.Cause](new(board.TooLong))
	is[solve.Search](new(solve.Exact))
	is[config.Language](new(config.English))
	is[config.Reveal](new(config.RevealSpoiler))
}

func defaults() {
	c := config.Default()
	want([]any{c.Language, c.DataDir, c.Schedule.Timezone, c.Discord.Reveal, c.Discord.APIURL}, "[en data Europe/Oslo spoiler https://discord.com]")
	want([]any{c.Solver.Search, c.Solver.Weight, c.Solver.Threads, c.Solver.Memory, c.Solver.Timeout}, "[exact 4 0 536870912 2h0m0s]")
	want(notify.Admin(c) == nil, "true")

	c.Discord.Token, c.Discord.Channels = "token", []string{"123456789012345678"}
	c.Discord.Webhooks = []string{"http://127.0.0.1:1/api/webhooks/223456789012345678/secret"}
	var ids []string
	for _, to := range notify.Destinations(c, os.Stdout) {
		ids = append(ids, to.ID())
	}
	want(ids, "[channel:123456789012345678 webhook:223456789012345678]")
}

func solveAndPost() {
	ctx := context.Background()
	_, err := fetch.Seed(time.Date(2024, time.November, 22, 12, 0, 0, 0, time.UTC))
	want(errors.Is(err, fetch.ErrTooEarly), "true")

	var post notify.Post
	p := &post.Puzzle
	p.Date = 20055 // days since 1970
	want(p.Date, "2024-11-28")
	p.Seed = must(fetch.Seed(p.Date.Midnight()))
	p.Board = fetch.Board(p.Seed)
	want(p.Board.Lines(), "[OBPGPBO OOOPPOP BBGOPBB OGGGBPO PPOBBOG GGPOOOP GOOGBPO BOGGOPG PPGPPPO]")
	want(must(board.Parse(p.Board.String())) == p.Board, "true")

	solution := must(solve.Solve(ctx, p.Board, solve.Options{}))
	want([]any{len(solution.Moves), solution.Optimal(), p.Board.ClearedBy(solution.Moves)}, "[13 true true]")
	p.Moves, p.LowerBound = solution.Moves, solution.LowerBound
	want(must(solve.ReviewGame(ctx, p.Board, must(board.ParseMoves("B2 G5 A1")), solve.Options{})).BestTotal(), "15")

	cfg := config.Default()
	cfg.DataDir = os.Args[1]
	var printed strings.Builder
	console := notify.Console(cfg, &printed)
	want(console.ID(), "console")
	must(console.Send(ctx, post, "0"))
	for _, move := range p.Moves {
		want(strings.Contains(printed.String(), move.String()), "true")
	}
	_, err = console.Find(ctx, p.Date)
	want(errors.Is(err, notify.ErrCannotTell), "true")

	want(len(must(cards.Solve(must(cards.Parse("1003 2000 0002 3010")), 1, 0))), "3")
}

// all compiles only if its arguments are of one type.
func all[T any](values ...T) []T { return values }

func want(got any, text string) {
	if fmt.Sprint(got) != text {
		panic(fmt.Sprintf("got %v, want %s", got, text))
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
