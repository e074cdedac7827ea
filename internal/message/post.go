package message

import (
	"former/internal/wording"
	"former/puzzle"
)

var postWords = wording.Load[struct {
	Par              wording.Phrase
	SolutionTomorrow string         `yaml:"solution_tomorrow"`
	EarlierSolution  wording.Phrase `yaml:"earlier_solution"`
	Play             wording.Phrase
	Practise, Replay wording.Phrase
	Saved            wording.Phrase
	NotSaved         wording.Phrase `yaml:"not_saved"`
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
	if p.Reveal != RevealNextDay {
		return l.Result(p.Puzzle, layout)
	}

	w := postWords.In(wording.Language(l))
	layout.Withheld = true
	m := l.Result(p.Puzzle, layout)
	if earlier := p.Previous; earlier.Date != 0 && earlier.Date < p.Puzzle.Date {
		m.add("", w.EarlierSolution.With(l.Date(earlier.Date), l.moves(len(earlier.Moves))), names(earlier.Moves), l.legend())
		m.pictures = append(m.pictures, l.sheet(earlier, Open))
		if p.PreviousURL != "" {
			m.add(w.Replay.With(p.PreviousURL))
		}
	}
	return m
}

// Correction warns of a copy of a date's post that shows the wrong board and cannot be edited.
func (l Language) Correction(date puzzle.Date) Draft {
	return text(noticeWords.In(wording.Language(l)).Correction.With(l.Date(date)))
}

// Saved says where the console put the post's picture, or why it could not.
func (l Language) Saved(path string, err error) string {
	w := postWords.In(wording.Language(l))
	if err != nil {
		return w.NotSaved.With(err)
	}
	return w.Saved.With(path)
}
