package pages

import (
	"context"

	"former/board"
	"former/internal/web/link"
	"former/puzzle"
)

// A Finding is what searches have found about a game's first position. A [Site] that makes
// no searches can learn the findings of another Site, and then show the game's par.
type Finding struct {
	Date       puzzle.Date // zero for a position with no date of its own
	Board      string
	Moves      string
	LowerBound int

	Named, From puzzle.Date // the origin that the address names, and the origin that was found
	Made, Par   int         // of the origin
}

// noteFinding adds to the page what is known of a game, once its par and its origin are both known.
func (v *visit) noteFinding(g game, named puzzle.Date) {
	if p, o := g.puzzle, g.origin; p.Solved() && !o.pending {
		v.page.Finding = &Finding{p.Date, p.Board.String(), link.Moves(p.Moves), p.LowerBound, named, o.date, o.made, o.par}
	}
}

// Learn takes a finding of a Site with the same settings as r.
func (s *Site) Learn(ctx context.Context, r Request, f Finding) {
	v := &visit{Request: r, ctx: ctx, site: s, today: puzzle.Today()}
	p := puzzle.Puzzle{Date: f.Date}
	p.Board, _ = board.Parse(f.Board) // a Site wrote both
	p = v.known(p)
	p.Moves, _ = board.ParseMoves(f.Moves)
	if p.LowerBound = f.LowerBound; p.Date != 0 {
		_, _ = s.calendar.Keep(ctx, p) // without the date's par, the next page asks again
		return
	}
	s.calendar.Coach.Remember(p)
	for _, named := range []puzzle.Date{f.Named, f.From} {
		s.origins.Add(originKey{p.Board, v.scope(named)}, origin{date: f.From, made: f.Made, par: f.Par})
	}
}
