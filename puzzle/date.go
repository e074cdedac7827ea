package puzzle

import "time"

// Oslo is the zone in which the puzzle's day turns.
var Oslo = func() *time.Location {
	zone, err := loadOslo()
	if err != nil {
		panic(err) // unreachable: the zone data is compiled in
	}
	return zone
}()

// A Date is one of the puzzle's days, which turn at midnight in Norway whatever
// the host's zone. It counts from 1970-01-01, so that tomorrow is today+1 even
// across a clock change. The zero Date stands for no date.
type Date int

const secondsPerDay = 24 * 60 * 60

// NewDate returns the given day, normalised as by [time.Date].
func NewDate(year int, month time.Month, day int) Date {
	return Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

// DateAt returns the date in Norway at the instant t.
func DateAt(t time.Time) Date { return NewDate(t.In(Oslo).Date()) }

// Today returns the date in Norway now.
func Today() Date { return DateAt(time.Now()) }

// Midnight returns the instant at which the date begins in Norway, which is what fetch.Seed takes.
func (d Date) Midnight() time.Time {
	return time.Date(1970, time.January, 1+int(d), 0, 0, 0, 0, Oslo)
}

// String returns the date as 2025-01-27.
func (d Date) String() string { return d.Midnight().Format(time.DateOnly) }
