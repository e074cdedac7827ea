package bot

import (
	"testing"

	"former/internal/timetable"
	"former/internal/wording"
)

func TestNamedDaysCanBeTypedBack(t *testing.T) {
	for _, l := range []wording.Language{wording.English, wording.Norwegian} {
		for days := timetable.Days(1); days <= timetable.EveryDay; days++ {
			if got, _ := timetable.ParseDays(NameDays(l, days)); got != days {
				t.Errorf("%q is read as %q", NameDays(l, days), NameDays(l, got))
			}
		}
	}
}
