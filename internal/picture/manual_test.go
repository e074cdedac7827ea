package picture

import (
	"flag"
	"os"
	"testing"

	"former/board"
	"former/internal/coach/lesson"
	"former/solve"
)

var update = flag.Bool("update", false, "redraw the pictures in docs/images")

func TestTheManualShowsTheCurrentPictures(t *testing.T) {
	steps := realGame()
	played := must(steps[0].Before.Replay(must(board.ParseMoves("B2 G5 F4 A1"))))
	shortest := must(solve.Solve(t.Context(), played[3].Before, solve.Options{Threads: 1})).Moves
	var game []board.Cell
	for _, step := range steps {
		game = append(game, step.Cell)
	}
	for name, file := range map[string][]byte{
		"solution":      must(Solution(steps)),
		"reply-mistake": must(Mistake(lesson.Explain(played[3], 4, 1, shortest))),
		"reply-plan":    must(Plan(steps[0].Before, lesson.PlanOf(steps[0].Before, game))),
	} {
		path := "../../docs/images/" + name + ".png"
		if *update {
			must(0, os.WriteFile(path, file, 0o644))
		}
		// Processors round differently, so a few pixels on edges may differ.
		got, want := decode(file, nil), decode(os.ReadFile(path))
		size, different := got.Bounds().Size(), 0
		for i := range size.X * size.Y {
			if got.At(i%size.X, i/size.X) != want.At(i%size.X, i/size.X) {
				different++
			}
		}
		if different > size.X*size.Y/2000 {
			t.Errorf("%d pixels of %s differ; look at it after go test ./internal/picture -update", different, path)
		}
	}
}
