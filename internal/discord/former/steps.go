package message

import (
	"slices"
	"strings"

	"former/board"
	"former/internal/wording"
	"former/puzzle"
)

var guideWords = wording.Load[struct {
	Button struct{ Hint, More, Steps, Solution, Totals, Back, Next, Confirm string }
	Hint   struct {
		Column, Lowest, Highest, Row, Made, Move wording.Phrase
		Colours                                  []string
	}
	Step     wording.Phrase
	Cleared  string
	Outdated struct{ Solution, Board string }
	Question string
	Totals   struct{ Game, Rest, Best wording.Phrase }
}]("guide")

// InRange reports whether the subject has the hint or move that the press numbers.
func (p Press) InRange() bool {
	switch p.View {
	case HintView:
		return p.Number >= 1 && p.Number <= hints(p.Subject)
	case StepsView, TotalsView:
		return p.Number >= 1 && p.Number <= len(p.Subject.Moves)
	case ReviewView:
		return p.Number < len(Details)
	}
	return true
}

// Position returns the board before the move that the press numbers.
func (p Press) Position() board.Board { return steps(p.Subject.Puzzle)[p.Number-1].Before }

func (p Press) button(label string) Button {
	return Button{Label: label, ID: p.id(), Disabled: !p.InRange()}
}

// guideButtons returns the hint, steps and solution buttons, in that order.
func (l Language) guideButtons(s Subject) []Button {
	w := in(l, guideWords).Button
	return []Button{
		Press{View: HintView, Number: 1, Subject: s}.button(w.Hint),
		Press{View: StepsView, Number: 1, Subject: s}.button(w.Steps),
		Press{View: SolutionView, Subject: s}.button(w.Solution),
	}
}

func (l Language) totalsButton(s Subject, move int) Button {
	return Press{View: TotalsView, Number: move, Subject: s}.button(in(l, guideWords).Button.Totals)
}

// Outdated is the answer to a button whose solution has been replaced.
func (l Language) Outdated(press Press) Draft {
	w, s := in(l, guideWords).Outdated, press.Subject
	why := w.Solution
	if s.Confirmed && !strings.HasPrefix(press.fingerprints, fingerprint(s.Board.String())) {
		why = w.Board
	}
	return Draft{lines: []string{l.title(s.Date), why, l.length(s.Puzzle)}, buttons: l.guideButtons(s)}
}

// Question asks a player to confirm a press that would show withheld moves.
func (l Language) Question(press Press) Draft {
	m := text(l.title(press.Subject.Day()))
	l.addQuestion(&m, press)
	return m
}

func (l Language) addQuestion(m *Draft, press Press) {
	w := in(l, guideWords)
	press.InPlace, press.Subject.Consent = true, true
	m.add(w.Question)
	m.buttons = []Button{press.button(w.Button.Confirm)}
}

// Steps is the page of a solution that starts with the numbered move.
func (l Language) Steps(s Subject, first int) Draft {
	w, all := in(l, guideWords), steps(s.Puzzle)
	next := nextPage(first, len(all))
	m := Draft{lines: []string{l.title(s.Day())}, pictures: []drawing{l.pagePicture(s.Puzzle, first, next-1)}, showsMoveOf: s.Day()}
	for n := first; n < next; n++ {
		m.add(w.Step.With(n, len(all), l.click(all[n-1])))
	}
	if next > len(all) {
		m.add(w.Cleared)
	}
	previous := 0
	for start := 1; start < first; start = nextPage(start, len(all)) {
		previous = start
	}
	m.buttons = []Button{
		Press{View: StepsView, Number: previous, InPlace: true, Subject: s}.button(w.Button.Back),
		Press{View: StepsView, Number: next, InPlace: true, Subject: s}.button(w.Button.Next),
	}
	return m
}

// nextPage returns the move after the page that starts with first. A page has
// four moves, or three where four would leave a later page with one or two.
func nextPage(first, moves int) int {
	left := moves - first + 1
	if left == 5 || left == 6 || left == 9 {
		return first + 3
	}
	return first + min(left, 4)
}

// Totals shows what each click is worth before the numbered move of a solution.
func (l Language) Totals(s Subject, move int, totals puzzle.Totals) Draft {
	w := in(l, guideWords)
	explanation, made := w.Totals.Game, s.Made+move-1
	if s.Day() == 0 {
		explanation, made = w.Totals.Rest, 0
	}
	var best []string
	worth := map[board.Cell]int{}
	for _, click := range totals.Clicks {
		worth[click.Cell] = made + click.Total
		if click.Total == totals.Optimum {
			best = append(best, click.Cell.String())
		}
	}
	slices.Sort(best)
	m := text(l.title(s.Day()))
	l.addMade(&m, s, move)
	m.add(explanation.With(made+totals.Optimum), w.Totals.Best.With(strings.Join(best, ", ")), l.legend())
	m.pictures, m.showsMoveOf = []drawing{l.totalsPicture(steps(s.Puzzle)[move-1].Before, worth)}, s.Day()
	return m
}

// addMade lists the moves of a solution that come before the numbered one.
func (l Language) addMade(m *Draft, s Subject, move int) {
	if move > 1 {
		m.add(in(l, guideWords).Hint.Made.With(names(s.Moves[:move-1])))
	}
}
