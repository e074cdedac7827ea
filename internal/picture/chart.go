package picture

import (
	"image"
	"strconv"

	"former/board"
	"former/puzzle"
)

// A Bar is one date of a chart.
type Bar struct {
	Date puzzle.Date
	Over int // moves over par
}

// MostBars is how many bars a phone shows with their numbers still legible.
const MostBars = 14

// fewestPlaces is a chart's least width in bars, so that a chart with few bars keeps its proportions.
const fewestPlaces = 12

// Chart returns a PNG of the last MostBars bars, labelled with day and month. A bar is as
// tall as its distance from par, and a game at par is a disc.
func Chart(bars []Bar) ([]byte, error) {
	const s scale = 40                                 // a bar's place is one cell wide
	const edge, top, height, foot = 0.6, 1.3, 6.0, 2.5 // in cells
	bars = bars[max(len(bars)-MostBars, 0):]
	places := max(len(bars), fewestPlaces)
	p := newPainter(s, image.Pt(s.of(float64(places)+2*edge), s.of(top+height+foot)), night)

	tallest := 3
	for _, bar := range bars {
		tallest = max(tallest, bar.Over)
	}
	level := func(over int) int { return s.of(top + height*(1-float64(over)/float64(tallest))) }
	step := 1 // moves between the grid lines
	if tallest > 10 {
		step = 5
	}
	for over := 0; over <= tallest; over += step {
		p.fill(image.Rect(s.of(edge), level(over)-1, p.Rect.Max.X-s.of(edge), level(over)+1), purple)
	}

	par := level(0)
	for i, bar := range bars {
		x := s.of(edge + float64(places-len(bars))/2 + float64(i) + 0.5)
		if bar.Over == 0 {
			p.stamp(p.disc(0.4), image.Pt(x, par), inks[board.Green])
			p.stamp(p.small.mask("0"), image.Pt(x, par), night)
		} else {
			p.fillRounded(image.Rect(x-s.of(0.36), level(bar.Over), x+s.of(0.36), par), p.disc(0.06), inks[board.Blue])
			p.stamp(p.small.mask("+"+strconv.Itoa(bar.Over)), image.Pt(x, level(bar.Over)-s.of(0.45)), white)
		}
		day := bar.Date.Midnight()
		p.stamp(p.small.mask(strconv.Itoa(day.Day())), image.Pt(x, par+s.of(0.95)), white)
		if i == 0 || bars[i-1].Date.Midnight().Month() != day.Month() {
			p.stamp(p.small.mask("/"+strconv.Itoa(int(day.Month()))), image.Pt(x, par+s.of(1.65)), lavender)
		}
	}
	return p.png()
}
