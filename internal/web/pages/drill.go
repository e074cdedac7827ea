package pages

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"former/board"
	"former/internal/coach"
	"former/puzzle"
)

// drillPatience is how long a move in a drill may wait for its verdict, which takes milliseconds unless the solver is busy.
const drillPatience = time.Second

func drillName(d coach.Drill) string { return fmt.Sprintf("%d/%d", d.Par, d.Number) }

// parseDrill returns the zero Drill unless the text is a valid drill's name.
func parseDrill(text string) (d coach.Drill) {
	if _, _ = fmt.Sscanf(text, "%d/%d", &d.Par, &d.Number); !d.Valid() || drillName(d) != text {
		return coach.Drill{}
	}
	return d
}

func (v *visit) openDrill(name string) error {
	d := parseDrill(name)
	if !d.Valid() {
		return errNoDrill
	}
	position, err := ask(v, v.AnswerTimeout, func(ctx context.Context) (board.Board, error) { return v.asker(puzzle.Puzzle{}).Drill(ctx, d) })
	if err == nil {
		v.page = Page{Status: statusFound, Location: v.link(game{puzzle: puzzle.Puzzle{Board: position}, drill: d}.page())}
	}
	return err
}

// drillLink leads to the drill that a par starts with today, so that a visitor who comes back gets new drills.
// The script replaces the link with the first drill that the player's record lacks.
func (v *visit) drillLink(par int) string {
	const drillsADay = 50
	return v.link(drillPages + drillName(coach.Drill{Par: par, Number: 1 + drillsADay*(v.today.Midnight().YearDay()-1)}))
}

// A drillLength is a button of the front page.
type drillLength struct {
	Par  int
	Link string
}

func (v *visit) drillLinks() (links []drillLength) {
	for par := coach.EasiestDrill; par <= coach.HardestDrill; par++ {
		links = append(links, drillLength{par, v.drillLink(par)})
	}
	return links
}

func (v *visit) nextDrill(d coach.Drill) anchor {
	d.Number = max(d.Number+1, 1) // the largest int is followed by 1
	return anchor{v.words.Drill.Next, v.link(drillPages + drillName(d))}
}

// showDrill judges each move at once. A miss ends the drill with its reason.
func (v *visit) showDrill(page *playPage, g game) error {
	w, next := v.words.Drill, v.nextDrill(g.drill)
	if len(g.moves) == 0 {
		v.showPosition(page, g, nil)
		page.Caption = caption{Text: w.Task.With(cmp.Or(len(g.puzzle.Moves), g.drill.Par)), More: next}
		return nil
	}
	review, err := v.review(g, min(drillPatience, v.AnswerTimeout))
	switch {
	case len(review.Mistakes) > 0:
		page.Ending = v.missed(g, review, action{next, "next-drill"})
	case g.position().Cleared():
		page.Ending = &ending{Verdict: v.words.Ending.Cleared, Next: []action{{next, "next-drill"}}}
		if err == nil {
			page.Ending.Verdict, page.Ending.AtPar = v.words.Ending.Par, true
		}
	default:
		v.showPosition(page, g, nil)
		page.Caption = v.parCaption(g, review.Review)
		page.Caption.More = next
	}
	return err
}

// missed returns the ending of an exercise in which a move has lost ground.
func (v *visit) missed(g game, review coach.Review, next action) *ending {
	again := action{anchor{v.words.Drill.Again, v.link(g.alone().pageAfter(0))}, "again"}
	return &ending{Verdict: v.words.Drill.Missed, Mistakes: v.mistakes(g, review), Next: []action{again, next}}
}
