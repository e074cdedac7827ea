package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"slices"
	"strings"
	"testing"

	"former/board"
	"former/internal/test/corpus"
	"former/solve"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func realGame() []board.Step {
	moves := must(board.ParseMoves("F9 G2 D4 D4 G4 A5 C1 A3 A1 A4 C2 A2 A1"))
	return must(corpus.On("2024-11-28").Board.Replay(moves))
}

// longestGame takes 63 moves, and every one makes the rest of a column fall.
func longestGame() []board.Step {
	b := must(board.Parse(strings.Repeat("OGOGOGO PBPBPBP ", 4) + "OGOGOGO"))
	var moves []board.Cell
	for i := range board.Rows * board.Columns {
		moves = append(moves, board.Cell{X: i % board.Columns, Y: board.Rows - 1})
	}
	return must(b.Replay(moves))
}

func decode(file []byte, err error) image.Image {
	return must(png.Decode(bytes.NewReader(must(file, err))))
}

// inkAt returns the colour at a point of a cell that every shape covers and the
// click's dot does not, on a card whose bottom left corner is given.
func inkAt(img image.Image, s scale, corner image.Point, cell board.Cell) color.Color {
	x := corner.X + s.of(margin+float64(cell.X)+0.5)
	y := corner.Y - s.of(margin+float64(board.Rows-cell.Y)-0.22)
	return color.RGBAModel.Convert(img.At(x, y))
}

// checkCard checks each cell of a card: bright, dim or empty.
func checkCard(t *testing.T, img image.Image, s scale, corner image.Point, b board.Board, bright func(board.Cell) bool) {
	t.Helper()
	for y := board.Rows - height(b); y < board.Rows; y++ {
		for x := range board.Columns {
			cell := board.Cell{X: x, Y: y}
			want := inks[b.At(cell)]
			switch {
			case b.At(cell) == board.Empty:
				want = night
			case !bright(cell):
				want = mix(night, want, dimmed)
			}
			if got := inkAt(img, s, corner, cell); got != want {
				t.Fatalf("%s of %s is %v, want %v", cell, b, got, want)
			}
		}
	}
}

func all(board.Cell) bool { return true }

func inGroup(step board.Step) func(board.Cell) bool {
	return func(c board.Cell) bool { return slices.Contains(step.Group(), c) }
}

func TestBoardShowsEveryTile(t *testing.T) {
	for _, step := range realGame() {
		img := decode(Board(step.Before))
		checkCard(t, img, largeScale, image.Pt(0, img.Bounds().Dy()), step.Before, all)
	}
}

func TestStepLightsOnlyTheGroup(t *testing.T) {
	steps := realGame()
	for i, step := range steps {
		img := decode(Step(steps, i, 0))
		checkCard(t, img, largeScale, image.Pt(0, img.Bounds().Dy()), step.Before, inGroup(step))
	}
	for _, i := range []int{-1, len(steps)} {
		if _, err := Step(steps, i, 0); err == nil {
			t.Errorf("step %d was drawn", i)
		}
	}
}

// cardCorners finds the bottom left corner of each card on a sheet, in reading order.
func cardCorners(sheet image.Image) (corners []image.Point, s scale) {
	isCard := func(x, y int) bool { return color.RGBAModel.Convert(sheet.At(x, y)) != purple }
	size := sheet.Bounds().Size()
	gap := 0
	for gap < size.X && !isCard(gap, int(largeScale)) {
		gap++
	}
	for y := range size.Y - 1 {
		if !isCard(3*gap, y) || isCard(3*gap, y+1) {
			continue
		}
		for x := range size.X - 1 {
			if !isCard(x, y-2*gap) && isCard(x+1, y-2*gap) {
				corners = append(corners, image.Pt(x+1, y+1))
			} else if s == 0 && isCard(x, y-2*gap) && !isCard(x+1, y-2*gap) {
				s = scale(float64(x+1-gap)/(board.Columns+2*margin) + 0.5)
			}
		}
	}
	return corners, s
}

func TestSolutionShowsEveryStepInOrder(t *testing.T) {
	game, longest := realGame(), longestGame()
	for _, steps := range [][]board.Step{game[12:], game[11:], game[3:], game, longest[46:], longest[20:], longest} {
		sheet := decode(Solution(steps))
		corners, s := cardCorners(sheet)
		if len(corners) != len(steps) {
			t.Fatalf("%d cards for %d steps", len(corners), len(steps))
		}
		for i, step := range steps {
			checkCard(t, sheet, s, corners[i], step.Before, inGroup(step))
		}
		if colours := len(sheet.(*image.Paletted).Palette); colours >= 255 {
			t.Errorf("%d steps fill the palette, so some edges have the wrong colour", len(steps))
		}
	}
}

func TestNoStepsShowAClearedBoard(t *testing.T) {
	if !bytes.Equal(must(Solution(nil)), must(Board(board.Board{}))) {
		t.Error("the sheet is not a cleared board")
	}
	if film := must(gif.DecodeAll(bytes.NewReader(must(Animation(nil))))); len(film.Image) != 1 {
		t.Errorf("the animation has %d frames", len(film.Image))
	}
}

func TestAnimationPlaysEveryMoveInUnderOneMiB(t *testing.T) {
	for _, steps := range [][]board.Step{realGame(), longestGame()} {
		file := must(Animation(steps))
		t.Logf("%d moves take %d KiB", len(steps), len(file)>>10)
		if len(file) >= 1<<20 {
			t.Errorf("%d moves take %d bytes", len(steps), len(file))
		}
		film := must(gif.DecodeAll(bytes.NewReader(file)))
		screen := image.NewRGBA(film.Image[0].Rect)
		corner, played := image.Pt(0, screen.Rect.Dy()), 0
		for i, frame := range film.Image {
			draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
			if film.Delay[i] == markedDelay {
				checkCard(t, screen, filmScale, corner, steps[played].Before, all)
				played++
			}
		}
		if last := steps[len(steps)-1]; played != len(steps) || inkAt(screen, filmScale, corner, last.Cell) != night {
			t.Errorf("played %d of %d moves, or left the last tile", played, len(steps))
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	steps, totals := realGame(), realTotals(b)
	for _, kind := range []struct {
		name string
		draw func() ([]byte, error)
	}{
		{"Solution", func() ([]byte, error) { return Solution(steps) }},
		{"Step", func() ([]byte, error) { return Step(steps, 0, 0) }},
		{"Page", func() ([]byte, error) { return Page(steps[:4], 1) }},
		{"Totals", func() ([]byte, error) { return Totals(steps[0].Before, totals) }},
		{"Animation", func() ([]byte, error) { return Animation(steps) }},
	} {
		b.Run(kind.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				must(kind.draw())
			}
		})
	}
}

// realTotals returns the worth of each first click of [realGame].
func realTotals(t testing.TB) map[board.Cell]int {
	start := realGame()[0].Before
	analysis := must(solve.NewAnalysis(start, solve.Options{Threads: 1}))
	defer analysis.Close()
	totals := map[board.Cell]int{}
	for _, click := range must(analysis.Totals(t.Context(), start)).Clicks {
		totals[click.Cell] = click.Total
	}
	return totals
}
