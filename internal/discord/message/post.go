package message

import (
	"former/config"
	"former/internal/wording"
	"former/puzzle"
)

var postWords = wording.Load[struct {
	Earlier, Replay wording.Phrase
	Saved, Unsaved  wording.Phrase
}]("post")

// LayoutOf returns the layout of a date's result under a reveal setting.
func LayoutOf(r config.Reveal) Layout {
	switch r {
	case config.RevealOpen:
		return Layout{Detail: Solution, Cover: Open}
	case config.RevealButtons, config.RevealNextDay:
		return Layout{Detail: Count, Cover: Spoiler}
	}
	return Layout{Detail: Solution, Cover: Spoiler}
}

// A Post is what the daily post has to say.
type Post struct {
	Puzzle  puzzle.Puzzle
	Reveal  config.Reveal
	Caveat  Caveat
	Link    string // to NRK's game
	PlayURL string // of the date's web page, if it is offered

	// Previous is the puzzle last posted to the same destination, or zero for a first
	// post. Its solution is given under [config.RevealNextDay].
	Previous    puzzle.Puzzle
	PreviousURL string
}

func DailyPost(l wording.Language, p Post) Draft {
	layout := LayoutOf(p.Reveal)
	layout.Caveat, layout.Link, layout.PlayURL = p.Caveat, p.Link, p.PlayURL
	layout.Withheld = p.Reveal == config.RevealNextDay
	s := Subject{Puzzle: p.Puzzle}
	m := Summary(l, s, layout)
	AddSolution(l, &m, s, layout)
	AddLinks(l, &m, layout)
	m.Buttons = GuideButtons(l, s, 1)

	// Two dates can share a board, and then the earlier solution is today's too.
	if earlier := p.Previous; layout.Withheld && earlier.Date != 0 && earlier.Board != p.Puzzle.Board {
		w := postWords.In(l)
		m.Add("", w.Earlier.With(wording.Date(l, earlier.Date), wording.Moves(l, len(earlier.Moves))), Names(earlier.Moves), Legend(l))
		m.Pictures = append(m.Pictures, solutionPicture(l, earlier, Open))
		if p.PreviousURL != "" {
			m.Add(w.Replay.With(p.PreviousURL))
		}
	}
	return m
}

// Saved says where the console saved the post's picture, or why saving failed.
func Saved(l wording.Language, path string, err error) string {
	w := postWords.In(l)
	if err != nil {
		return w.Unsaved.With(err)
	}
	return w.Saved.With(path)
}
