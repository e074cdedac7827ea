package message

import (
	"former/internal/wording"
	"former/puzzle"
)

var postWords = wording.Load[struct {
	Earlier, Replay wording.Phrase
	Saved, Unsaved  wording.Phrase
}]("post")

var noticeWords = wording.Load[struct{ Correction wording.Phrase }]("notice")

// A Reveal is how much of the solution a post shows, by the values of that setting.
type Reveal string

// The reveals.
const (
	RevealSpoiler Reveal = "spoiler"
	RevealOpen    Reveal = "open"
	RevealButtons Reveal = "buttons"
	RevealNextDay Reveal = "next_day"
)

// Layout returns the way in which the reveal presents a date's result.
func (r Reveal) Layout() Layout {
	switch r {
	case RevealOpen:
		return Layout{Detail: Solution, Cover: Open}
	case RevealButtons, RevealNextDay:
		return Layout{Detail: Count, Cover: Spoiler}
	}
	return Layout{Detail: Solution, Cover: Spoiler}
}

// A Post is what the daily post has to say.
type Post struct {
	Puzzle  puzzle.Puzzle
	Reveal  Reveal
	Caveat  Caveat
	Link    string // to NRK's game
	PlayURL string // of the date's web page, if it is offered

	// Previous is the last date posted in the same place, whose solution
	// [RevealNextDay] gives. It is zero for a first post.
	Previous    puzzle.Puzzle
	PreviousURL string
}

// Post is the daily post.
func (l Language) Post(p Post) Draft {
	layout := p.Reveal.Layout()
	layout.Caveat, layout.Link, layout.PlayURL = p.Caveat, p.Link, p.PlayURL
	layout.Withheld = p.Reveal == RevealNextDay
	m := l.Result(Subject{Puzzle: p.Puzzle}, layout)
	m.buttons = l.guideButtons(Subject{Puzzle: p.Puzzle})

	// Two dates can share a board, and then the earlier solution is today's too.
	if earlier := p.Previous; layout.Withheld && earlier.Date != 0 && earlier.Board != p.Puzzle.Board {
		w := in(l, postWords)
		m.add("", w.Earlier.With(l.Date(earlier.Date), l.moves(len(earlier.Moves))), names(earlier.Moves), l.legend())
		m.pictures = append(m.pictures, l.solutionPicture(earlier, Open))
		if p.PreviousURL != "" {
			m.add(w.Replay.With(p.PreviousURL))
		}
	}
	return m
}

// Correction warns of a copy of a date's post that shows the wrong board and cannot be edited.
func (l Language) Correction(date puzzle.Date) Draft {
	return text(in(l, noticeWords).Correction.With(l.Date(date)))
}

// Saved says where the console put the post's picture, or why it could not.
func (l Language) Saved(path string, err error) string {
	w := in(l, postWords)
	if err != nil {
		return w.Unsaved.With(err)
	}
	return w.Saved.With(path)
}
