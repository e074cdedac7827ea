package sheet

import (
	"former/internal/league"
	"former/internal/wording"
	"former/puzzle"
)

// A Fault is a reason to refuse a file.
type Fault string

// The faults of a whole file.
const (
	TooLarge   Fault = "too large"
	NotText    Fault = "not text"
	NoHeadings Fault = "no headings"
	NoScores   Fault = "no scores"
)

// The faults of a line.
const (
	BadQuotes     Fault = "bad quotes"
	NoHeading     Fault = "no heading"
	EmptyCell     Fault = "empty cell"
	BadDate       Fault = "bad date"
	BadMoves      Fault = "bad moves"
	BadHelped     Fault = "bad helped"
	UnknownName   Fault = "unknown name"
	AmbiguousName Fault = "ambiguous name"
	RoundedID     Fault = "rounded id"
	FutureDate    Fault = "future date"
	EarlyDate     Fault = "early date"
	BelowPar      Fault = "below par"
)

// A Problem is a fault, and where the file has it.
type Problem struct {
	Fault Fault
	Line  int    // 0 for the whole file
	Cell  string // the text at fault; for BelowPar, the player

	Date         puzzle.Date // for FutureDate, EarlyDate and BelowPar
	Moves, Least int         // for BelowPar
}

var problemWords = wording.Load[struct {
	Line                                              wording.Phrase
	Text, Headings, Empty, Quotes, Missing            string
	Large, Heading, Date, Moves, Helped               wording.Phrase
	Unknown, Ambiguous, Rounded, Future, Early, Below wording.Phrase
}]("league-file")

// Explain words a problem. quote makes the file's text safe to show.
func (p Problem) Explain(l wording.Language, quote func(string) string) string {
	w := problemWords.In(l)
	var why string
	switch p.Fault {
	case TooLarge:
		return w.Large.With(MaxBytes>>20, MaxScores)
	case NotText:
		return w.Text
	case NoHeadings:
		return w.Headings
	case NoScores:
		return w.Empty
	case BadQuotes:
		why = w.Quotes
	case NoHeading:
		why = w.Heading.With(quote(p.Cell))
	case EmptyCell:
		why = w.Missing
	case BadDate:
		why = w.Date.With(quote(p.Cell))
	case BadMoves:
		why = w.Moves.With(quote(p.Cell), league.MostMoves)
	case BadHelped:
		why = w.Helped.With(quote(p.Cell))
	case UnknownName:
		why = w.Unknown.With(quote(p.Cell))
	case AmbiguousName:
		why = w.Ambiguous.With(quote(p.Cell))
	case RoundedID:
		why = w.Rounded.With(quote(p.Cell))
	case FutureDate:
		why = w.Future.With(p.Date)
	case EarlyDate:
		why = w.Early.With(p.Date)
	case BelowPar:
		why = w.Below.With(quote(p.Cell), p.Moves, p.Date, p.Least)
	}
	return w.Line.With(p.Line, why)
}
