package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"testing"
	"time"

	"former/board"
	"former/puzzle"
)

func chartOf(t *testing.T, overs ...int) image.Image {
	t.Helper()
	var bars []Bar
	for i, over := range overs {
		bars = append(bars, Bar{Date: puzzle.NewDate(2025, time.January, 20) + puzzle.Date(i), Over: over})
	}
	return drawChart(t, bars, false)
}

func drawChart(t *testing.T, bars []Bar, paired bool) image.Image {
	t.Helper()
	data, err := Chart(bars, paired)
	if err != nil {
		t.Fatal(err)
	}
	chart, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return chart
}

// heights returns the height of each patch of a colour, from the left.
func heights(chart image.Image, ink color.RGBA) (found []int) {
	inPatch := false
	for x := range chart.Bounds().Dx() {
		height := 0
		for y := range chart.Bounds().Dy() {
			if chart.At(x, y) == ink {
				height++
			}
		}
		if height > 0 && !inPatch {
			found = append(found, 0)
		}
		if inPatch = height > 0; inPatch {
			found[len(found)-1] = max(found[len(found)-1], height)
		}
	}
	return found
}

func TestChartHasABarAsTallAsEachDistanceAndADiscAtPar(t *testing.T) {
	chart := chartOf(t, 1, 0, 5, 10, 0, 48)
	if got, want := heights(chart, inks[board.Blue]), []int{5, 25, 50, 240}; !slices.Equal(got, want) {
		t.Errorf("the bars are %v pixels tall, want %v", got, want)
	}
	if discs := heights(chart, inks[board.Green]); len(discs) != 2 {
		t.Errorf("%d discs, want 2", len(discs))
	}
}

func TestChartShowsOnlyTheLatestDates(t *testing.T) {
	chart := chartOf(t, slices.Concat(make([]int, 300), slices.Repeat([]int{2}, mostBars))...)
	if bars, discs := heights(chart, inks[board.Blue]), heights(chart, inks[board.Green]); len(bars) != mostBars || len(discs) != 0 {
		t.Errorf("%d bars and %d discs, want %d and none", len(bars), len(discs), mostBars)
	}
}

func TestAPairedChartHasBothPlayersOnTheLatestSevenDates(t *testing.T) {
	var bars []Bar
	for date := range puzzle.Date(10) {
		if bars = append(bars, Bar{Date: date, Over: 6}); date != 8 {
			bars = append(bars, Bar{Date: date, Over: 3, Second: true})
		}
	}
	chart := drawChart(t, bars, true)
	first, second := heights(chart, inks[board.Blue]), heights(chart, inks[board.Orange])
	if !slices.Equal(first, slices.Repeat([]int{240}, 7)) || !slices.Equal(second, slices.Repeat([]int{120}, 6)) {
		t.Errorf("the bars are %v and %v pixels tall", first, second)
	}
}
