package sheet

import "testing"

func TestADateNeedsAYearAndAClearOrder(t *testing.T) {
	t.Parallel()
	for _, cell := range []string{
		"2025-03-01", "2025/3/1", "1.3.25", "1.Mar2025", "1.mar25", "1 Mar 2025", "1-Mar-25", "Mar 1, 2025", "Saturday, March 1, 2025",
		"2025-03-01T12:30:00", "01.03.2025, kl. 12.30", "lør 01.03.2025",
	} {
		if date, fault := readDate(cell); fault != "" || date.String() != "2025-03-01" {
			t.Errorf("%q gives %s, %q", cell, date, fault)
		}
	}
	for _, cell := range []string{"01/03/2025", "1-3-25", "1 3 25", "Sat 1/3/2025", "1.3", "1. mars", "i dag", "i morgen", "lørdag", "14", "mandag 1. mars 2025"} {
		if date, fault := readDate(cell); fault != BadDate {
			t.Errorf("%q gives %s, %q", cell, date, fault)
		}
	}
}
