package former

import (
	"fmt"
	"slices"
	"strings"

	"former/board"
	"former/internal/discord"
	"former/internal/message"
	"former/internal/wording"
	"former/puzzle"
)

var guideWords = wording.Load[struct {
	Button struct{ More, Totals, Back, Next, Confirm string }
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

func totalsButton(l wording.Language, s message.Subject, move int) discord.Button {
	return message.Press{View: message.TotalsView, Number: move, Subject: s}.Button(guideWords.In(l).Button.Totals)
}

// outdated is the answer to a button whose solution has been replaced.
func outdated(l wording.Language, press message.Press) message.Draft {
	w, s := guideWords.In(l).Outdated, press.Subject
	why := w.Solution
	if s.Confirmed && press.ForOtherBoard() {
		why = w.Board
	}
	return message.Draft{Lines: []string{message.Title(l, s.Date), why, message.Length(l, s.Puzzle)}, Buttons: message.GuideButtons(l, s, 1)}
}

// confirmation asks a player to confirm a press that would show withheld moves.
func confirmation(l wording.Language, press message.Press) message.Draft {
	m := message.Text(message.Title(l, press.Subject.Day()))
	addConfirmation(l, &m, press)
	return m
}

func addConfirmation(l wording.Language, m *message.Draft, press message.Press) {
	m.Add(guideWords.In(l).Question)
	m.Buttons = []discord.Button{confirmButton(l, press)}
}

// confirmButton makes a press with the player's consent. The answer replaces the question.
func confirmButton(l wording.Language, press message.Press) discord.Button {
	press.InPlace, press.Subject.Consent = true, true
	return press.Button(guideWords.In(l).Button.Confirm)
}

// stepsPage is the page of a solution that starts with the numbered move.
func stepsPage(l wording.Language, s message.Subject, first int) message.Draft {
	w, all := guideWords.In(l), message.Steps(s.Puzzle)
	next := nextPage(first, len(all))
	m := message.Draft{Lines: []string{message.Title(l, s.Day())}, Pictures: []message.Picture{pagePicture(l, s.Puzzle, first, next-1)}, ShowsMoveOf: s.Day()}
	for n := first; n < next; n++ {
		m.Add(w.Step.With(n, len(all), describeClick(l, all[n-1])))
	}
	if next > len(all) {
		m.Add(w.Cleared)
	}
	previous := 0
	for start := 1; start < first; start = nextPage(start, len(all)) {
		previous = start
	}
	m.Buttons = []discord.Button{
		message.Press{View: message.StepsView, Number: previous, InPlace: true, Subject: s}.Button(w.Button.Back),
		message.Press{View: message.StepsView, Number: next, InPlace: true, Subject: s}.Button(w.Button.Next),
	}
	return m
}

// nextPage returns the first move of the page after the page that starts with first. A
// page has four moves, or three where four would leave a later page with one or two.
func nextPage(first, moves int) int {
	left := moves - first + 1
	if left == 5 || left == 6 || left == 9 {
		return first + 3
	}
	return first + min(left, 4)
}

// totalsReply shows the best total that each click allows, on the board before the numbered move of a solution.
func totalsReply(l wording.Language, s message.Subject, move int, totals puzzle.Totals) message.Draft {
	w := guideWords.In(l)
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
	m := message.Text(message.Title(l, s.Day()))
	addMade(l, &m, s, move)
	m.Add(explanation.With(made+totals.Optimum), w.Totals.Best.With(strings.Join(best, ", ")), message.Legend(l))
	m.Pictures, m.ShowsMoveOf = []message.Picture{totalsPicture(l, message.Steps(s.Puzzle)[move-1].Before, worth)}, s.Day()
	return m
}

// describeClick gives a step as in "**B2** (orange, 3 tiles)".
func describeClick(l wording.Language, s board.Step) string {
	return fmt.Sprintf("**%s** (%s, %s)", s.Cell, wording.Colour(l, s.Colour()), wording.Tiles(l, len(s.Group())))
}

// addMade lists the moves of a solution that come before the numbered move.
func addMade(l wording.Language, m *message.Draft, s message.Subject, move int) {
	if move > 1 {
		m.Add(guideWords.In(l).Hint.Made.With(message.Names(s.Moves[:move-1])))
	}
}
