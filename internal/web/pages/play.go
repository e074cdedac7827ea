package pages

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"former/board"
	"former/internal/dates"
	"former/internal/wording"
	"former/puzzle"
)

// A playPage is a game: its board or its ending, and the controls.
type playPage struct {
	frame
	Moves         int
	Par           string // "" until par is known
	Undo, Restart string // "" at the start
	Review        anchor // back to the review that the player came from, if any
	History       []pastMove

	Board     *drawing
	Said      string // for a screen reader: what the last move did
	Caption   caption
	Questions []questionLink

	Ending *ending
}

// A caption is the text under the board, which a link may follow.
type caption struct {
	Text  string
	brief string // takes the place of Text beside other answers, unless it is empty
	Cells string // for a screen reader: the tiles that the text is about
	Tone  tone
	More  anchor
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
	Number  int // from the start of the date's game, if the origin is known
	Cell    board.Cell
	Colour  board.Colour
	Link    string
	Current bool
	Lost    int // known only at the end
}

func (v *visit) play() error {
	g, err := v.readGame()
	if g.puzzle.Board.Cleared() {
		return err
	}
	asked, unknown := parseQuestions(v.query.Get("coach"))
	if err = cmp.Or(err, unknown); err != nil {
		return v.showRefusal(err, anchor{v.words.Game.Back, v.link(g.page())})
	}
	var limit time.Duration // a move never waits for the solver
	if len(g.moves) == 0 || asked != nil || g.position().Cleared() {
		limit = v.Patience
	}
	if i := slices.IndexFunc(stepParameters, v.query.Has); i >= 0 {
		return v.showStep(v.findPar(g, v.Patience), stepParameters[i])
	}
	if g = v.findPar(g, limit); g.origin.pending && asked != nil { // the answer's totals depend on the origin
		g.origin, err = ask(v, v.AnswerTimeout, func(ctx context.Context) (origin, error) { return v.findOrigin(ctx, g) })
	}

	v.noteFinding(g, dates.ParseISO(v.query.Get("from")))
	v.chooseWords(g.hasPar())
	page := v.newPlayPage(g, asked)
	switch {
	case g.drill.Valid() && (asked == nil || g.position().Cleared()):
		err = v.showDrill(page, g)
	case g.training && (asked == nil || g.position().Cleared()):
		err = v.showTraining(page, g)
	case g.position().Cleared():
		err = cmp.Or(err, v.showEnding(page, g, asked != nil))
	default:
		v.showPosition(page, g, asked)
		if err == nil {
			err = v.answer(page, g, asked)
		}
	}
	// The game can go on even if the coach has no answer.
	status := statusOK
	if err != nil {
		page.Caption = caption{Tone: bad}
		status, page.Caption.Text = v.explain(err)
		page.Questions = v.questionLinks(g, nil)
	}
	page.Summary.Game = summarise(g, asked != nil && page.Ending == nil, page.Ending)
	return v.render(status, "play.html", page)
}

func (v *visit) newPlayPage(g game, asked []question) *playPage {
	page := &playPage{frame: v.gameFrame(g, asking(g.page(), asked...)), Moves: g.made(), Par: parOf(g.puzzle)}
	if g.origin.pending {
		page.Par = ""
	} else if g.origin.date != 0 {
		page.Par = strconv.Itoa(g.origin.par)
	}
	if page.Par == "" && asked == nil {
		page.Pending = v.address
	}
	if n := len(g.moves); n > 0 {
		page.Undo, page.Restart = v.link(g.pageAfter(n-1)), v.link(g.alone().pageAfter(0))
		page.History = history(g.steps, g.origin.made, n, func(n int) string { return v.link(g.pageAfter(n)) })
		page.Said = v.words.Game.Played.With(g.made(), v.groupName(g.steps[n-1].Before, g.moves[n-1]))
	}
	if g.reviewed != nil && !g.position().Cleared() {
		page.Review = v.reviewLink(g)
	}
	return page
}

func (v *visit) showPosition(page *playPage, g game, asked []question) {
	page.Board = v.draw(g.position())
	for i := range page.Board.Groups {
		group := &page.Board.Groups[i]
		group.Link = v.link(g.pageWith(group.Cell))
	}
	page.Questions = v.questionLinks(g, asked)
	if g.cut {
		page.Caption = caption{Text: v.words.Game.Cut}
	} else if len(g.moves) == 0 {
		page.Caption = v.introduction(g)
	}
}

// introduction returns the caption before the first move: how the form's board was read and where it comes from, or else the rules.
func (v *visit) introduction(g game) caption {
	c := v.describeOrigin(g)
	if c.Text = strings.TrimSpace(v.notice() + " " + c.Text); c.Text != "" {
		return c
	}
	if p := g.puzzle; p.Solved() && !p.Optimal() {
		return caption{Text: v.words.Game.Unproven.With(len(p.Moves)), Tone: quiet}
	}
	return caption{Text: v.words.Game.Rules, Tone: quiet}
}

// findPar starts the searches for a game's origin and par if they are not known, and waits at most limit for the result.
func (v *visit) findPar(g game, limit time.Duration) game {
	if g.puzzle.Solved() && !g.origin.pending {
		return g
	}
	asked := g
	v.await(g.alone().pageAfter(0), limit, func(ctx context.Context) { // after a failure, the next page tries again
		if asked.origin.pending {
			_, _ = v.findOrigin(ctx, asked)
		}
		_, _ = v.solve(ctx, asked.puzzle)
	})
	if g.puzzle = v.known(g.puzzle); g.origin.pending {
		g, _ = v.withOrigin(g, g.origin.date) // which has accepted that date before
	}
	return g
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

// gameFrame names a game's date or exercise. Its link to the archive leads to the month of that date.
func (v *visit) gameFrame(g game, page string) frame {
	f := v.frame(v.words.Game.Own, page)
	switch {
	case g.drill.Valid():
		f.Title = v.words.Drill.Length.With(g.drill.Par)
	case g.training:
		f.Title = v.words.Training.Title
	case g.date() != 0:
		f.Title, f.Home = wording.Date(v.language, g.date()), v.link(monthOf(min(g.date(), v.latest())).page())
	}
	return f
}

// history lists moves that follow some earlier moves, and marks the current move. current and linkTo's argument count from 1 among steps.
func history(steps []board.Step, earlier, current int, linkTo func(int) string) []pastMove {
	moves := make([]pastMove, len(steps))
	for i, step := range steps {
		moves[i] = pastMove{Number: earlier + i + 1, Cell: step.Cell, Colour: step.Colour(), Link: linkTo(i + 1), Current: i+1 == current}
	}
	return moves
}
