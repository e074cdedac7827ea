// Package timetable is a schedule as a group states it: one time of day in
// Norway, on some days of the week.
package timetable

import (
	"fmt"
	"time"

	"former/puzzle"
)

// A Time is a time of day in Norway, in minutes after midnight.
type Time int

// String returns the time as 07:00.
func (t Time) String() string { return fmt.Sprintf("%02d:%02d", t/60, t%60) }

// Days is a set of weekdays, with a bit for each.
type Days uint8

const (
	EveryDay Days = 1<<7 - 1
	Weekends Days = 1<<time.Saturday | 1<<time.Sunday
	Weekdays      = EveryDay &^ Weekends
)

func (d Days) Has(day time.Weekday) bool { return d>>day&1 == 1 }

// A Schedule gives its first firing after an instant, or the zero time.
type Schedule interface{ Next(time.Time) time.Time }

// A Timetable is a [Schedule]. Unlike a cron line it skips no date: on the night
// when 02:30 does not exist, it fires at 03:30.
type Timetable struct {
	Time Time
	Days Days
}

func (t Timetable) Next(after time.Time) time.Time {
	year, month, day := after.In(puzzle.Oslo).Date()
	for ahead := range 8 {
		at := time.Date(year, month, day+ahead, 0, int(t.Time), 0, 0, puzzle.Oslo)
		if at.After(after) && t.Days.Has(at.Weekday()) {
			return at
		}
	}
	return time.Time{}
}

// From returns the first firing on or after a date, which is when a post is due.
func From(s Schedule, date puzzle.Date) time.Time {
	return s.Next(date.Midnight().Add(-time.Nanosecond)).In(puzzle.Oslo)
}

// Of returns the timetable that a schedule follows for five weeks from a date. If no timetable
// fits, exact is false, and the result fires every day at the time of the schedule's next firing.
func Of(s Schedule, from puzzle.Date) (t Timetable, exact bool) {
	if t, ok := s.(Timetable); ok {
		return t, true
	}
	const weeks = 5
	first := From(s, from)
	t.Time = timeOf(first)
	var days [weeks]Days
	exact = true
	for at := first; !at.IsZero() && puzzle.DateAt(at) < from+7*weeks; at = From(s, puzzle.DateAt(at)+1) {
		days[(puzzle.DateAt(at)-from)/7] |= 1 << at.Weekday()
		exact = exact && timeOf(at) == t.Time
	}
	for _, t.Days = range days {
		if !exact || t.Days == 0 || t.Days != days[0] {
			return Timetable{t.Time, EveryDay}, false
		}
	}
	return t, true
}

func timeOf(at time.Time) Time { return Time(60*at.Hour() + at.Minute()) }
