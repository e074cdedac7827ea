package sheet

import (
	"former/internal/league"
	"former/internal/wording"
	"former/puzzle"
)

// A Fault is a reason to refuse a file. The text is the key of its explanation in wording's league-file.yaml.
type Fault string

// The faults of a whole file.
const (
	TooLarge         Fault = "too large"
	WorkbookTooLarge Fault = "workbook too large"
	RowTooLong       Fault = "row too long"
	CellTooLong      Fault = "cell too long"
	NotSpreadsheet   Fault = "not a spreadsheet"
	NoHeadings       Fault = "no headings"
	NoScores         Fault = "no scores"
)

// The faults of a line.
const (
	BadQuotes     Fault = "bad quotes"
	LacksColumns  Fault = "lacks columns"
	NoHeading     Fault = "no heading"
	NewHeadings   Fault = "new headings"
	EmptyCell     Fault = "empty cell"
	BadDate       Fault = "bad date"
	EitherOrder   Fault = "either order"
	DateTwice     Fault = "date twice"
	BadMoves      Fault = "bad moves"
	BadHelped     Fault = "bad helped"
	UnknownName   Fault = "unknown name"
	AmbiguousName Fault = "ambiguous name"
	GarbledName   Fault = "garbled name"
	NameTwice     Fault = "name twice"
	RoundedID     Fault = "rounded id"
	FutureDate    Fault = "future date"
	EarlyDate     Fault = "early date"
	BelowPar      Fault = "below par"
)

// A Problem is a fault, and where the file has it.
type Problem struct {
	Fault Fault
	Place
	Cell string // the text at fault; for BelowPar, the player

	Date         puzzle.Date // for DateTwice, FutureDate, EarlyDate and BelowPar
	OtherLine    int         // for DateTwice
	Moves, Least int         // for BelowPar
}

var fileWords = wording.Load[struct {
	Line, Tab wording.Phrase
	Faults    map[Fault]wording.Phrase
	Twice     struct{ Lines, Across wording.Phrase }
	LeftOut   struct{ Cells, Columns, Rows, Tabs wording.Counted } `yaml:"left_out"`
}]("league-file")

// Explain words a problem. quote makes the file's text safe to show.
func (p Problem) Explain(l wording.Language, quote func(string) string) string {
	w := fileWords.In(l)
	phrase := w.Faults[p.Fault]
	var why string
	switch p.Fault {
	case TooLarge:
		return phrase.With(MaxBytes>>20, MaxScores, MaxNames)
	case WorkbookTooLarge:
		return phrase.With(largestTabs>>20, mostTabs, mostCells, largestOthers>>20)
	case RowTooLong:
		return phrase.With(longestRow >> 10)
	case CellTooLong:
		return phrase.With(longestCell)
	case NotSpreadsheet, NoHeadings, NoScores:
		return string(phrase)
	case BadQuotes, LacksColumns, NewHeadings, EmptyCell:
		why = string(phrase)
	case BadMoves:
		why = phrase.With(quote(p.Cell), league.MostMoves)
	case DateTwice:
		if why = w.Twice.Lines.With(p.Date, p.OtherLine); p.OtherLine == p.Line {
			why = w.Twice.Across.With(p.Date)
		}
	case FutureDate, EarlyDate:
		why = phrase.With(p.Date)
	case BelowPar:
		why = phrase.With(quote(p.Cell), p.Moves, p.Date, p.Least)
	default:
		why = phrase.With(quote(p.Cell))
	}
	if p.Tab != "" {
		return w.Tab.With(quote(p.Tab), p.Line, why)
	}
	return w.Line.With(p.Line, why)
}
