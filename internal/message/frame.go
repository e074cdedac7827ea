package message

import (
	"slices"
	"strings"

	"former/internal/wording"
)

// A Frame is the daily post of a league, without the scores. Its lines are short, to leave the scores room on a phone.
type Frame struct {
	Draft            // has the lines that go above the day's scores
	Board   []string // the rest about the post's own date
	Earlier []string // an earlier date's solution, if the post gives one
}

// PostFrame words what [DailyPost] says, in parts that a league puts its scores between. A bare
// frame leaves out the count of first clicks, the legend, and the link to the earlier board.
func PostFrame(l wording.Language, p Post, bare bool) Frame {
	w, layout := postWords.In(l), p.layout()
	f := Frame{Draft: Text(Title(l, p.Puzzle.Date), par(l, p.Puzzle))}
	f.Add(p.Caveat.lines(l)...)
	f.Buttons = GuideButtons(l, Subject{Puzzle: p.Puzzle}, 1)

	var legend, replay []string
	if !bare {
		legend, replay = []string{Small(w.Brief.Legend)}, linked(w.Brief.Replay, p.PreviousURL)
		for _, line := range openings(l, p.Puzzle) {
			f.Board = append(f.Board, Small(line))
		}
	}
	switch {
	case layout.Withheld:
		f.Board = append(f.Board, Small(resultWords.In(l).Withheld))
	case layout.Detail == Solution:
		f.Board = slices.Concat(f.Board, []string{layout.Cover.Over(Names(p.Puzzle.Moves))}, legend)
		f.Pictures, f.ShowsMoveOf = []Picture{solutionPicture(l, p.Puzzle, layout.Cover)}, p.Puzzle.Date
	}
	if links := append(linked(w.Brief.Play, p.Link), linked(w.Brief.Practise, p.PlayURL)...); len(links) > 0 {
		f.Board = append(f.Board, strings.Join(links, " · "))
	}

	if earlier, cover := p.earlier(); earlier.Date != 0 {
		f.Earlier = slices.Concat([]string{w.Brief.Earlier.With(dateInYear(l, earlier.Date)), cover.Over(Names(earlier.Moves))}, legend, replay)
		f.Earlier = append(f.Earlier, Small(w.Buttons.With(dateInYear(l, p.Puzzle.Date))))
		f.Pictures = []Picture{solutionPicture(l, earlier, cover)}
	}
	return f
}

// linked returns text as a link with no preview, or nothing if address is empty.
func linked(text, address string) []string {
	if address == "" {
		return nil
	}
	return []string{"[" + text + "](<" + address + ">)"}
}
