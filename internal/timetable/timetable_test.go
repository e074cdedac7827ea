package timetable

import (
	"testing"
	"time"

	"github.com/robfig/cron/v3"

	"former/puzzle"
)

func TestTimesAsPeopleTypeThem(t *testing.T) {
	for want, texts := range map[string][]string{
		"07:00": {"07:00", "7", " 7:00 ", "07.00", "0700", "700", "kl. 7", "Kl 07", "7am", "07:00:00"},
		"19:30": {"19:30", "1930", "7:30 PM", "7.30 p.m.", "19,30", "klokka 19 30"},
		"00:00": {"0", "00:00", "24:00", "midnatt", "12 am"},
		"12:00": {"12", "noon", "12pm"},
		"":      {"", "25:00", "24:01", "7:60", "7:5", "13pm", "halv åtte", "-7", "07:00 UTC", "0 7 * * *"},
	} {
		for _, text := range texts {
			if got, ok := ParseTime(text); ok != (want != "") || ok && got.String() != want {
				t.Errorf("%q gives %v, %v; want %q", text, got, ok, want)
			}
		}
	}
}

func TestDaysAsPeopleTypeThem(t *testing.T) {
	const mon, wed, thu, fri Days = 1 << time.Monday, 1 << time.Wednesday, 1 << time.Thursday, 1 << time.Friday
	for want, texts := range map[Days][]string{
		EveryDay:             {"every day", "every_day", "daily", "all", "hver dag", "alle dager", "hele uka", "*", "1-7", "0-7", "man-søn"},
		Weekdays:             {"weekdays", "Hverdager", "alle hverdager", "mon-fri", "Monday to Friday", "man.–fre.", "1-5", "ma,ti,on,to,fr"},
		Weekends:             {"weekends", "i helgene", "sat & sun", "lør-søn", "lor, son", "6,7"},
		mon | wed | fri:      {"on Mondays, Wednesdays and Fridays", "man, ons og fre", "1 3 5"},
		mon | thu | fri:      {"ma to fr"},
		fri | Weekends | mon: {"fri-mon", "fredag til mandag"},
		0:                    {"", "never", "t", "8", "mon-", "-fri", "every", "mon-fri except wed", "ikke helg", "15"},
	} {
		for _, text := range texts {
			if got, ok := ParseDays(text); got != want || ok != (want != 0) {
				t.Errorf("%q gives %07b, %v; want %07b", text, got, ok, want)
			}
		}
	}
}

func TestATimetableFiresOnceOnEachOfItsDates(t *testing.T) {
	for _, table := range []Timetable{{0, EveryDay}, {150, EveryDay}, {1439, Weekends}, {420, Weekdays}} {
		first := puzzle.NewDate(2026, time.January, 1)
		at := From(table, first)
		for date := first; date < first+365; date++ {
			if table.Days.Has(date.Midnight().Weekday()) {
				if skipped := date.String() == "2026-03-29" && table.Time == 150; puzzle.DateAt(at) != date || (timeOf(at) == table.Time) == skipped {
					t.Fatalf("%v fires at %v for %v", table, at, date)
				}
				at = table.Next(at)
			}
		}
	}
}

func TestTheTimetableOfACronLine(t *testing.T) {
	for line, want := range map[string]struct {
		Timetable
		exact bool
	}{
		"TZ=Europe/Oslo 0 0 * * *":      {Timetable{0, EveryDay}, true},
		"TZ=Europe/Oslo 0 7,9 * * 1-5":  {Timetable{420, Weekdays}, true},
		"TZ=Europe/Oslo 0 7 1 * *":      {Timetable{420, EveryDay}, false},
		"TZ=Europe/Oslo 0 7 1 1 *":      {Timetable{420, EveryDay}, false},
		"TZ=UTC 0 7 * * *":              {Timetable{480, EveryDay}, false}, // the clocks change within five weeks
		"TZ=Europe/London 0 23 * * 5,6": {Timetable{0, Weekends}, true},
	} {
		schedule, err := cron.ParseStandard(line)
		if got, exact := Of(schedule, puzzle.NewDate(2026, time.March, 10)); err != nil || got != want.Timetable || exact != want.exact {
			t.Errorf("%s gives %v, %v, %v", line, got, exact, err)
		}
	}
}
