package pages

import (
	"context"
	"net/http"
	"strconv"
	"time"

	"former/board"
	"former/internal/wording"
	"former/puzzle"
)

// A playPage is a game: its board or its ending, and the controls.
type playPage struct {
	frame
	Moves         int
	Par           string // "" until par is known
	Undo, Restart string // "" at the start
	History       []pastMove

	Board     *drawing
	Said      string // for a screen reader: what the last move did
	Caption   caption
	Questions []questionLink

	Ending *ending
}

// A caption is the text under the board, which a link may follow.
type caption struct {
	Text string
	Tone tone
	More anchor
}

// A tone is a class in the style sheet.
type tone string

const (
	quiet tone = "quiet"
	good  tone = "good"
	bad   tone = "bad"
)

type anchor struct{ Text, Link string }

type pastMove struct {
	Number  int
	Cell    board.Cell
	Colour  board.Colour
	Link    string
	Current bool
	Lost    int // known only at the end
}

func (v *visit) play() error {
	g, err := v.readGame()
	if err != nil && !g.puzzle.Board.Cleared() {
		return v.showRefusal(err, anchor{v.words.Game.Back, v.link(g.page())})
	} else if err != nil {
		return err
	}
	if v.query.Has("step") {
		return v.showStep(g)
	}
	asked := question(v.query.Get("coach"))
	if _, known := answers[asked]; !known && asked != "" {
		return errAddress
	}

	page := &playPage{frame: v.frame(v.title(g.puzzle), with(g.page(), "coach", string(asked))), Moves: len(g.moves)}
	if n := len(g.moves); n > 0 {
		page.Undo, page.Restart = v.link(g.pageAfter(n-1)), v.link(g.pageAfter(0))
		page.History = history(g.steps, n, func(number int) string { return v.link(g.pageAfter(number)) })
		page.Said = v.words.Game.Played.With(n, v.groupName(g.steps[n-1].Before, g.moves[n-1]))
	}
	var limit time.Duration // a move never waits for the solver
	if len(g.moves) == 0 || asked != "" {
		limit = v.Patience
	}
	g.puzzle = v.findPar(g.puzzle, limit)
	if page.Par = parOf(g.puzzle); page.Par == "" && asked == "" {
		page.Pending = v.link(g.page())
	}

	if g.position().Cleared() {
		err = v.showEnding(page, g, asked != "")
	} else {
		err = v.showPosition(page, g, asked)
	}
	// The game can go on even if the coach has no answer.
	status := http.StatusOK
	if err != nil {
		page.Caption = caption{Tone: bad}
		status, page.Caption.Text = v.explain(err)
	}
	return v.render(status, "play.html", page)
}

func (v *visit) showPosition(page *playPage, g game, asked question) error {
	page.Board = v.draw(g.position())
	for i := range page.Board.Groups {
		group := &page.Board.Groups[i]
		group.Link = v.link(g.pageWith(group.Cell))
	}
	page.Questions = v.questionLinks(g, asked)
	if asked != "" {
		return answers[asked](v, page, g)
	}
	if len(g.moves) == 0 {
		page.Caption = v.introduction(g.puzzle)
	}
	return nil
}

// introduction returns the caption before the first move: how the form's board was read, or else the rules.
func (v *visit) introduction(p puzzle.Puzzle) caption {
	if notice := v.notice(); notice != "" {
		return caption{Text: notice}
	}
	text := v.words.Game.Rules
	if p.Solved() && !p.Optimal() {
		text = v.words.Game.Unproven.With(len(p.Moves))
	}
	return caption{Text: text, Tone: quiet}
}

// findPar starts the search for p's par if par is not known, and waits at most limit for the result.
func (v *visit) findPar(p puzzle.Puzzle, limit time.Duration) puzzle.Puzzle {
	if p.Solved() {
		return p
	}
	v.await(game{puzzle: p}.page(), limit, func(ctx context.Context) {
		_, _ = v.solve(ctx, p) // the next page tries again
	})
	return v.known(p)
}

func parOf(p puzzle.Puzzle) string {
	switch {
	case !p.Solved():
		return ""
	case !p.Optimal():
		return "≤" + strconv.Itoa(len(p.Moves))
	}
	return strconv.Itoa(len(p.Moves))
}

func (v *visit) title(p puzzle.Puzzle) string {
	if p.Date == 0 {
		return v.words.Game.Own
	}
	return wording.Date(v.language, p.Date)
}

// history lists a game's moves, counted from 1, and marks the current one.
func history(steps []board.Step, current int, link func(number int) string) []pastMove {
	moves := make([]pastMove, len(steps))
	for i, step := range steps {
		moves[i] = pastMove{Number: i + 1, Cell: step.Cell, Colour: step.Colour(), Link: link(i + 1), Current: i+1 == current}
	}
	return moves
}
