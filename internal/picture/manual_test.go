package picture

import (
	"flag"
	"log/slog"
	"os"
	"testing"
	"time"

	"former/board"
	"former/internal/coach"
	"former/solve"
)

var update = flag.Bool("update", false, "redraw the pictures in docs/images")

func TestTheManualShowsTheCurrentPictures(t *testing.T) {
	steps := realGame()
	start, asker := steps[0].Before, coach.ForCommand(solve.Options{}, time.Minute, slog.Default()).Operator()
	review := must(asker.Review(t.Context(), start, must(board.ParseMoves("B2 G5 F4 A1"))))
	for name, file := range map[string][]byte{
		"solution":      must(Solution(steps)),
		"reply-mistake": must(Mistake(review.Mistakes[0])),
		"reply-plan":    must(Plan(must(asker.Plan(t.Context(), start, nil)))),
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
