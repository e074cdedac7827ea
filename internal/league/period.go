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
	AllTime Period = "all"
)

// Start returns the first date of the period that holds date.
func (p Period) Start(date puzzle.Date) puzzle.Date {
	day := date.Midnight()
	switch p {
	case Week:
		return date - puzzle.Date((day.Weekday()-time.Monday+7)%7)
	case Month:
		return puzzle.NewDate(day.Year(), day.Month(), 1)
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
	default:
		return math.MaxInt
	}
}

func (p Period) Valid() bool { return p == Week || p == Month || p == AllTime }
