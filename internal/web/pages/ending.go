package pages

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"former/board"
	"former/internal/advice"
	"former/internal/coach"
	"former/internal/coach/lesson"
	"former/internal/link"
	"former/puzzle"
	"former/solve"
)

// An ending is what the page shows in place of a cleared board, or after a miss in a drill.
type ending struct {
	Verdict  string
	Remark   string
	AtPar    bool
	par      int       // zero until par is proven
	reviewed bool      // the review has ended
	Mistakes []mistake // the costliest first
	Review   string    // the address that asks for the review, if Mistakes is not yet known
	Shortest string    // the address of a shortest game
	Next     []action
	Share    anchor // the text to share, and the address of the board
}

// An action is a button that leads on from an ending.
type action struct {
	anchor
	ID string
}

// A mistake is a move that lost ground.
type mistake struct {
	Number    int
	before    board.Board
	Board     *drawing
	Lost, Why string
	Retry     string
	ShowMe    string // "" if the mistake has no way to show
}

// showEnding shows how a cleared game went. It waits for the review for v.Patience, or for
// v.AnswerTimeout if the visitor asked for the review.
func (v *visit) showEnding(page *playPage, g game, asked bool) error {
	g = g.alone()
	w := v.words.Ending
	e := &ending{
		Verdict: w.Cleared, Shortest: v.link(link.With(g.page(), gameSteps, "1")),
		Next:  []action{{anchor{w.Day, v.link(v.anotherDay(g.date()))}, "another-day"}, {anchor{w.Drill, v.drillLink(5)}, "drill"}},
		Share: anchor{w.Challenge.With(g.made()), v.base() + g.pageAfter(0)},
	}
	page.Ending = e
	if p := g.puzzle; p.Solved() && p.Optimal() && !g.origin.pending {
		if v.compareWithPar(page, cmp.Or(g.origin.par, len(p.Moves))); e.AtPar {
			return nil
		}
	}
	e.Review = v.link(asking(g.page(), parQuestion))
	limit := v.AnswerTimeout
	if !asked {
		page.Pending, limit = e.Review, v.Patience
	}
	if limit == 0 || g.origin.pending {
		return nil
	}
	review, err := v.review(g, limit)
	switch {
	case asked && errors.Is(err, solve.ErrUnfinished):
		page.Caption, e.reviewed = caption{Text: w.Unreviewed, Tone: bad}, true
		return nil
	case asked && err != nil:
		return err
	case err != nil, !asked && review.CutShort:
		return nil //nolint:nilerr // the page links to the review
	}
	page.Pending, e.Review, e.Mistakes = "", "", v.mistakes(g, review)
	e.reviewed = true
	v.compareWithPar(page, g.par(review.Review))
	if lostBefore := g.origin.made + review.Optimum - g.par(review.Review); lostBefore > 0 {
		e.Remark = w.Before.With(lostBefore)
	}
	for i, move := range review.Moves {
		page.History[i].Lost = move.Lost
	}
	return nil
}

// anotherDay returns the page of the day before a date, or else of the latest date.
func (v *visit) anotherDay(date puzzle.Date) string {
	if date--; !v.offered(date) {
		date = v.latest()
	}
	return game{puzzle: puzzle.Puzzle{Date: date}}.page()
}

func (v *visit) compareWithPar(page *playPage, par int) {
	over, e := page.Moves-par, page.Ending
	page.Par, e.AtPar, e.Verdict = strconv.Itoa(par), over == 0, v.words.Ending.Over.With(over)
	e.par = par
	if e.AtPar {
		e.Verdict, e.Remark, e.reviewed = v.words.Ending.Par, v.words.Ending.Perfect, true
	}
}

func (v *visit) review(g game, limit time.Duration) (coach.Review, error) {
	return ask(v, limit, func(ctx context.Context) (coach.Review, error) {
		return v.asker(g.puzzle).Review(ctx, g.puzzle.Board, g.moves)
	})
}

// par returns the par that a reviewed game is judged against.
func (g game) par(review puzzle.Review) int { return cmp.Or(g.origin.par, review.Optimum) }

func (v *visit) mistakes(g game, review coach.Review) (all []mistake) {
	for _, m := range review.Mistakes {
		d := v.draw(m.Before)
		d.markMistake(m)
		all = append(all, mistake{
			Number: m.Number, before: m.Before, Board: d, Lost: v.words.Ending.Lost.With(g.origin.made+m.Number, m.Lost), Why: advice.Mistake(v.language, m),
			Retry: v.link(retryPage(g, m.Number)), ShowMe: v.showMeLink(g, m),
		})
	}
	return all
}

// retryPage returns the address of the position before a game's numbered move, with the
// reason that the move lost ground, and a way back to the game's review.
func retryPage(g game, number int) string {
	g.reviewed = g.moves
	return asking(g.pageAfter(number-1), whyQuestion)
}

// showMeLink returns the address of the first step of a mistake's way, or "". The game's moves must include the mistake.
func (v *visit) showMeLink(g game, m lesson.Mistake) string {
	if m.Way == nil {
		return ""
	}
	g.reviewed = g.moves
	return v.link(link.With(g.pageAfter(m.Number-1), waySteps, "1"))
}

// mistakeHere returns the mistake that the reviewed game made in this very position, if it made one.
// A mistake whose reason or way met a limit comes with [solve.ErrUnfinished].
func (v *visit) mistakeHere(g game) (m lesson.Mistake, found bool, err error) {
	number := len(g.moves) + 1
	if number > len(g.reviewed) || !slices.Equal(g.reviewed[:number-1], g.moves) {
		return m, false, nil
	}
	review, err := ask(v, v.AnswerTimeout, func(ctx context.Context) (coach.Review, error) {
		return v.asker(g.puzzle).ReviewFrom(ctx, g.puzzle.Board, g.reviewed[:number], number)
	})
	if len(review.Mistakes) == 0 {
		return m, false, err
	} else if review.CutShort {
		err = solve.ErrUnfinished
	}
	return review.Mistakes[0], true, err
}

// reviewLink leads back to the place in the review where the player left the reviewed game.
func (v *visit) reviewLink(g game) anchor {
	page := g.alone().pageOf(g.reviewed)
	if !g.puzzle.Board.ClearedBy(g.reviewed) {
		return anchor{v.words.Steps.Close, v.link(page)}
	}
	same := 0
	for same < min(len(g.moves), len(g.reviewed)) && g.moves[same] == g.reviewed[same] {
		same++
	}
	return anchor{v.words.Game.Review, v.link(page) + "#mistake-" + strconv.Itoa(same+1)}
}
