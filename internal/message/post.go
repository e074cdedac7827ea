package message

import (
	"former/config"
	"former/internal/league"
	"former/internal/wording"
	"former/puzzle"
)

var postWords = wording.Load[struct {
	Earlier, Replay wording.Phrase
	Buttons, Date   wording.Phrase
	Saved, Unsaved  wording.Phrase
	Brief           struct {
		Earlier                        wording.Phrase
		Legend, Play, Practise, Replay string
	}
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

// DailyPost words the post of a destination that has no league.
func DailyPost(l wording.Language, p Post) Draft {
	layout, s := p.layout(), Subject{Puzzle: p.Puzzle}
	m := Summary(l, s, layout)
	AddSolution(l, &m, s, layout)
	AddLinks(l, &m, layout)
	m.Buttons = GuideButtons(l, s, 1)

	if earlier, cover := p.earlier(); earlier.Date != 0 {
		w := postWords.In(l)
		m.Add("", w.Earlier.With(wording.Date(l, earlier.Date), wording.Moves(l, len(earlier.Moves))), cover.Over(Names(earlier.Moves)), Legend(l))
		m.Pictures = append(m.Pictures, solutionPicture(l, earlier, cover))
		if p.PreviousURL != "" {
			m.Add(w.Replay.With(p.PreviousURL))
		}
		m.ButtonsNote = Small(w.Buttons.With(dateInYear(l, p.Puzzle.Date)))
	}
	return m
}

func (p Post) layout() Layout {
	layout := LayoutOf(p.Reveal)
	layout.Caveat, layout.Link, layout.PlayURL = p.Caveat, p.Link, p.PlayURL
	layout.Withheld = p.Reveal == config.RevealNextDay
	return layout
}

// earlier returns the puzzle whose solution the post gives in place of its own, or zero. The
// solution is covered if its date can still be scored on the post's date.
func (p Post) earlier() (puzzle.Puzzle, Cover) {
	// Two dates can share a board, and then the earlier solution is today's too.
	if p.Reveal != config.RevealNextDay || p.Previous.Board == p.Puzzle.Board {
		return puzzle.Puzzle{}, Open
	}
	return p.Previous, Cover(p.Previous.Date >= league.FirstOpen(p.Puzzle.Date))
}

// dateInYear returns a date in words, with its weekday and without its year.
func dateInYear(l wording.Language, date puzzle.Date) string {
	t := date.Midnight()
	return postWords.In(l).Date.With(wording.Weekday(l, t.Weekday()), t.Day(), wording.Month(l, t.Month()))
}

// Saved says where the console saved the post's picture, or why saving failed.
func Saved(l wording.Language, path string, err error) string {
	w := postWords.In(l)
	if err != nil {
		return w.Unsaved.With(err)
	}
	return w.Saved.With(path)
}
