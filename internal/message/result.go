package message

import (
	"former/config"
	"former/internal/discord"
	"former/internal/wording"
	"former/puzzle"
)

var resultWords = wording.Load[struct {
	Own                     string
	Length                  struct{ Rest, Proven, Par, Bounded, Unproven wording.Phrase }
	Opening, Openings       wording.Phrase
	Predicted               string
	Withheld, Legend        string
	Play, Practise, Picture wording.Phrase
	Button                  struct{ Plan, Hint, Steps, Solution, Screenshot string }
}]("result")

// A Detail is how much of a solution a message gives.
type Detail string

// These are the values of the option "show".
const (
	Count    Detail = "count"
	Plan     Detail = "plan"
	Hint     Detail = "hint"
	Solution Detail = "solution"
)

// Details numbers the details for buttons' ids, so a new detail goes last.
var Details = []Detail{Count, Hint, Solution, Plan}

// A Layout says how to present a result.
type Layout struct {
	Detail Detail
	Cover  Cover
	Public bool // a player's request is answered in the channel
	// Withheld hides every move, as a next_day channel does for today's board. A Detail
	// beyond Count then gives a button with which the player can confirm wanting the moves.
	Withheld bool

	Predicted bool   // NRK has not confirmed the board
	Link      string // to NRK's game, if the game now has this board
	PlayURL   string // of the position's web page, if it is offered
}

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

// Summary gives a subject's title and length, how many first clicks keep that length, and whether the board is only predicted.
func Summary(l wording.Language, s Subject, layout Layout) Draft {
	if s.Made == 0 {
		s.Date = s.Day()
	}
	m := Text(Title(l, s.Day()), Length(l, s.Puzzle))
	if layout.Withheld && s.Date != 0 {
		m.Lines[1] = Par(l, s.Puzzle)
	}
	m.Add(Openings(l, s.Puzzle)...)
	if layout.Predicted {
		m.Add(Small(resultWords.In(l).Predicted))
	}
	return m
}

// Par calls a date's length its par, if the length is proven shortest.
func Par(l wording.Language, p puzzle.Puzzle) string {
	if !p.Optimal() {
		return Length(l, p)
	}
	return resultWords.In(l).Length.Par.With(Bold(wording.Moves(l, len(p.Moves))))
}

// Openings returns a line on how hard a puzzle is, by how many first clicks keep its length, if they have been counted.
func Openings(l wording.Language, p puzzle.Puzzle) []string {
	w, o := resultWords.In(l), p.Openings
	if o.Best == 0 {
		return nil
	}
	difficulty := wording.Capital(wording.Difficulty(l, o.Difficulty()))
	if o.Best == 1 {
		return []string{w.Opening.With(difficulty, o.All, len(p.Moves))}
	}
	return []string{w.Openings.With(difficulty, o.Best, o.All, len(p.Moves))}
}

// Title names a date, or a player's own board if date is zero.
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
		m.Add(Withheld(l))
	case layout.Detail == Solution:
		m.Add(layout.Cover.Over(Names(s.Moves)), Legend(l))
		m.Pictures, m.ShowsMoveOf = append(m.Pictures, SolutionPicture(l, s.Puzzle, layout.Cover)), s.Day()
	}
}

// Withheld says that the solution comes with the next post.
func Withheld(l wording.Language) string { return Small(resultWords.In(l).Withheld) }

// Legend explains the names of cells. It gives no example, which could be taken for a move.
func Legend(l wording.Language) string { return Small(resultWords.In(l).Legend) }

// GuideButtons returns the plan, hint, steps and solution buttons, in that order. The steps start at the numbered move.
func GuideButtons(l wording.Language, s Subject, move int) []discord.Button {
	w := resultWords.In(l).Button
	return []discord.Button{
		Press{View: PlanView, Subject: s}.Button(w.Plan),
		Press{View: HintView, Number: 1, Subject: s}.Button(w.Hint),
		Press{View: StepsView, Number: move, Subject: s}.Button(w.Steps),
		Press{View: SolutionView, Subject: s}.Button(w.Solution),
	}
}

// ScreenshotID is the id of the button, and of the form, with which a player sends a screenshot.
const ScreenshotID = "screenshot"

func ScreenshotButton(l wording.Language) discord.Button {
	return discord.Button{Label: resultWords.In(l).Button.Screenshot, ID: ScreenshotID}
}

// Practise words a link to a position's web page.
func Practise(l wording.Language, address string) string {
	return resultWords.In(l).Practise.With(address)
}

// AddLinks adds the layout's links to NRK's game and to the web page.
func AddLinks(l wording.Language, m *Draft, layout Layout) {
	w := resultWords.In(l)
	switch {
	case layout.Link == "":
	case layout.Detail == Count && !layout.Withheld: // the message has no picture, so the link keeps its preview
		m.Add(w.Play.With(layout.Link))
	default:
		m.Add(w.Play.With("<" + layout.Link + ">"))
	}
	if layout.PlayURL != "" {
		m.Add(Practise(l, layout.PlayURL))
	}
}
