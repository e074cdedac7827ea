package message

import (
	"slices"

	"former/board"
	"former/config"
	"former/internal/wording"
	"former/puzzle"
)

// A Detail is how much of a solution a message gives.
type Detail string

// The details, by the values of the show option.
const (
	Count    Detail = "count"
	Hint     Detail = "hint"
	Solution Detail = "solution"
)

// A Caveat is something to know about where a date's board came from.
type Caveat int

// The caveats.
const (
	Predicted Caveat = iota + 1 // NRK has not confirmed it
	Doubtful                    // predicted, and the last prediction was wrong
	Corrected                   // it replaced a wrong prediction
)

// A Layout says how to present a result.
type Layout struct {
	Detail Detail
	Cover  Cover
	Public bool // a player's request is answered in the channel
	Caveat Caveat
	Link   string // to the game, if it serves this board

	PlayURL  string // of the position's web page, if it is offered
	Withheld bool   // the channel keeps this board's moves until the next post
}

// Revealing returns the layout that the reveal setting asks for.
func Revealing(reveal config.Reveal) Layout { return Reveal(reveal).Layout() }

// Result is the daily post, and the answer for a date or a player's own board.
func (l Language) Result(p puzzle.Puzzle, layout Layout) Draft {
	w := postWords.In(wording.Language(l))
	m := text(l.title(p.Date), l.length(p))
	if layout.Withheld && p.Date != 0 && p.Optimal() {
		m.lines[1] = w.Par.With(l.moves(len(p.Moves)))
	}
	switch o := p.Openings; {
	case o.Best == 1:
		m.add(l.say("1 of %d first clicks leads to %d.", "1 av %d åpningstrekk fører til %d.", o.All, len(p.Moves)))
	case o.Best > 1:
		m.add(l.say("%d of %d first clicks lead to %d.", "%d av %d åpningstrekk fører til %d.", o.Best, o.All, len(p.Moves)))
	}
	l.addCaveat(&m, layout.Caveat)
	l.addDetail(&m, p, layout)
	if layout.Withheld {
		m.add(small(w.SolutionTomorrow))
	}
	if layout.Link != "" {
		// The link's preview is kept for a post that has no picture of its own.
		link := layout.Link
		if layout.Detail != Count || layout.Withheld {
			link = "<" + link + ">"
		}
		m.add(w.Play.With(link))
	}
	if layout.PlayURL != "" {
		m.add(w.Practise.With(layout.PlayURL))
	}
	return m
}

// WithReading adds the board that was read, for the player to check, and in a
// form that can be mended and given to the board option.
func (l Language) WithReading(m Draft, b board.Board) Draft {
	m.add(small(l.say("The board as I read it: `%s`", "Brettet slik jeg leste det: `%s`", rows(b))))
	m.pictures = slices.Insert(m.pictures, 0, l.boardPicture(b))
	return m
}

// IsResult reports whether a message from a channel's history is date's
// result. The buttons' ids tell, however the wording has changed, and so does
// the title, whichever language was set.
func IsResult(m Message, date puzzle.Date) bool { return isPost(m, date) }

func (l Language) title(date puzzle.Date) string {
	if date == 0 {
		return l.say("**Former · your board**", "**Former · brettet ditt**")
	}
	return "**Former · " + l.Date(date) + "**"
}

func (l Language) length(p puzzle.Puzzle) string {
	count := "**" + l.moves(len(p.Moves)) + "**"
	if p.Date == 0 {
		count += l.say(" from here", " herfra")
	}
	switch {
	case p.Optimal():
		return count + l.say(", proven shortest.", ", bevist kortest.")
	case p.LowerBound > 1:
		return count + l.say(", the best found. A shorter solution may exist, but needs at least %d.",
			", det beste som er funnet. Det kan finnes en kortere løsning, men den trenger minst %d.", p.LowerBound)
	}
	return count + l.say(", the best found. A shorter solution may exist.", ", det beste som er funnet. Det kan finnes en kortere løsning.")
}

func (l Language) addCaveat(m *Draft, caveat Caveat) {
	switch caveat {
	case Predicted:
		m.add(small(l.say("The board is predicted from the date; NRK has not confirmed it.",
			"Brettet er regnet ut fra datoen; NRK har ikke bekreftet det.")))
	case Doubtful:
		m.add(l.say("⚠️ This board is a prediction and may be wrong: NRK has not confirmed it, and the last prediction failed.",
			"⚠️ Brettet er regnet ut på forhånd og kan være feil: NRK har ikke bekreftet det, og forrige utregning slo feil."))
	case Corrected:
		m.add(l.say("Corrected: NRK's board was not the predicted one. This is for NRK's.",
			"Rettet: NRKs brett var ikke det som var regnet ut på forhånd. Dette gjelder NRKs."))
	}
}

func (l Language) addDetail(m *Draft, p puzzle.Puzzle, layout Layout) {
	m.buttons = l.buttons(p)
	switch layout.Detail {
	case Hint:
		m.add(layout.Cover.over(l.firstHint(p)), l.legend())
		m.buttons[0] = l.nextHint(p, 1, false)
	case Solution:
		m.add(layout.Cover.over(names(p.Moves)), l.legend())
		m.pictures = append(m.pictures, l.sheet(p, layout.Cover))
	}
}
