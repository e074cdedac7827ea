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

	// A position's origin is the date whose game leads to the position.
	NamedOrigin, Origin puzzle.Date // as the address has it, and as the search found it
	MovesFromOrigin     int
	OriginPar           int
}

// noteFinding adds to the page what is known of a game, once its par and its origin are both known.
func (v *visit) noteFinding(g game, named puzzle.Date) {
	if p, o := g.puzzle, g.origin; p.Solved() && !o.pending {
		v.page.Finding = &Finding{
			Date: p.Date, Board: p.Board.String(), Moves: link.Moves(p.Moves), LowerBound: p.LowerBound,
			NamedOrigin: named, Origin: o.date, MovesFromOrigin: o.made, OriginPar: o.par,
		}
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
	for _, named := range []puzzle.Date{f.NamedOrigin, f.Origin} {
		s.origins.Add(originKey{p.Board, v.scope(named)}, origin{date: f.Origin, made: f.MovesFromOrigin, par: f.OriginPar})
	}
}
