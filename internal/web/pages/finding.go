package pages

import (
	"former/board"
	"former/internal/link"
	"former/puzzle"
)

// A Finding is what searches have found about a position that is no date's whole board: its solution, and its origin,
// which is the date whose game leads to the position. A [Site] that has not made those searches can learn the finding.
type Finding struct {
	Board      string
	Moves      string
	LowerBound int

	NamedOrigin, Origin puzzle.Date // as the address has it, and as the search found it
	MovesFromOrigin     int
	OriginPar           int
}

// noteFinding adds to the page what is known of a game, once its par and its origin are both known.
func (v *visit) noteFinding(g game, named puzzle.Date) {
	if p, o := g.puzzle, g.origin; p.Date == 0 && p.Solved() && !o.pending {
		v.page.Finding = Finding{
			Board: p.Board.String(), Moves: link.Moves(p.Moves), LowerBound: p.LowerBound,
			NamedOrigin: named, Origin: o.date, MovesFromOrigin: o.made, OriginPar: o.par,
		}
	}
}

// Learn takes a finding of a Site with the same settings as r.
func (s *Site) Learn(r Request, f Finding) {
	v := &visit{Request: r, today: puzzle.Today()}
	p := puzzle.Puzzle{LowerBound: f.LowerBound}
	p.Board, _ = board.Parse(f.Board) // a Site wrote both
	p.Moves, _ = board.ParseMoves(f.Moves)
	s.calendar.Coach.Remember(p)
	for _, named := range []puzzle.Date{f.NamedOrigin, f.Origin} {
		s.origins.Add(originKey{p.Board, v.scope(named)}, origin{date: f.Origin, made: f.MovesFromOrigin, par: f.OriginPar})
	}
}
