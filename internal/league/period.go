package league

import (
	"math"
	"time"

	"former/puzzle"
)

// A Period is what a table covers.
type Period string

// These strings are also the values of the commands' period option.
const (
	Week    Period = "week" // from Monday
	Month   Period = "month"
	Year    Period = "year"
	AllTime Period = "all"
)

var Periods = []Period{Week, Month, Year, AllTime}

// Start returns the first date of the period that holds date.
func (p Period) Start(date puzzle.Date) puzzle.Date {
	switch p {
	case Week:
		return date - puzzle.Date((weekday(date)-time.Monday+7)%7)
	case Month:
		return date + 1 - puzzle.Date(date.Midnight().Day())
	case Year:
		return date + 1 - puzzle.Date(date.Midnight().YearDay())
	default:
		return 0
	}
}

// End returns the last date of the period that holds date.
func (p Period) End(date puzzle.Date) puzzle.Date {
	switch p {
	case Week:
		return p.Start(date) + 6
	case Month:
		return p.Start(p.Start(date)+31) - 1
	case Year:
		return p.Start(p.Start(date)+366) - 1
	default:
		return math.MaxInt
	}
}
