package message

import (
	"former/internal/wording"
	"former/puzzle"
)

var solutionWords = wording.Load[struct {
	Own               string
	Length            struct{ Rest, Proven, Par, Bounded, Unproven wording.Phrase }
	Opening, Openings wording.Phrase
	Caveat            struct{ Predicted, Doubtful, Corrected string }
	Withheld          string
	Play, Practise    wording.Phrase
}]("result")

// A Detail is how much of a solution a message gives.
type Detail string

// The details, by the values of the show option.
const (
	Count    Detail = "count"
	Hint     Detail = "hint"
	Solution Detail = "solution"
)

// Details lists them from the least to the most. Buttons' ids count on the order.
var Details = []Detail{Count, Hint, Solution}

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
	// Withheld keeps every move back, as a next_day channel does with today's.
	// A Detail beyond Count then gives a button to confirm with.
	Withheld bool

	Caveat  Caveat
	Link    string // to NRK's game, if it serves this board
	PlayURL string // of the position's web page, if it is offered
}

// Result gives a subject's length, and as much of its solution as the layout asks for.
func (l Language) Result(s Subject, layout Layout) Draft {
	w := in(l, solutionWords)
	m := text(l.title(s.Day()), l.length(s.Puzzle))
	if layout.Withheld && s.Date != 0 && s.Optimal() {
		m.lines[1] = w.Length.Par.With(bold(l.moves(len(s.Moves))))
	}
	switch o := s.Openings; {
	case o.Best == 1:
		m.add(w.Opening.With(o.All, len(s.Moves)))
	case o.Best > 1:
		m.add(w.Openings.With(o.Best, o.All, len(s.Moves)))
	}
	l.addCaveat(&m, layout.Caveat)
	l.addDetail(&m, s, layout)
	l.addLinks(&m, layout)
	return m
}

func (l Language) title(date puzzle.Date) string {
	if date == 0 {
		return bold("Former · " + in(l, solutionWords).Own)
	}
	return bold("Former · " + l.Date(date))
}

func (l Language) length(p puzzle.Puzzle) string {
	w := in(l, solutionWords).Length
	count := bold(l.moves(len(p.Moves)))
	if p.Date == 0 {
		count = w.Rest.With(count)
	}
	switch {
	case p.Optimal():
		return w.Proven.With(count)
	case p.LowerBound > 1:
		return w.Bounded.With(count, p.LowerBound)
	}
	return w.Unproven.With(count)
}

func (l Language) addCaveat(m *Draft, caveat Caveat) {
	switch w := in(l, solutionWords).Caveat; caveat {
	case Predicted:
		m.add(small(w.Predicted))
	case Doubtful:
		m.add(w.Doubtful)
	case Corrected:
		m.add(w.Corrected)
	}
}

// addDetail adds as much of the solution as the layout asks for, and buttons for the rest.
func (l Language) addDetail(m *Draft, s Subject, layout Layout) {
	m.buttons = append(l.guideButtons(s), l.totalsButton(s, 1))
	switch {
	case layout.Withheld && layout.Detail == Hint:
		l.addQuestion(m, Press{View: HintView, Number: 1, Subject: s})
	case layout.Withheld && layout.Detail == Solution:
		l.addQuestion(m, Press{View: SolutionView, Subject: s})
	case layout.Withheld:
		m.add(small(in(l, solutionWords).Withheld))
	case layout.Detail == Hint:
		l.addHint(m, Press{Number: 1, Subject: s}, layout.Cover)
	case layout.Detail == Solution:
		m.add(layout.Cover.over(names(s.Moves)), l.legend())
		m.pictures = append(m.pictures, l.solutionPicture(s.Puzzle, layout.Cover))
		m.showsMoveOf = s.Day()
	}
}

func (l Language) addLinks(m *Draft, layout Layout) {
	w := in(l, solutionWords)
	switch {
	case layout.Link == "":
	case layout.Detail == Count && !layout.Withheld: // with no picture of ours, the link's preview is kept
		m.add(w.Play.With(layout.Link))
	default:
		m.add(w.Play.With("<" + layout.Link + ">"))
	}
	if layout.PlayURL != "" {
		m.add(w.Practise.With(layout.PlayURL))
	}
}

func bold(text string) string { return "**" + text + "**" }
