package message

import (
	"former/internal/discord/api"
	"former/internal/wording"
	"former/puzzle"
)

var resultWords = wording.Load[struct {
	Own                     string
	Length                  struct{ Rest, Proven, Par, Bounded, Unproven wording.Phrase }
	Opening, Openings       wording.Phrase
	Caveat                  struct{ Predicted, Doubtful, Corrected string }
	Withheld, Legend        string
	Play, Practise, Picture wording.Phrase
	Button                  struct{ Hint, Steps, Solution string }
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

// Summary gives a subject's title and length, how many first clicks keep that length, and the layout's caveat.
func Summary(l wording.Language, s Subject, layout Layout) Draft {
	w := resultWords.In(l)
	m := Text(Title(l, s.Day()), Length(l, s.Puzzle))
	if layout.Withheld && s.Date != 0 && s.Optimal() {
		m.Lines[1] = w.Length.Par.With(Bold(wording.Moves(l, len(s.Moves))))
	}
	switch o := s.Openings; {
	case o.Best == 1:
		m.Add(w.Opening.With(o.All, len(s.Moves)))
	case o.Best > 1:
		m.Add(w.Openings.With(o.Best, o.All, len(s.Moves)))
	}
	switch layout.Caveat {
	case Predicted:
		m.Add(Small(w.Caveat.Predicted))
	case Doubtful:
		m.Add(w.Caveat.Doubtful)
	case Corrected:
		m.Add(w.Caveat.Corrected)
	}
	return m
}

// Title names a date, or with zero a player's own board.
func Title(l wording.Language, date puzzle.Date) string {
	if date == 0 {
		return Bold("Former · " + resultWords.In(l).Own)
	}
	return Bold("Former · " + wording.Date(l, date))
}

// Length gives the number of a solution's moves, and says whether that is proven shortest.
func Length(l wording.Language, p puzzle.Puzzle) string {
	w := resultWords.In(l).Length
	count := Bold(wording.Moves(l, len(p.Moves)))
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

// AddSolution adds the moves and their picture if the layout shows them, or says that they are withheld.
func AddSolution(l wording.Language, m *Draft, s Subject, layout Layout) {
	switch {
	case layout.Withheld:
		m.Add(Small(resultWords.In(l).Withheld))
	case layout.Detail == Solution:
		m.Add(layout.Cover.Over(Names(s.Moves)), Legend(l))
		m.Pictures, m.ShowsMoveOf = append(m.Pictures, solutionPicture(l, s.Puzzle, layout.Cover)), s.Day()
	}
}

// Legend explains the names of cells. It gives no example, which could be taken for a move.
func Legend(l wording.Language) string { return Small(resultWords.In(l).Legend) }

// GuideButtons returns the hint, steps and solution buttons, in that order. The steps start at the numbered move.
func GuideButtons(l wording.Language, s Subject, move int) []api.Button {
	w := resultWords.In(l).Button
	return []api.Button{
		Press{View: HintView, Number: 1, Subject: s}.Button(w.Hint),
		Press{View: StepsView, Number: move, Subject: s}.Button(w.Steps),
		Press{View: SolutionView, Subject: s}.Button(w.Solution),
	}
}

// Practise links to a position's web page.
func Practise(l wording.Language, address string) string {
	return resultWords.In(l).Practise.With(address)
}

// AddLinks adds the layout's links to NRK's game and to the web page.
func AddLinks(l wording.Language, m *Draft, layout Layout) {
	w := resultWords.In(l)
	switch {
	case layout.Link == "":
	case layout.Detail == Count && !layout.Withheld: // with no picture of ours, the link's preview is kept
		m.Add(w.Play.With(layout.Link))
	default:
		m.Add(w.Play.With("<" + layout.Link + ">"))
	}
	if layout.PlayURL != "" {
		m.Add(Practise(l, layout.PlayURL))
	}
}
