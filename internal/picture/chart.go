package picture

import (
	"image"
	"slices"
	"strconv"

	"former/board"
	"former/puzzle"
)

// A Bar is one player's score on one date of a chart.
type Bar struct {
	Date   puzzle.Date
	Over   int  // moves over par
	Second bool // of the second player in a paired chart
}

const (
	// mostBars is how many bars a phone shows with their numbers still legible.
	mostBars = 14
	// narrowest is a chart's least width in cells, so that a chart with few bars keeps its proportions.
	narrowest = 12
)

// LatestBars returns as many of the last bars, which are in order of date, as a chart has room for. In a paired chart a date takes the room of two bars.
func LatestBars(bars []Bar, paired bool) []Bar {
	dates := mostBars
	if paired {
		dates /= 2
	}
	first := len(bars)
	for ; first > 0; first-- {
		if first == len(bars) || bars[first-1].Date != bars[first].Date {
			if dates--; dates < 0 {
				break
			}
		}
	}
	return bars[first:]
}

// Chart returns a PNG of the [LatestBars], labelled with day and month. A bar is as tall as its distance
// from par, and a game at par is a disc. A paired chart has two players side by side, in blue and orange.
func Chart(bars []Bar, paired bool) ([]byte, error) {
	const s scale = 40                                 // a single bar's place is one cell wide
	const edge, top, height, foot = 0.6, 1.3, 6.0, 2.5 // in cells
	bars = LatestBars(bars, paired)
	tallest, place := 3, 1.0
	if paired {
		place = 2.25
	}
	var dates []puzzle.Date
	for _, bar := range bars {
		tallest, dates = max(tallest, bar.Over), append(dates, bar.Date)
	}
	dates = slices.Compact(dates)
	used := place * float64(len(dates))
	width := max(used, narrowest)
	p := newPainter(s, image.Pt(s.of(width+2*edge), s.of(top+height+foot)), night)
	middle := func(date puzzle.Date) float64 {
		return edge + (width-used)/2 + place*(float64(slices.Index(dates, date))+0.5)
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
	for _, bar := range bars {
		x, ink, discInk := s.of(middle(bar.Date)), inks[board.Blue], inks[board.Green]
		switch {
		case bar.Second:
			x, ink, discInk = x+s.of(0.46), inks[board.Orange], inks[board.Orange]
		case paired:
			x, discInk = x-s.of(0.46), ink
		}
		if bar.Over == 0 {
			p.stamp(p.disc(0.4), image.Pt(x, par), discInk)
			p.stamp(p.small.mask("0"), image.Pt(x, par), night)
		} else {
			p.fillRounded(image.Rect(x-s.of(0.36), level(bar.Over), x+s.of(0.36), par), p.disc(0.06), ink)
			p.stamp(p.small.mask("+"+strconv.Itoa(bar.Over)), image.Pt(x, level(bar.Over)-s.of(0.45)), white)
		}
	}
	for i, date := range dates {
		x, day := s.of(middle(date)), date.Midnight()
		p.stamp(p.small.mask(strconv.Itoa(day.Day())), image.Pt(x, par+s.of(0.95)), white)
		if i == 0 || dates[i-1].Midnight().Month() != day.Month() {
			p.stamp(p.small.mask("/"+strconv.Itoa(int(day.Month()))), image.Pt(x, par+s.of(1.65)), lavender)
		}
	}
	return p.png()
}
